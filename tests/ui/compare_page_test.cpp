#include "core/project/compare_steps.h"
#include "core/project/project_file.h"
#include "core/samples/campus.h"
#include "tests/ui/workbench.h"
#include "ui/plots/bar_view.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/sheet_view.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTabWidget>
#include <QTemporaryDir>

using namespace wb;

class ComparePageTest : public QObject {
    Q_OBJECT

    static void openBaselines(test::Workbench& bench, int days = 70) {
        bench.openSource(simulatedCampus(days));
        bench.goTo("Compare");
        bench.choose("model-set", "baselines");
    }

    static void finish(test::Workbench& bench, const QString& button = {}) {
        if (!button.isEmpty()) {
            bench.click(button);
        }
        bench.settle(true);
        bench.settle(true); // A rerun that trains nothing may follow.
    }

    static void toggle(test::Workbench& bench, const QString& label) {
        QListWidgetItem* item = bench.find<QListWidget>("models").findItems(label, Qt::MatchExactly).at(0);
        item->setCheckState(item->checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked);
        finish(bench);
    }

    static void showTab(test::Workbench& bench, const QString& tabs, int index) {
        bench.find<QTabWidget>(tabs).setCurrentIndex(index);
        bench.settle();
    }

    static QStringList textsIn(const SheetView& view, int column) {
        QStringList texts;
        for (const std::vector<Cell>& row : view.sheet().rows) {
            texts << row.at(column).text.text();
        }
        return texts;
    }

    static void clickHeader(SheetView& view, int column) {
        const QHeaderView& header = *view.horizontalHeader();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                          {header.sectionViewportPosition(column) + header.sectionSize(column) / 2, 8});
    }

