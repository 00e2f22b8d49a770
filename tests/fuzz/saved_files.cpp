#include "core/base/container.h"
#include "core/forecast/evaluate.h"
#include "core/forecast/model_file.h"
#include "core/io/import.h"
#include "core/project/annual_study.h"
#include "core/project/load_study.h"
#include "core/project/project_file.h"
#include "core/project/savings_study.h"
#include "core/report/studies/study_report.h"
#include "core/samples/campus.h"
#include "tests/fuzz/target.h"
#include "tests/support/damage.h"
#include "tests/support/harness.h"

// An input is a file's content before packing, so that the checksum always fits.

namespace wb::fuzz {
namespace {

QByteArray contentOf(const ContainerFormat& format, const QString& fixture) {
    return format.unpack(readFile(test::sourcePath("tests/fixtures/format-1/" + fixture)))
        .toCborValue()
        .toCbor();
}

Source fileOf(const ContainerFormat& format, const QByteArray& content) {
    test::errorOf([&] { format.unpack({"frame", format.framed(content)}); });
    return {"file", format.framed(qCompress(content, 0))};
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
    const auto [study, project] =
        loadProject({&loadStudy(), &savingsStudy(), &annualStudy()}, fileOf(projectFormat(), content));
    reportOf(*study, project);
}

QByteArrayList projectSeeds() {
    QByteArrayList seeds;
    for (const QString study : {"load", "savings", "annual"}) {
        seeds << contentOf(projectFormat(), study + u'.' + kProjectSuffix);
    }
    return seeds;
}

void openModel(const QByteArray& content) {
    static const Table readings =
        importTable({simulatedCampus(22)}, {.loads = {"Electricity (kW)", "Cooling (tons)"}}).table;
    const Fitted model = loadModel(fileOf(modelFormat(), content));
    evaluateAndForecast(model, model, readings, {});
}

} // namespace

std::vector<Target> targets() {
    return {{"project", projectSeeds, openProject, withOneValueDamaged},
            {"model", [] { return QByteArrayList{contentOf(modelFormat(), "load." + kModelSuffix)}; },
             openModel, withOneValueDamaged}};
}

} // namespace wb::fuzz
