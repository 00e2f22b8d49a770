#include "core/annual/backtest.h"
#include "core/forecast/evaluate.h"
#include "core/forecast/model_file.h"
#include "core/io/import.h"
#include "core/project/annual_study.h"
#include "core/project/load_study.h"
#include "core/project/savings_study.h"
#include "core/savings/estimate.h"
#include "tests/core/project/projects.h"
#include "tests/support/harness.h"

#include <QtEndian>

#include <ranges>

using namespace wb;
using test::contentOf;
using test::firstLoss;
using test::openedProject;
using test::savedFile;

namespace {

/// Networks compute in single precision, and sum in another order on another processor.
void compareForecasts(const Forecast& actual, const Forecast& saved) {
    QCOMPARE(actual.origins, saved.origins);
    QCOMPARE(actual.loads.size(), 2U);
    for (const auto& [load, savedLoad] : std::views::zip(actual.loads, saved.loads)) {
        for (const auto series : {&LoadForecast::value, &LoadForecast::lower, &LoadForecast::upper}) {
            QCOMPARE((load.*series).size(), 2 * saved.origins.size());
            for (const auto& [value, savedValue] : std::views::zip(load.*series, savedLoad.*series)) {
                WB_COMPARE_NEAR(value, savedValue, 1e-3 * savedLoad.value.front());
            }
        }
    }
}

} // namespace

/// The fixtures stand for files that users have. Once a version is released, its fixtures are never
/// rewritten.
class SavedFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void projectsOpenWhole_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QStringList>("longSteps");
        QTest::newRow("load") << "load" << QStringList{"tune", "train", "compare"};
        QTest::newRow("savings") << "savings" << QStringList{"savings-methods", "savings-experiment"};
        QTest::newRow("annual") << "annual" << QStringList{"width-search", "train", "compare"};
    }

    void projectsOpenWhole() {
        QFETCH(QString, id);
        QFETCH(QStringList, longSteps);
        const Source file = savedFile(id + ".wattbench");
        auto [study, project] = openedProject(file);
        QCOMPARE(study->id(), id);
        QCOMPARE(firstLoss(contentOf(file.bytes), contentOf(saveProject(*study, project))), "");
        for (const Step& step : study->steps()) {
            if (step.runs == Step::Runs::ByItself && !project.results.contains(step.id)) {
                project.results[step.id] = study->run(step.id, project);
            }
            QVERIFY2(study->isCurrent(step.id, project) ==
                         (step.runs == Step::Runs::ByItself || longSteps.contains(step.id)),
                     qPrintable(step.id));
        }
    }

    void optionsAndCorrectionsAreThere() {
        const Recipe recipe = openedProject(savedFile("load.wattbench")).project.recipe;
        QCOMPARE(recipe.options<TrainOptions>().horizon, 2);
        const std::vector<Correction> corrections{
            {"Electricity (kW)", "2023-01-10T03:00", "2023-01-10T05:00"}};
        QVERIFY(recipe.options<CleanOptions>().corrections == corrections);
        QCOMPARE(recipe.options<CalendarOptions>().periods.size(), 1U);
    }

    void savedModelsForecastAsTheyDid() {
        Project project = openedProject(savedFile("load.wattbench")).project;
        const auto saved = project.result(kResultsStep);
        project.results[kImportStep] = loadStudy().run(kImportStep, project);
        project.results[kResultsStep] = loadStudy().run(kResultsStep, project);
        compareForecasts(project.result(kResultsStep)->test, saved->test);

        const Source file = savedFile("load.wbmodel");
        const Fitted model = loadModel(file);
        QCOMPARE(firstLoss(contentOf(file.bytes), contentOf(saveModel(model))), "");
        compareForecasts(forecastNext(model, project.result(kImportStep)->table).forecast,
                         saved->next.forecast);
    }

    void savedAnswersAreThoseOfTheGenerators() {
        const auto estimate =
            openedProject(savedFile("savings.wattbench")).project.result(kSavingsEstimateStep);
        WB_COMPARE_NEAR(estimate->reference.saving.value, 0.0651, 0.01);
        const auto tested = openedProject(savedFile("annual.wattbench")).project.result(kAnnualTrainStep);
        QCOMPARE(tested->trial.band.forecast.size(), 12U);
        QCOMPARE_LT(tested->trial.score.errors.mape, 10);
    }

    void whatUnpacksPastItsStatedLengthOrTheLimitIsRefused() {
        const QByteArray content = contentOf(savedFile("load.wbmodel").bytes).toCborValue().toCbor();
        const auto refusal = [&](quint32 stated) {
            QByteArray body = qCompress(content);
            qToBigEndian(stated, body.data());
            return test::errorOf([&] { loadModel({"model", modelFormat().framed(body)}); });
        };
        QCOMPARE(refusal(content.size()), "");
        WB_VERIFY_CONTAINS(refusal(content.size() - 1), "is damaged");
        WB_VERIFY_CONTAINS(refusal(content.size() + 1), "is damaged");
        WB_VERIFY_CONTAINS(refusal(kLargestModel), "is damaged");
        WB_VERIFY_CONTAINS(refusal(kLargestModel + 1), "limit of 1 GiB");

        ContainerFormat small = modelFormat();
        small.largestContent = 99;
        WB_VERIFY_CONTAINS(test::errorOf([&] { small.pack({{"text", QString(99, u'x')}}); }), "too large");
    }

    void aMessageThatDoublesAtEveryLevelIsRefused() {
        QCborMap message{{"source", "x"}};
        for (int level = 0; level < 40; ++level) {
            message = {{"source", "%1%1"}, {"translated", true}, {"arguments", QCborArray{message}}};
        }
        WB_VERIFY_CONTAINS(test::errorOf([&] { decoded<Message>(message); }), "wrong type or size");
    }

    void damagedAndNewerFilesAreRefused_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("project") << "annual.wattbench";
        QTest::newRow("model") << "load.wbmodel";
    }

    void damagedAndNewerFilesAreRefused() {
        QFETCH(QString, name);
        const QByteArray whole = savedFile(name).bytes;
        const auto refusal = [&](const QByteArray& bytes) {
            const Source file{name, bytes};
            return test::errorOf([&] {
                if (isProjectFile(file)) {
                    openedProject(file);
                } else if (isModelFile(file)) {
                    loadModel(file);
                }
            });
        };
        const qsizetype versionAt = whole.indexOf('\n') + 1;
        for (qsizetype at = 0; at < whole.size(); at += at < 80 ? 1 : 997) {
            WB_VERIFY_CONTAINS(refusal(whole.first(at)), name + " is damaged");
            QByteArray flipped = whole;
            flipped[at] = static_cast<char>(flipped[at] ^ 1);
            const bool raisesVersion = at >= versionAt && at < versionAt + 3;
            WB_VERIFY_CONTAINS(refusal(flipped), raisesVersion ? "newer Wattbench" : "is damaged");
        }
        WB_VERIFY_CONTAINS(refusal(ContainerFormat{whole.first(versionAt), 2}.pack(contentOf(whole))),
                           name + " was saved by a newer Wattbench");
    }
};

WB_TEST(SavedFilesTest)
#include "saved_files_test.moc"