private Q_SLOTS:
    void sortsByValueAndKeepsTheSelection() {
        SheetView view("sheet");
        const QAbstractItemModelTester tester(view.model());
        view.makeSortable();
        const Sheet sheet{
            {Message::verbatim("Size")},
            {{Cell::number(1200)}, {Cell::number(kMissing)}, {Cell::number(-3)}, {Cell::number(95)}}};
        view.setSheet(sheet);
        view.chooseRows({3});
        view.sortByColumn(0, Qt::AscendingOrder);
        QCOMPARE(textsIn(view, 0), QStringList({"-3", "95", "1,200", "–"}));
        QCOMPARE(view.chosenRows(), std::vector<Index>{3});
        view.sortByColumn(0, Qt::DescendingOrder);
        view.setSheet(sheet);
        QCOMPARE(textsIn(view, 0), QStringList({"1,200", "95", "-3", "–"}));
    }

    void ranksPlotsAndSendsARowToTrain() {
        test::Workbench bench;
        openBaselines(bench);
        WB_VERIFY_CONTAINS(bench.find<QLabel>("compare-status").text(), "3 to train, in ");
        finish(bench, "run");
        auto& board = bench.find<SheetView>("leaderboard");
        const QStringList ranked = textsIn(board, 1);
        QCOMPARE(ranked.size(), 3);
        WB_VERIFY_CONTAINS(bench.find<QLabel>("compare-verdict").text(), "Ridge leads");
        QCOMPARE(bench.find<ChartView>("overlay-chart").chart().panels.at(2).traces.size(), 4);

        clickHeader(board, 3);
        clickHeader(board, 3);
        QCOMPARE(textsIn(board, 1), QStringList(ranked.rbegin(), ranked.rend()));
        board.selectRow(2);
        bench.choose("compared-load", "Cooling (tons)");
        QCOMPARE(board.sheet().headers.at(5).text(), "MAE\n(tons)");
        showTab(bench, "leaderboard-details", 1);
        const std::vector<Trace> hours = bench.find<ChartView>("hour-chart").chart().panels.at(0).traces;
        QCOMPARE(hours.size(), 1);
        QCOMPARE(hours[0].name.text(), "Ridge");

        bench.click("send-to-train");
        finish(bench);
        QCOMPARE(bench.session().options<TrainOptions>().model, "ridge");
        QCOMPARE(bench.session().state(kCompareStep), StepState::Done);
        bench.session().undoStack().undo();
        QCOMPARE(bench.session().options<TrainOptions>().model, "auto");
    }

    void anUntickedModelIsNotTrainedAgain() {
        test::Workbench bench;
        openBaselines(bench, 20);
        finish(bench, "run");
        const auto secondsOfRidge = [&] {
            return bench.session().result(kCompareStep)->rounds.at(0).scored("ridge")->trainingSeconds;
        };
        const double seconds = secondsOfRidge();
        toggle(bench, "Ridge");
        QCOMPARE(bench.find<SheetView>("leaderboard").sheet().rows.size(), 2);
        toggle(bench, "Ridge");
        QCOMPARE(secondsOfRidge(), seconds);

        bench.choose("protocol", "paper");
        finish(bench);
        WB_VERIFY_CONTAINS(bench.find<QLabel>("compare-status").text(), "Out of date. 3 to train");
        QVERIFY(!bench.find<QWidget>("export-scores").isEnabled());
        finish(bench, "run");
        WB_VERIFY_CONTAINS(bench.find<ChartView>("overlay-chart").chart().panels.at(0).title.text(),
                           "uses future data");
    }

    void reopensAndExportsItsScores() {
        test::Workbench bench;
        openBaselines(bench, 20);
        bench.session().setOptions({}, TrainOptions{.horizon = 6, .epochs = 1});
        bench.choose("variant-model", "tcn-bilstm-attention");
        bench.find<QCheckBox>("variant-vmd").setChecked(true);
        bench.find<QCheckBox>("variant-multi-task").setChecked(true);
        bench.find<QPushButton>("add-variant").click();
        bench.choose("protocol", "paper");
        finish(bench, "run");
        const QStringList mapes = textsIn(bench.find<SheetView>("leaderboard"), 2);
        QCOMPARE(mapes.size(), 4);

        const QTemporaryDir folder;
        writeFile(folder.filePath("p.wattbench"), saveProject(loadStudy(), bench.session().project()));
        test::Workbench again;
        again.open({folder.filePath("p.wattbench")});
        again.goTo("Compare");
        QCOMPARE(textsIn(again.find<SheetView>("leaderboard"), 2), mapes);
        QVERIFY(textsIn(again.find<SheetView>("leaderboard"), 9).contains("1.75%"));
        clickHeader(again.find<SheetView>("leaderboard"), 2);
        again.screenshot("compare-paper");
        again.click("export-scores");
        again.chooseFile(folder.filePath("s.csv"));
        QCOMPARE(test::readPlainCsv(folder.filePath("s.csv"))["mape"].size(), 4 * 3);
    }

    void fillsAsModelsFinishAndStopKeepsThem() {
        test::Workbench bench;
        openBaselines(bench, 20);
        bench.session().setOptions({}, TrainOptions{.epochs = 10000, .patience = 0});
        toggle(bench, "Paper's network, anchored");
        bench.click("run");
        QTRY_VERIFY_WITH_TIMEOUT(bench.find<QLabel>("compare-status").text().contains("anchored"), 300'000);
        QCOMPARE(bench.find<SheetView>("leaderboard").sheet().rows.size(), 3);
        bench.screenshot("compare-running");
        finish(bench, "stop-comparing");
        QCOMPARE(bench.session().result(kCompareStep)->rounds.at(0).entries.size(), 3);
        WB_VERIFY_CONTAINS(bench.notices(), "Stopped with 1 still to train");
    }

    void theGridOffersItsWinnerThroughUndo() {
        test::Workbench bench;
        openBaselines(bench, 20);
        bench.session().setOptions({}, TrainOptions{.model = "ridge", .vmd = false});
        showTab(bench, "compare-tabs", 2);
        bench.choose("grid-key-1", "penalty");
        bench.type("grid-values-1", "100, lots");
        WB_VERIFY_CONTAINS(bench.find<QLabel>("grid-search-status").text(), "\"lots\" is not a number");
        bench.type("grid-values-1", "100, 0.1");
        finish(bench, "run-grid-search");
        finish(bench, "use-grid-point");
        QCOMPARE(bench.session().options<LearnerOptions>().penalty, 0.1);
        QCOMPARE(bench.session().state(kGridStep), StepState::Done);
        bench.session().undoStack().undo();
        QCOMPARE(bench.session().options<LearnerOptions>().penalty, 0);
    }

    void showsEveryTabOnARealCampus() {
        WB_NEEDS_SHARED();
        test::Workbench bench;
        bench.open({test::sharedPath("data/campus/asu_2022.csv")});
        bench.goTo("Compare");
        bench.screenshot("compare-empty");
        bench.choose("model-set", "baselines");
        toggle(bench, "VMD-Ridge");
        finish(bench, "run");
        for (int tab = 0; tab < 5; ++tab) {
            showTab(bench, "leaderboard-details", tab);
            bench.screenshot("compare-leaderboard-" + QString::number(tab));
        }
        QCOMPARE(bench.find<SheetView>("peaks").sheet().rows.size(), 4);

        showTab(bench, "compare-tabs", 3);
        bench.choose("look-ahead-model", "vmd-ridge");
        finish(bench, "run-look-ahead");
        bench.screenshot("compare-look-ahead");
        WB_VERIFY_CONTAINS(bench.find<QLabel>("look-ahead-verdict").text(), "the modes already hold");

        toggle(bench, "VMD-Ridge");
        showTab(bench, "compare-tabs", 1);
        finish(bench, "run-backtest");
        bench.screenshot("compare-backtest");
        QCOMPARE(bench.find<BarView>("backtest-chart").chart().categories.size(), 10);

        bench.session().setOptions({}, TrainOptions{.model = "ridge", .vmd = false, .mostSamples = 1000});
        showTab(bench, "compare-tabs", 2);
        bench.choose("grid-key-1", "calendar");
        finish(bench, "run-grid-search");
        bench.screenshot("compare-grid");
        QCOMPARE(bench.find<SheetView>("grid-sheet").sheet().rows.size(), 2);
    }
};

WB_TEST(ComparePageTest)
#include "compare_page_test.moc"
