#include "core/forecast/evaluate.h"
#include "core/forecast/model_file.h"
#include "core/io/import.h"
#include "core/report/studies/study_report.h"
#include "core/samples/campus.h"
#include "tests/core/project/projects.h"
#include "tests/fuzz/target.h"
#include "tests/support/damage.h"
#include "tests/support/harness.h"

// An input is a file's content before packing, so that the checksum always fits.

namespace wb::fuzz {
namespace {

QByteArray seedOf(const QString& name) {
    return test::contentOf(test::savedFile(name).bytes).toCborValue().toCbor();
}

QByteArray withOneValueDamaged(const QByteArray& content, Random& random) {
    const QCborValue whole = QCborValue::fromCbor(content);
    const std::vector<test::Place> places = test::placesIn(whole);
    if (places.empty()) {
        return content;
    }
    const test::Place& place = places[random.below(std::ssize(places))];
    const std::vector<QCborValue> forms = test::damagedForms(test::valueAt(whole, place));
    return test::withValueAt(whole, place, forms[random.below(std::ssize(forms))]).toCbor();
}

void openProject(const QByteArray& content) {
    test::errorOf([&] { projectFormat().unpack({"packed", projectFormat().framed(content)}); });
    const auto [study, project] = test::openedProject(content);
    reportOf(*study, project);
}

QByteArrayList projectSeeds() {
    QByteArrayList seeds;
    for (const QString study : {"load", "savings", "annual"}) {
        seeds << seedOf(study + u'.' + kProjectSuffix);
    }
    return seeds;
}

void openModel(const QByteArray& content) {
    static const Table readings =
        importTable({simulatedCampus(22)}, {.loads = {"Electricity (kW)", "Cooling (tons)"}}).table;
    const Fitted model = loadModel({"model", modelFormat().framed(qCompress(content, 0))});
    evaluateAndForecast(model, model, readings, {});
}

} // namespace

std::vector<Target> targets() {
    return {{"project", projectSeeds, openProject, withOneValueDamaged},
            {"model", [] { return QByteArrayList{seedOf("load." + kModelSuffix)}; }, openModel,
             withOneValueDamaged}};
}

} // namespace wb::fuzz
