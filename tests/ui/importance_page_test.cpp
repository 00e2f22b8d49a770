#include "core/forecast/train_options.h"
#include "core/project/annual_study.h"
#include "core/project/savings_study.h"
#include "core/samples/campus.h"
#include "core/savings/samples.h"
#include "core/stats/correlate.h"
#include "tests/ui/workbench.h"
#include "ui/pages/importance/importance_view.h"

#include <QLabel>
#include <QScrollBar>

using namespace wb;

namespace {

ImportanceView& importanceView(test::Workbench& bench) {
    return bench.find<ImportanceView>("importance-bars");
}

void clickTickBox(test::Workbench& bench, const QString& name) {
    ImportanceView& view = importanceView(bench);
    const QRect row = view.visualItemRect(view.findItems(name, Qt::MatchExactly).at(0));
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, {row.left() + 10, row.center().y()});
    bench.settle();
}

void dragCutOff(test::Workbench& bench, double percent) {
    ImportanceView& view = importanceView(bench);
    QTest::mousePress(view.viewport(), Qt::LeftButton, {}, {view.positionOf(0), 8});
    QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, {view.positionOf(percent), 8});
    bench.settle();
}

QStringList tickedRows(test::Workbench& bench) {
    QStringList names;
    for (QTreeWidgetItemIterator item(&importanceView(bench), QTreeWidgetItemIterator::Checked);
         *item != nullptr; ++item) {
        names << (*item)->text(0);
    }
    return names;
}

/// Halfway between the bar at `position` and the one above it.
double gapAbove(test::Workbench& bench, int position) {
    const auto& bars = importanceView(bench).bars().bars;
    return (bars.at(position - 1).variable.permutation.mean + bars.at(position).variable.permutation.mean) /
           2;
}

} // namespace

class ImportancePageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void loadTicksChooseWeatherAndCalendar() {
        test::Workbench bench;
        bench.openSource(simulatedCampus(40));
        const Recipe opened = bench.session().recipe();
        bench.goTo("Importance");
        QVERIFY(bench.session().recipe() == opened);
        const auto weather = [&] { return bench.session().result(kCorrelateStep)->weather; };
        QVERIFY(weather().contains("Dry bulb (°C)") && tickedRows(bench).contains("Dry bulb (°C)"));

        clickTickBox(bench, "Calendar");
        QVERIFY(!bench.session().options<TrainOptions>().calendarInputs);
        QVERIFY(bench.session().options<CorrelateOptions>().weather.isEmpty());
        clickTickBox(bench, "Dry bulb (°C)");
        QVERIFY(!weather().contains("Dry bulb (°C)"));
        clickTickBox(bench, "Heating (MMBtu/h)");
        QVERIFY(tickedRows(bench).contains("Heating (MMBtu/h)"));
        bench.session().undoStack().setIndex(0);
        bench.settle();
        QVERIFY(tickedRows(bench).contains("Calendar"));

        bench.type("cut-off", "900");
        QVERIFY(weather().isEmpty());
        QCOMPARE(tickedRows(bench).size(), 3);
    }

    void ranksARealCampus() {
        WB_NEEDS_SHARED();
        test::Workbench bench;
        bench.open({test::sharedPath("data/campus/asu_2022.csv")});
        bench.goTo("Importance");
        bench.choose("importance-target", "CHWTON");
        bench.screenshot("importance-load");
        QCOMPARE(importanceView(bench).bars().bars.front().variable.name, "CHWTON");
    }

    void savingsTicksChooseTheFactors() {
        test::Workbench bench;
        bench.click("example-savings");
        bench.goTo("Importance");
        bench.screenshot("importance-savings");
        const auto factors = [&] {
            return savings::namesOf(bench.session().result(kSavingsDataStep)->factors);
        };
        const QStringList all = tickedRows(bench);
        QCOMPARE(all.size(), 4);
        const double share = importanceView(bench).bars().bars.back().variable.impurity.mean;
        clickTickBox(bench, all.last());
        QVERIFY(factors().size() == 3 && !factors().contains(all.last()));
        QCOMPARE(importanceView(bench).bars().bars.back().variable.impurity.mean, share);
        bench.click("follow-cut-off");
        QCOMPARE(factors().size(), 4);
    }

    void annualCutOffAndTicksChooseTheDrivers() {
        test::Workbench bench;
        bench.click("example-annual");
        bench.goTo("Importance");
        bench.screenshot("importance-annual");
        QCOMPARE(importanceView(bench).topLevelItemCount(), 33);
        QCOMPARE(importanceView(bench).verticalScrollBar()->maximum(), 0);

        dragCutOff(bench, gapAbove(bench, 1));
        const QString first = importanceView(bench).topLevelItem(0)->text(0);
        const QString tenth = importanceView(bench).topLevelItem(9)->text(0);
        QCOMPARE(tickedRows(bench), QStringList({first, "Population (thousand)"}));
        clickTickBox(bench, tenth);
        QCOMPARE(selectedVariables(*bench.session().result(kDriversStep),
                                   bench.session().options<SelectionOptions>()),
                 QStringList({first, tenth}));
        bench.choose("rank-by", "impurity");
        QVERIFY(std::ranges::is_sorted(
            importanceView(bench).bars().bars, std::greater(),
            [](const ImportanceBar& bar) { return std::fmax(bar.variable.impurity.mean, 0); }));
    }

    void showsARealRegionsNearDuplicates() {
        WB_NEEDS_SHARED();
        test::Workbench bench;
        bench.open({test::sharedPath("data/annual/wdi_china_1980-2021.csv")}, "annual");
        bench.goTo("Importance");
        bench.screenshot("importance-china");
        WB_VERIFY_CONTAINS(bench.find<QLabel>("near-duplicates").text(), "A: ");
    }
};

WB_TEST(ImportancePageTest)
#include "importance_page_test.moc"
