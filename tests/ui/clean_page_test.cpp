#include "core/cleaning/cleaning.h"
#include "core/samples/campus.h"
#include "tests/ui/workbench.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/sheet_view.h"

#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QTemporaryDir>

using namespace wb;

class CleanPageTest : public QObject {
    Q_OBJECT

    static void clickRow(test::Workbench& bench, const QString& table, int row) {
        auto& view = bench.find<SheetView>(table);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.visualRect(view.model()->index(row, 0)).center());
    }

    static const Trace& traceNamed(const Panel& panel, const QString& name) {
        return *std::ranges::find(panel.traces, name, [](const Trace& trace) { return trace.name.text(); });
    }

    static Index manualFlags(test::Workbench& bench) {
        return bench.session().result(kCleanStep)->quality[1].flagged(FaultKind::Manual);
    }

private Q_SLOTS:
    void listsFaultsByKindAndZoomsToThem() {
        test::Workbench bench;
        bench.openSource(simulatedCampus());
        bench.goTo("Clean");
        auto& chart = bench.find<ChartView>("clean-chart");
        auto& faults = bench.find<SheetView>("faults");
        QCOMPARE(chart.chart().panels.size(), 3U);
        QCOMPARE(faults.sheet().rows.size(), plantedFaults().size());
        QCOMPARE(traceNamed(chart.chart().panels[0], "Flagged").x.size(), 8U);
        bench.screenshot("clean-example");

        bench.choose("fault-kind", "stuck");
        QCOMPARE(faults.sheet().rows.size(), 1U);
        clickRow(bench, "faults", 0);
        const Rows stuck = plantedFaults()[1].fault.rows;
        const Series& times = traceNamed(chart.chart().panels[0], "Cleaned").x;
        WB_COMPARE_NEAR(chart.visibleRange().low, times[stuck.begin - 84], 1);
        WB_COMPARE_NEAR(chart.visibleRange().high, times[stuck.end + 83], 1);

        bench.click("keep-range");
        bench.settle();
        QCOMPARE(bench.session().result(kCleanStep)->quality[0].flagged(FaultKind::Stuck), 0);
        QCOMPARE(faults.sheet().rows.size(), plantedFaults().size() - 1);
    }

    void aDraggedRangeIsCorrectedUndoneAndRemoved() {
        test::Workbench bench;
        bench.openSource(simulatedCampus(20));
        bench.goTo("Clean");
        QVERIFY(!bench.find<QPushButton>("refill-range").isEnabled());
        auto& chart = bench.find<ChartView>("clean-chart");
        const Trace heating = traceNamed(chart.chart().panels[1], "Cleaned");
        chart.zoomTo({heating.x[90], heating.x[160]});
        test::finishDrawing();
        QTest::mousePress(chart.canvas(), Qt::LeftButton, {},
                          chart.positionOf(1, heating.x[100] - 1800, heating.y[100]));
        QTest::mouseRelease(chart.canvas(), Qt::LeftButton, {},
                            chart.positionOf(1, heating.x[129] + 1800, heating.y[100]));
        QCOMPARE(bench.find<QLabel>("selection").text(),
                 "Heating (MMBtu/h), 2023-01-05 04:00 to 2023-01-06 09:00");

        bench.click("refill-range");
        bench.settle();
        QCOMPARE(manualFlags(bench), 30);
        QCOMPARE(traceNamed(chart.chart().panels[1], "Filled").x.size(), 30U);
        bench.session().undoStack().undo();
        bench.settle();
        QCOMPARE(manualFlags(bench), 0);
        bench.session().undoStack().redo();
        bench.settle();

        bench.find<QTabWidget>("clean-tabs").setCurrentIndex(2);
        clickRow(bench, "corrections", 0);
        bench.screenshot("clean-corrections");
        bench.click("remove-correction");
        bench.settle();
        QCOMPARE(manualFlags(bench), 0);
    }

    void exportsWhatItShows() {
        const QTemporaryDir folder;
        test::Workbench bench;
        bench.openSource(simulatedCampus(30));
        bench.goTo("Clean");
        bench.click("export-cleaned");
        bench.chooseFile(folder.filePath("cleaned.csv"));
        bench.settle();
        const Series shown = traceNamed(bench.find<ChartView>("clean-chart").chart().panels[1], "Cleaned").y;
        QVERIFY(test::readPlainCsv(folder.filePath("cleaned.csv"))["Heating (MMBtu/h)"] == shown);
        bench.click("export-flags");
        bench.chooseFile(folder.filePath("flags.csv"));
        bench.settle();
        QCOMPARE(readFile(folder.filePath("flags.csv")).bytes.count(",stuck,"), 15);
    }

    void wildReadingsDoNotFlattenThePlot() {
        WB_NEEDS_SHARED();
        test::Workbench bench;
        bench.open({test::sharedPath("data/campus/asu_2022.csv")});
        bench.goTo("Clean");
        bench.screenshot("clean-asu");
        bench.find<QTabWidget>("clean-tabs").setCurrentIndex(1);
        clickRow(bench, "quality", 0);
        auto& chart = bench.find<ChartView>("clean-chart");
        QCOMPARE(chart.chart().panels.size(), 1U);
        for (const QString method : {"robust", "zscore", "none"}) {
            bench.choose("method", method);
            bench.settle();
            test::finishDrawing();
            const double time = chart.visibleRange().low;
            QVERIFY(chart.positionOf(0, time, 10000).y() - chart.positionOf(0, time, 30000).y() > 80);
            bench.screenshot("clean-" + method);
        }
    }
};

WB_TEST(CleanPageTest)
#include "clean_page_test.moc"
