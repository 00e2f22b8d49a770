#include "core/cleaning/cleaning.h"
#include "core/forecast/evaluate.h"
#include "core/io/import.h"
#include "tests/ui/workbench.h"

#include <QDropEvent>
#include <QMimeData>

using namespace wb;

/// The main job on untouched real files, with every option at its default.
class CampusTest : public QObject {
    Q_OBJECT

    /// How many electricity readings are wild or stuck, and how many of those were kept.
    static std::pair<Index, Index> badReadings(Session& session) {
        const Series& raw = session.result(kImportStep)->table.column("KW").values;
        const Series trusted = trustedReadings(*session.result(kCleanStep)).column("KW").values;
        std::pair<Index, Index> counts;
        for (std::size_t row = 0; row < raw.size(); ++row) {
            if (raw[row] < 5000 || raw[row] > 40000 || raw[row] == 17883) {
                ++counts.first;
                counts.second += isMissing(trusted[row]) ? 0 : 1;
            }
        }
        return counts;
    }

private Q_SLOTS:
    void fromImportToForecast_data() {
        QTest::addColumn<QString>("year");
        QTest::addColumn<int>("bad");
        QTest::newRow("2021") << "2021" << 792 + 33;
        QTest::newRow("2022") << "2022" << 118;
    }

    void fromImportToForecast() {
        WB_NEEDS_SHARED();
        QFETCH(QString, year);
        QFETCH(int, bad);
        test::Workbench bench;
        bench.screenshot("start");
        bench.click("open-load");
        bench.chooseFile(test::sharedPath("data/campus/asu_" + year + ".csv"));
        QCOMPARE(badReadings(bench.session()), (std::pair<Index, Index>(bad, 0)));

        const auto shoot = [&] { bench.screenshot(year + '-' + bench.page().objectName()); };
        while (bench.page().objectName() != "train-page") {
            shoot();
            bench.click("next");
        }
        bench.click("run");
        bench.settle(true);
        shoot();
        bench.click("next");
        shoot();

        QCOMPARE(bench.session().state(kResultsStep), StepState::Done);
        const Evaluation& evaluation = *bench.session().result(kResultsStep);
        qInfo() << "mean MAPE" << evaluation.meanMape();
        QCOMPARE(evaluation.scores.size(), 3U);
        QCOMPARE_LE(evaluation.meanMape(), 2.8);
        for (const LoadScore& score : evaluation.scores) {
            QCOMPARE_GE(score.scored, 0.995);
        }
        WB_VERIFY_CONTAINS(bench.find<QLabel>("test-period").text(), year + "-11-25 12:00");
    }

    void aDroppedFileOpensAndAnUnusableOneIsNamed() {
        test::Workbench bench;
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(test::sourcePath("LICENSE"))});
        QDragEnterEvent enter({600, 20}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({600, 20}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&bench.window(), &enter);
        QCoreApplication::sendEvent(&bench.window(), &drop);
        bench.settle();
        bench.goTo("Train");
        WB_VERIFY_CONTAINS(bench.window().windowTitle(), "LICENSE");
        WB_VERIFY_CONTAINS(bench.notices(), "The table has no times");
    }

    void theExampleIsLabelledAsSimulated() {
        test::Workbench bench;
        bench.click("example-load");
        WB_VERIFY_CONTAINS(bench.window().windowTitle(), "Simulated");
        QCOMPARE(bench.session().result(kImportStep)->table.names(Role::Load).size(), 3);
        QCOMPARE(bench.session().state(kDecomposeStep), StepState::Done);
    }
};

WB_TEST(CampusTest)
#include "campus_test.moc"
