#include "core/samples/campus.h"
#include "tests/ui/workbench.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/thinning.h"

#include <QtWidgets>

#include <numeric>
#include <ranges>

using namespace wb;

class LongPlotsTest : public QObject {
    Q_OBJECT

    static Series counted(Index count) {
        Series values(count);
        std::iota(values.begin(), values.end(), 0);
        return values;
    }

    static bool isInkedNear(ChartView& view, double x, double y) {
        const QImage whole = view.canvas()->grab().toImage();
        const QImage around = whole.copy(QRect(view.positionOf(0, x, y) - QPoint(2, 2), QSize(5, 5)));
        return std::ranges::any_of(std::views::iota(0, 25), [&](int at) {
            return around.pixelColor(at % 5, at / 5).red() - around.pixelColor(at % 5, at / 5).blue() > 40;
        });
    }

private Q_SLOTS:
    void thinningKeepsExtremesGapsAndNeighbours() {
        const Series y{7, 8, 3, 9, 1, 4, kMissing, kMissing, 5, 6};
        const Points outline = thinned(counted(10), y, {1.5, 5.5, 7.5}, Kept::Outline);
        QCOMPARE(Series(outline.y.begin(), outline.y.begin() + 5), (Series{8, 3, 1, 9, 4}));
        QVERIFY(isMissing(outline.y[6]));
        QCOMPARE(outline.x.back(), 8);
        QCOMPARE(thinned(counted(10), y, {-1, 3, 20}, Kept::Lowest).y, (Series{3, 1}));
        QCOMPARE(thinned(counted(10), y, {-1, 3, 20}, Kept::Highest).y, (Series{9, 6}));
        QCOMPARE(extremesOf(Series{kMissing, -1, 2, HUGE_VAL, 3}, {0, 1e100}), (Interval{2, 3}));
    }

    void oneSpikeAndAGapShowAmongAMillionPoints() {
        Trace line{.x = counted(1'000'000), .y = Series(1'000'000, 1), .tone = Tone::alert()};
        line.y[300'001] = 9;
        std::fill_n(line.y.begin() + 700'000, 20'000, kMissing);
        ChartView view("long");
        view.setChart({{{.traces = {line}}}});
        view.resize(800, 400);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        for (const Interval range : {Interval{0, 1e6}, Interval{290'000, 730'000}}) {
            view.zoomTo(range);
            QVERIFY(isInkedNear(view, 300'001, 8));
            QVERIFY(isInkedNear(view, 500'000, 1));
            QVERIFY(!isInkedNear(view, 500'000, 8));
            QVERIFY(!isInkedNear(view, 710'000, 1));
        }
    }

    void aPatchySeriesShowsItsValues() {
        Trace patchy{.x = counted(100'000), .y = Series(100'000, kMissing), .tone = Tone::alert()};
        for (Index at = 5; at < 100'000; at += 10) {
            patchy.y[at] = at % 10'000 == 5'005 ? 9 : 1;
        }
        ChartView view("patchy");
        view.setChart({{{.traces = {patchy}}}});
        view.resize(800, 400);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        for (int spike = 5'005; spike < 100'000; spike += 10'000) {
            QVERIFY2(isInkedNear(view, spike, 8), qPrintable(QString::number(spike)));
        }
        view.zoomTo({4'980, 5'030});
        QVERIFY(isInkedNear(view, 5'005, 9));
        QVERIFY(!isInkedNear(view, 5'005, 5));
    }

    void aHiddenViewKeepsItsZoomThroughNewCharts() {
        const Chart chart{{{.traces = {{.x = counted(100), .y = counted(100)}}}}};
        ChartView view("hidden");
        view.setChart(chart);
        view.zoomTo({20, 30});
        view.setChart(chart);
        view.setChart(chart);
        QCOMPARE(view.visibleRange(), (Interval{20, 30}));
    }

    void theLatestChartFromAWorkerIsShown() {
        test::Workbench bench;
        bench.openSource(simulatedCampus(20));
        bench.goTo("Clean");
        auto& view = bench.find<ChartView>("clean-chart");
        const auto ofPanels = [](std::size_t count) {
            return [count] { return Chart{std::vector<Panel>(count)}; };
        };
        view.buildChart(1'000'000, ofPanels(1));
        view.buildChart(1'000'000, ofPanels(2));
        QCOMPARE(view.chart().panels.size(), 3U);
        bench.settle();
        QCOMPARE(view.chart().panels.size(), 2U);
        view.buildChart(1'000'000, ofPanels(1));
        view.setChart({});
        bench.settle();
        QVERIFY(view.chart().panels.empty());
    }
};

WB_TEST(LongPlotsTest)
#include "long_plots_test.moc"
