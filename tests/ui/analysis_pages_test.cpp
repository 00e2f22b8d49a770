#include "core/base/random_options.h"
#include "core/explore/explore.h"
#include "core/samples/campus.h"
#include "core/stats/correlate.h"
#include "core/vmd/tune.h"
#include "tests/ui/workbench.h"
#include "ui/plots/bar_view.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/sheet_view.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QTabBar>

using namespace wb;

namespace {

void openViewTab(test::Workbench& bench, const QString& title) {
    QTabBar& bar = bench.find<QTabBar>({});
    for (int tab = 0; tab < bar.count(); ++tab) {
        if (bar.tabText(tab) == title) {
            QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.tabRect(tab).center());
            bench.settle();
            return;
        }
    }
    throw std::runtime_error("there is no tab " + title.toStdString());
}

const std::vector<Panel>& panelsOf(test::Workbench& bench, const QString& chart) {
    return bench.find<ChartView>(chart).chart().panels;
}

void visitExploreViews(test::Workbench& bench, const QString& prefix) {
    bench.goTo("Explore");
    for (const QString title :
         {"Series", "Heat map", "Profiles", "Duration", "Temperature", "Months", "Lags", "Unusual days"}) {
        openViewTab(bench, title);
        bench.screenshot(prefix + "-explore-" + title.toLower().replace(u' ', u'-'));
    }
}

/// From Monday 2021-01-04: 100 kW on working days and 60 at weekends, but 150 on Wednesday 10 March.
Source dailyMeter() {
    QByteArray csv = "date,Power (kW)\n";
    for (int day = 0; day < 140; ++day) {
        const double power = (day == 65 ? 150 : day % 7 < 5 ? 100 : 60) + std::sin(day * day);
        csv += QDate(2021, 1, 4).addDays(day).toString(Qt::ISODate).toUtf8() + ',' +
               QByteArray::number(power) + '\n';
    }
    return {"daily.csv", csv};
}

} // namespace

class AnalysisPagesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aClickedCellShowsItsScatterAndAutocorrelation() {
        test::Workbench bench;
        bench.openSource(simulatedCampus(40, 1));
        bench.goTo("Correlate");
        auto& matrix = bench.find<ChartView>("spearman-chart");
        test::finishDrawing();
        QTest::mouseClick(matrix.canvas(), Qt::LeftButton, {}, matrix.positionOf(0, 3, 1));
        const auto result = bench.session().result(kCorrelateStep);
        QCOMPARE(matrix.chart().panels[0].heatMap->values[result->names.size() + 3], result->spearman[1][3]);
        WB_VERIFY_CONTAINS(panelsOf(bench, "scatter-chart")[0].x.label.text(), "Dry bulb");
        WB_VERIFY_CONTAINS(panelsOf(bench, "scatter-chart")[0].y.label.text(), "Heating");
        QCOMPARE(panelsOf(bench, "acf-chart")[0].traces[1].y, result->acf[1].values);
        WB_VERIFY_CONTAINS(bench.find<QLabel>("window-proposal").text(), "24 steps");
    }

    void theProposalIsEditedAndRestored() {
        test::Workbench bench;
        bench.openSource(simulatedCampus(40, 1));
        bench.goTo("Correlate");
        const auto inputs = [&] { return bench.session().result(kCorrelateStep); };
        const QStringList proposed = inputs()->weather;
        QVERIFY(!proposed.isEmpty());
        for (const QString& name : proposed) {
            bench.click("weather-" + name);
        }
        QCOMPARE(inputs()->weather, QStringList());
        bench.session().undoStack().undo();
        bench.type("window", "12");
        QVERIFY(bench.find<QCheckBox>("weather-" + proposed.last()).isChecked());
        QCOMPARE(inputs()->weather, QStringList{proposed.last()});
        QCOMPARE(inputs()->window, 12);
        bench.click("use-proposal");
        QCOMPARE(inputs()->weather, proposed);
        QCOMPARE(inputs()->window, 24);
    }

    void slidersRedrawOneLoadAndUndoAsOneEdit() {
        test::Workbench bench;
        bench.openSource(simulatedCampus(40, 1));
        bench.goTo("Decompose");
        auto& chart = bench.find<ChartView>("modes-chart");
        QCOMPARE(chart.chart().panels.size(), 7U);
        const double start = chart.chart().panels[0].traces[0].x[0];
        chart.zoomTo({start, start + kDay});
        for (int press = 0; press < 3; ++press) {
            QTest::keyClick(&bench.find<QSlider>("modes-slider"), Qt::Key_Right);
        }
        bench.settle();
        QCOMPARE(chart.chart().panels.size(), 10U);
        QCOMPARE(chart.visibleRange(9), (Interval{start, start + kDay}));
        bench.type("alpha", "2000");
        const auto result = bench.session().result(kDecomposeStep);
        QCOMPARE(result->loads[0].settings.alpha, 2000.0);
        QCOMPARE(result->loads[1].settings.modes, 5);
        QCOMPARE(chart.chart().panels[2].traces[0].y[5], result->loads[0].decomposition.modes[1][5]);
        openViewTab(bench, "Spectra and energy");
        QCOMPARE(bench.find<SheetView>("mode-figures").sheet().rows.size(), 9U);

        const QTemporaryDir folder;
        bench.click("export-modes");
        bench.chooseFile(folder.filePath("modes.csv"));
        QCOMPARE(test::readPlainCsv(folder.filePath("modes.csv"))["mode8"][5],
                 result->loads[0].decomposition.modes[7][5]);
        bench.session().undoStack().undo();
        bench.session().undoStack().undo();
        QCOMPARE(bench.find<QSpinBox>("modes").value(), 5);
    }

    void tuningShowsItsSearchAndIsUndone() {
        test::Workbench bench;
        bench.openSource(simulatedCampus(20, 1));
        bench.goTo("Decompose");
        std::size_t liveRounds = 0;
        connect(&bench.session(), &Session::updated, &bench.page(), [&] {
            liveRounds = std::max(liveRounds, panelsOf(bench, "tuning-chart").at(1).traces[1].y.size());
        });
        bench.click("tune");
        bench.settle(true);
        QCOMPARE(liveRounds, 15U);
        const TunedLoad tuned = bench.session().result(kTuneStep)->loads.at(0);
        QCOMPARE(panelsOf(bench, "tuning-chart")[1].traces[1].y, tuned.bestByRound);
        QCOMPARE(bench.find<QSpinBox>("modes").value(), tuned.best.modes);
        QCOMPARE(bench.session().result(kDecomposeStep)->loads[0].settings.alpha, tuned.best.alpha);
        bench.session().undoStack().undo();
        bench.settle();
        QVERIFY(bench.session().options<DecomposeOptions>().perLoad.empty());

        QTest::mouseClick(&bench.find<QPushButton>("tune"), Qt::LeftButton);
        bench.session().cancel(kTuneStep);
        bench.settle(true);
        QVERIFY(bench.session().options<DecomposeOptions>().perLoad.empty());

        bench.session().setOptions({}, SeedOptions{2});
        WB_VERIFY_CONTAINS(bench.find<QLabel>("tuning-status").text(), "From earlier data or options");
        QTest::mouseClick(&bench.find<QPushButton>("tune"), Qt::LeftButton);
        bench.session().setOptions({}, SeedOptions{3});
        bench.settle(true);
        QCOMPARE(bench.session().state(kTuneStep), StepState::Stale);
        QVERIFY(bench.session().options<DecomposeOptions>().perLoad.empty());
    }

    void aDraggedOrTypedRangeFiltersEveryView() {
        test::Workbench bench;
        bench.openSource(simulatedCampus(90, 1));
        bench.goTo("Explore");
        auto& series = bench.find<ChartView>("series-chart");
        QCOMPARE(series.chart().panels.size(), 4U);
        test::finishDrawing();
        const Trace whole = series.chart().panels[0].traces[0];
        const auto noon = [&](int day) { return series.positionOf(0, whole.x[24 * day + 12], whole.y[9]); };
        QTest::mousePress(series.canvas(), Qt::LeftButton, {}, noon(35));
        QTest::mouseRelease(series.canvas(), Qt::LeftButton, {}, noon(44));
        bench.settle();
        QCOMPARE(series.chart().panels[3].traces[0].x.size(), 240U);
        openViewTab(bench, "Heat map");
        QCOMPARE(panelsOf(bench, "heat-map")[0].heatMap->columns, 10);
        QCOMPARE(panelsOf(bench, "heat-map")[0].heatMap->values[9 * 10 + 2], whole.y[37 * 24 + 9]);
        openViewTab(bench, "Months");
        QCOMPARE(bench.find<SheetView>("months").sheet().rows.at(0)[2].text.text(), "Too incomplete");
        bench.type("to", "soon");
        WB_VERIFY_CONTAINS(bench.notices(), "\"soon\" is not a date");
        bench.click("show-all");
        QCOMPARE(bench.find<BarView>("monthly-totals").chart().categories.size(), 3U);
    }

    void dailyReadingsWithoutWeatherHaveEveryView() {
        test::Workbench bench;
        bench.openSource(dailyMeter());
        visitExploreViews(bench, "daily");
        const HeatMap& weeks = *panelsOf(bench, "heat-map")[0].heatMap;
        QCOMPARE(weeks.columns, 20);
        WB_COMPARE_NEAR(weeks.values[2 * 20 + 9], 150, 1);
        WB_COMPARE_NEAR(panelsOf(bench, "daily-profiles")[0].traces[1].y[0], 60, 1);
        auto& days = bench.find<SheetView>("unusual-days");
        QCOMPARE(days.sheet().rows.size(), 1U);
        QCOMPARE(days.sheet().rows[0][0].text.text(), "2021-03-10");
        days.setCurrentIndex(days.model()->index(0, 0));
        QTest::keyClick(&days, Qt::Key_Return);
        bench.settle();
        WB_VERIFY_CONTAINS(bench.find<QLabel>("explored-range").text(), "2021-03-07 to 2021-03-13");
        openViewTab(bench, "Temperature");
        QVERIFY(bench.find<QLabel>("no-temperature").isVisible());
        bench.goTo("Correlate");
        bench.screenshot("daily-correlate");
        WB_VERIFY_CONTAINS(bench.find<QLabel>("window-proposal").text(), "7 steps");
    }

    void aLoadThatIsAlwaysOffIsDrawnAndNamed() {
        QByteArray csv = "time,Gas (kWh)\n";
        for (int hour = 0; hour < 1000; ++hour) {
            csv += Clock().iso(hour * kHour + 18700 * kDay).toUtf8() + ",0\n";
        }
        test::Workbench bench;
        bench.openSource({"off.csv", csv});
        visitExploreViews(bench, "off");
        QCOMPARE(panelsOf(bench, "duration-chart")[0].traces[0].y.at(0), 0.0);
        bench.goTo("Correlate");
        WB_VERIFY_CONTAINS(bench.notices(), "constant or empty");
        bench.goTo("Decompose");
        openViewTab(bench, "Spectra and energy");
        bench.click("tune");
        bench.settle(true);
        WB_VERIFY_CONTAINS(bench.notices(), "not tuned");
    }

    void threeYearsOfHalfHoursHaveEveryView() {
        WB_NEEDS_SHARED();
        test::Workbench bench;
        bench.open({test::sharedPath("data/loads/vic_electricity.csv")});
        visitExploreViews(bench, "victoria");
        QCOMPARE(panelsOf(bench, "heat-map")[0].heatMap->rows, 48);
        QCOMPARE(bench.session().result(kCorrelateStep)->window, 48);
        QCOMPARE(bench.session().result(kCorrelateStep)->weather, QStringList{"Temperature"});
    }

    void aRealCampusHasEveryView() {
        WB_NEEDS_SHARED();
        test::Workbench bench;
        bench.open({test::sharedPath("data/campus/asu_2022.csv")});
        visitExploreViews(bench, "asu");
        QCOMPARE(bench.find<SheetView>("months").sheet().rows.size(), 12U);
        bench.goTo("Correlate");
        bench.screenshot("asu-correlate");
        QCOMPARE(bench.session().result(kCorrelateStep)->window, 24);
        QVERIFY(bench.find<QCheckBox>("weather-wet_bulb_C").isChecked());
        QVERIFY(!bench.find<QCheckBox>("weather-wind_speed_ms").isChecked());
        bench.goTo("Decompose");
        bench.screenshot("asu-decompose-modes");
        openViewTab(bench, "Spectra and energy");
        bench.screenshot("asu-decompose-spectra");
        bench.click("tune");
        bench.settle(true);
        bench.screenshot("asu-decompose-tuning");
        openViewTab(bench, "Modes");
        bench.screenshot("asu-decompose-tuned");
        QCOMPARE(std::ssize(panelsOf(bench, "modes-chart")),
                 bench.session().result(kTuneStep)->loads[0].best.modes + 2);
    }
};

WB_TEST(AnalysisPagesTest)
#include "analysis_pages_test.moc"
