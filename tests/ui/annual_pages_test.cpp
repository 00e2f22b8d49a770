#include "core/annual/backtest.h"
#include "core/annual/scenarios.h"
#include "core/annual/width_search.h"
#include "core/io/import.h"
#include "core/project/annual_study.h"
#include "core/project/project_file.h"
#include "core/samples/simulated_region.h"
#include "tests/ui/workbench.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/sheet_view.h"

#include <QSignalSpy>
#include <QtWidgets>

using namespace wb;

class AnnualPagesTest : public QObject {
    Q_OBJECT

    static void runAndWait(test::Workbench& bench, const QString& button = "run") {
        bench.click(button);
        bench.settle(true);
    }

    static void typeScenario(test::Workbench& bench, int column, const QString& text) {
        auto& table = bench.find<QTableWidget>("scenarios");
        table.setCurrentCell(0, column);
        table.editItem(table.currentItem());
        auto* editor = qobject_cast<QLineEdit*>(table.indexWidget(table.currentIndex()));
        QTest::keyClick(editor, Qt::Key_Delete);
        QTest::keyClicks(editor, text);
        QTest::keyClick(editor, Qt::Key_Return);
        QCoreApplication::processEvents();
        bench.settle();
    }

private Q_SLOTS:
    void theDataPagePicksTargetAndYears() {
        test::Workbench bench;
        bench.openSource(simulatedRegion(), "annual");
        QCOMPARE(bench.find<QComboBox>("target").currentText(), "Electricity (GWh)");
        QCOMPARE(bench.find<QComboBox>("train-until").currentText(), "2008");
        bench.find<SheetView>("drivers").selectRow(5);
        QCOMPARE(bench.find<ChartView>("region-chart").chart().panels.at(1).title.text(),
                 "Industrial output (index)");
        bench.screenshot("annual-data");

        QCOMPARE(bench.find<QComboBox>("activity").currentText(), "Population (thousand)");
        bench.choose("activity", "None");
        bench.settle();
        QVERIFY(bench.session().result(kRegionStep)->activity.isEmpty());
        bench.choose("train-until", "1990");
        bench.settle();
        WB_VERIFY_CONTAINS(bench.notices(), "Too few years");
        bench.choose("train-until", "2012");
        bench.choose("target", "Cars (thousand)");
        bench.settle();
        WB_VERIFY_CONTAINS(bench.find<QLabel>("summary").text(), "Test: 2013 to 2024");
        QCOMPARE(bench.session().result(kDriversStep)->target, "Cars (thousand)");
        bench.session().undoStack().undo();
        bench.settle();
        QCOMPARE(bench.find<QComboBox>("target").currentText(), "Electricity (GWh)");
    }

    void trainingGivesTheCoresNumbersAndIsSaved() {
        test::Workbench bench;
        bench.openSource(simulatedRegion(), "annual");
        bench.goTo("Train");
        QSignalSpy updates(&bench.session(), &Session::updated);
        runAndWait(bench);
        const annual::Tested expected =
            testModel(regionOf(annual::yearTableOf(importTable({simulatedRegion()}, {})), {}), {});
        QCOMPARE(bench.find<ChartView>("test-chart").chart().panels[0].traces.back().y,
                 expected.trial.band.forecast);
        QCOMPARE(updates.size(), std::ssize(expected.epochs));
        bench.screenshot("annual-train");
        bench.find<QTabWidget>("train-tabs").setCurrentIndex(2);
        const Chart& curves = bench.find<ChartView>("curves-chart").chart();
        QCOMPARE(curves.panels.at(0).traces.size(), 3);
        QCOMPARE(curves.panels.at(1).traces.at(0).y.back(), expected.epochs.back().loss);
        bench.screenshot("annual-curves");

        const Project loaded =
            loadProject({&annualStudy()}, {"saved", saveProject(annualStudy(), bench.session().project())})
                .project;
        QVERIFY(annualStudy().isCurrent(kAnnualTrainStep, loaded));
        QCOMPARE(encode(*loaded.result(kAnnualTrainStep)), encode(expected));

        bench.choose("model", "paper");
        bench.settle();
        WB_VERIFY_CONTAINS(bench.notices(), "Out of date");
        QVERIFY(!bench.find<QPushButton>("export-test").isEnabled());
    }

    void theSearchOffersItsWidths() {
        test::Workbench bench;
        bench.openSource(simulatedRegion(), "annual");
        bench.goTo("Train");
        bench.type("search-widest", "20");
        bench.type("search-runs", "2");
        runAndWait(bench, "search-widths");
        const auto search = bench.session().result(kWidthsStep);
        QCOMPARE(bench.find<ChartView>("search-chart").chart().panels.at(2).traces.at(0).y,
                 search->errors[2]);
        bench.screenshot("annual-search");
        bench.click("use-widths");
        QCOMPARE(bench.session().options<annual::WidthOptions>().widths, search->widths);
        QCOMPARE(bench.session().state(kWidthsStep), StepState::Done);
    }

    void compareAlwaysShowsDrift() {
        test::Workbench bench;
        bench.openSource(simulatedRegion(), "annual");
        bench.goTo("Compare");
        bench.type("origins", "3");
        runAndWait(bench);
        auto& scores = bench.find<SheetView>("comparison");
        QCOMPARE(scores.sheet().rows.size(), 12);
        bench.screenshot("annual-compare");
        scores.selectRow(11);
        const std::vector<Trace>& traces =
            bench.find<ChartView>("comparison-chart").chart().panels.at(1).traces;
        QCOMPARE(traces.at(0).y, bench.session().result(kAnnualCompareStep)->contenders[11].mapeByYearsAhead);
        QCOMPARE(traces.at(1).name.text(), "Linear drift");
    }

    void scenariosAreEditedInTheTable() {
        test::Workbench bench;
        bench.openSource(simulatedRegion(), "annual");
        bench.goTo("Forecast");
        const auto high = [&] {
            return bench.find<ChartView>("outlook-chart").chart().panels[0].traces.back().y;
        };
        const Series automatic = high();
        typeScenario(bench, 5, "2%");
        QVERIFY(high() != automatic);
        WB_COMPARE_NEAR(bench.session().result(kOutlookStep)->drivers[0].growth[2], 2, 1e-9);
        bench.screenshot("annual-forecast");

        const QTemporaryDir folder;
        bench.click("export-outlook");
        bench.chooseFile(folder.filePath("future.csv"));
        bench.settle();
        QCOMPARE(test::readPlainCsv(folder.filePath("future.csv"))["forecast"].back(), high().back());

        typeScenario(bench, 5, "fast");
        WB_VERIFY_CONTAINS(bench.notices(), "\"fast\" is no scenario");
        typeScenario(bench, 5, "");
        QCOMPARE(high(), automatic);
    }
};

WB_TEST(AnnualPagesTest)
#include "annual_pages_test.moc"
