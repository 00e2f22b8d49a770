#include "core/compare/grid.h"
#include "core/compare/plans.h"
#include "core/report/compare/rounds.h"
#include "tests/core/forecast/fixtures.h"

using namespace wb;

class PlansTest : public QObject {
    Q_OBJECT

    const Table table_ = test::rhythmicTable(24 * 50);
    const ForecastOptions ridge_ = withSettings({}, {{"model", "ridge"}, {"vmd", "no"}});

    Table changedFrom(Index first) const {
        Table changed = table_;
        for (Column& column : changed.columns) {
            for (Index row = first; row < changed.rows(); ++row) {
                column.values[row] = row % 5 == 0 ? kMissing : 1.2 * column.values[row];
            }
        }
        return changed;
    }

    static QCborValue marksOf(const Comparison& comparison, int round, int entry = 0) {
        const Entry& scored = comparison.rounds.at(round).entries.at(entry);
        return encode(scored.loads.at(0).errors).toCbor() + encode(scored.loads.at(1).errors).toCbor();
    }

private Q_SLOTS:
    void foldsSpanTheLastYear() {
        Table years = test::rhythmicTable(3 * 365, kDay);
        years.zone = "Europe/Berlin";
        ForecastOptions options;
        options.split.protocol = Protocol::Paper;
        const Plan plan = backtestPlan(years, options, {{"ridge"}}, {5});
        QCOMPARE(plan.size(), 5);
        for (Index fold = 0; fold < 5; ++fold) {
            const Round& round = plan[fold];
            QCOMPARE(round.options.split.protocol, Protocol::Causal);
            QVERIFY(splitOf(years.slice({0, round.rows}), round.options.split).test ==
                    Rows(730 + 73 * fold, 803 + 73 * fold));
        }
        WB_VERIFY_CONTAINS(test::errorOf([] { backtestPlan(test::rhythmicTable(60), {}, {}, {}); }),
                           "--folds");
    }

    void aFoldKnowsNothingOfLaterRows() {
        const Plan plan = backtestPlan(table_, ridge_, {{"ridge", "persistence"}}, {3});
        const Comparison backtest = runPlan(table_, plan);
        const Comparison changed = runPlan(changedFrom(plan[1].rows), plan);
        QCOMPARE(marksOf(changed, 0), marksOf(backtest, 0));
        QCOMPARE(marksOf(changed, 1), marksOf(backtest, 1));
        QVERIFY(marksOf(changed, 2) != marksOf(backtest, 2));
        WB_VERIFY_CONTAINS(backtestVerdict(backtest, {}).text(), "wins 3 of 3 folds");
        QCOMPARE(backtestSheet(backtest, {}).rows.at(0).at(0).text.text(), "Ridge");
    }

    void aModelThatMissedAFoldHasNoMean() {
        Comparison backtest = runPlan(table_, backtestPlan(table_, ridge_, {{"ridge", "persistence"}}, {2}));
        backtest.rounds[0].entries[0].failure = Message::verbatim("too few rows");
        const std::vector<BacktestStanding> standings = backtestRanking(backtest.rounds, {});
        QCOMPARE(standings.at(1).candidate.key, "ridge");
        QVERIFY(isMissing(standings[1].means.wape));
    }

    void theGridNeverSeesTheTestPart() {
        const GridOptions grid{"penalty=0.01, 100; window=6|12"};
        const Split split = splitOf(table_, {});
        const Table changed = changedFrom(split.test.begin);
        const Comparison search = runPlan(table_, gridPlan(table_, ridge_, grid));
        const Comparison other = runPlan(changed, gridPlan(changed, ridge_, grid));
        const Scoreboard& board = search.rounds.at(0);
        QCOMPARE(board.entries.size(), 4);
        for (int point = 0; point < 4; ++point) {
            QCOMPARE(marksOf(other, 0, point), marksOf(search, 0, point));
        }
        QCOMPARE(board.test.from, table_.time[split.validation.begin]);
        QCOMPARE(board.test.until, table_.time[split.validation.end - 1]);
        QCOMPARE(rank(board, {}).front().entry->candidate.settings.at(0).value, "0.01");
    }

    void theGridTakesAnyKindOfOption() {
        const Plan plan = gridPlan(table_, {}, {" lstm-units = 32 | 64,64 ;vmd=no,yes,no; loss=squared;"});
        QCOMPARE(plan.at(0).candidates.size(), 4);
        const ForecastOptions last = withSettings({}, plan[0].candidates[3].settings);
        QCOMPARE(last.network.lstmUnits, std::vector({64, 64}));
        QVERIFY(last.training.vmd && last.training.loss == LossChoice::Squared);
    }

    void aBadGridIsRefusedBeforeAnyTraining() {
        const auto errorFor = [this](const char* grid) {
            return test::errorOf([&] { gridPlan(table_, {}, {grid}); });
        };
        WB_VERIFY_CONTAINS(errorFor(""), "--grid");
        WB_VERIFY_CONTAINS(errorFor("windw=1"), "no option \"windw\"");
        WB_VERIFY_CONTAINS(errorFor("window"), "values to try");
        WB_VERIFY_CONTAINS(errorFor("window=24,lots"), "\"lots\" is not a number");
        WB_VERIFY_CONTAINS(errorFor("window=2;window=3"), "twice");
        WB_VERIFY_CONTAINS(errorFor("horizon=1,2"), "cannot be searched");
        WB_VERIFY_CONTAINS(errorFor("window=2,3,4,5,6,7;batch=1,2,3,4,5,6;epochs=1,2,3,4,5,6"), "200 points");
    }

    void theLookAheadCheckFindsTheLeakInTheModes() {
        // Nothing honest foresees a random walk.
        Table walks = table_;
        Random random(3);
        for (Column& column : walks.columns) {
            double level = 1000;
            std::ranges::generate(column.values, [&] { return level += 5 * random.normal(); });
        }
        const ForecastOptions options = withSettings({}, {{"modes", "10"}, {"test-from", "2021-02-12"}});
        const Comparison check = runPlan(walks, lookAheadPlan(walks, options, {"vmd-ridge"}));
        QVERIFY(!check.rounds.at(0).test.shuffled && check.rounds.at(1).test.shuffled);
        const auto skillIn = [](const Scoreboard& board) { return rank(board, {}).at(0).figures.skill; };
        QVERIFY(skillIn(check.rounds[0]) < 3 && skillIn(check.rounds[1]) > 20);
        const QString verdict = lookAheadVerdict(check).text();
        WB_VERIFY_CONTAINS(verdict, "the modes already hold the readings");
        QCOMPARE(verdict.count(". "), 1);
        QCOMPARE(verdict.count("uses future data"), 1);
        WB_VERIFY_CONTAINS(lookAheadSheet(check, {}).rows.at(1).at(0).text.text(), "uses future data");
    }

    void theLookAheadCheckBlamesNothingWhereThereIsNoLeak() {
        const Comparison check = runPlan(table_, lookAheadPlan(table_, {}, {"persistence"}));
        WB_VERIFY_CONTAINS(lookAheadVerdict(check).text(), "hardly flatters it");
    }
};

WB_TEST(PlansTest)
#include "plans_test.moc"
