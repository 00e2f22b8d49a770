#include "core/annual/backtest.h"
#include "core/base/container.h"
#include "core/forecast/evaluate.h"
#include "core/forecast/model_file.h"
#include "core/io/import.h"
#include "core/project/annual_study.h"
#include "core/project/load_study.h"
#include "core/project/project_file.h"
#include "core/project/savings_study.h"
#include "core/savings/estimate.h"
#include "tests/support/harness.h"

#include <sys/resource.h>

#include <csignal>
#include <ranges>

using namespace wb;

namespace {

Source fixture(const QString& name) {
    return readFile(test::sourcePath("tests/fixtures/format-1/" + name));
}

LoadedProject openedProject(const Source& source) {
    return loadProject({&loadStudy(), &savingsStudy(), &annualStudy()}, source);
}

QCborMap contentOf(const QByteArray& bytes) {
    return ContainerFormat{bytes.left(bytes.indexOf('\n') + 1)}.unpack({"file", bytes});
}

/// Where `after` first lacks or alters something of `before`; empty if nowhere. It may hold more.
QString firstLoss(const QCborValue& before, const QCborValue& after, const QString& place = "/") {
    QString loss;
    if (before.isMap()) {
        const QCborMap map = before.toMap();
        for (const auto& [key, value] : map) {
            // Fingerprints change whenever an option is added.
            if (loss.isEmpty() && key.toString() != "fingerprint") {
                loss = firstLoss(value, after.toMap().value(key), place + key.toString() + u'/');
            }
        }
    } else if (before.isArray() && before.toArray().size() == after.toArray().size()) {
        for (qsizetype item = 0; item < before.toArray().size() && loss.isEmpty(); ++item) {
            loss = firstLoss(before[item], after[item], place + QString::number(item) + u'/');
        }
    } else if (before.toCbor() != after.toCbor()) {
        loss = place;
    }
    return loss;
}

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
        const Source file = fixture(id + ".wattbench");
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
        const Recipe recipe = openedProject(fixture("load.wattbench")).project.recipe;
        QCOMPARE(recipe.options<TrainOptions>().horizon, 2);
        const std::vector<Correction> corrections{
            {"Electricity (kW)", "2023-01-10T03:00", "2023-01-10T05:00"}};
        QVERIFY(recipe.options<CleanOptions>().corrections == corrections);
        QCOMPARE(recipe.options<CalendarOptions>().periods.size(), 1U);
    }

    void savedModelsForecastAsTheyDid() {
        Project project = openedProject(fixture("load.wattbench")).project;
        const auto saved = project.result(kResultsStep);
        project.results[kImportStep] = loadStudy().run(kImportStep, project);
        project.results[kResultsStep] = loadStudy().run(kResultsStep, project);
        compareForecasts(project.result(kResultsStep)->test, saved->test);

        const Source file = fixture("load.wbmodel");
        const Fitted model = loadModel(file);
        QCOMPARE(firstLoss(contentOf(file.bytes), contentOf(saveModel(model))), "");
        compareForecasts(forecastNext(model, project.result(kImportStep)->table).forecast,
                         saved->next.forecast);
    }

    void savedAnswersAreThoseOfTheGenerators() {
        const auto estimate =
            openedProject(fixture("savings.wattbench")).project.result(kSavingsEstimateStep);
        WB_COMPARE_NEAR(estimate->reference.saving.value, 0.0651, 0.01);
        const auto tested = openedProject(fixture("annual.wattbench")).project.result(kAnnualTrainStep);
        QCOMPARE(tested->trial.band.forecast.size(), 12U);
        QCOMPARE_LT(tested->trial.score.errors.mape, 10);
    }

    void aFullDiskLeavesTheEarlierFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("saved");
        writeFile(path, "earlier");
        // Qt buffers the smaller, and writes the larger at once.
        for (const qsizetype size : {2'000, 200'000}) {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit tight{1'000, usual.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tight);
            const QString error = test::errorOf([&] { writeFile(path, QByteArray(size, 'x')); });
            setrlimit(RLIMIT_FSIZE, &usual);
            WB_VERIFY_CONTAINS(error, "Cannot write");
            QCOMPARE(readFile(path).bytes, "earlier");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"saved"});
        }
    }

    void damagedAndNewerFilesAreRefused_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("project") << "annual.wattbench";
        QTest::newRow("model") << "load.wbmodel";
    }

    void damagedAndNewerFilesAreRefused() {
        QFETCH(QString, name);
        const QByteArray whole = fixture(name).bytes;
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
