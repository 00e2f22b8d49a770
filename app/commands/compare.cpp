#include "app/commands.h"
#include "app/commands/comparing.h"
#include "core/compare/plans.h"
#include "core/report/compare/leaderboard.h"
#include "core/report/compare/rounds.h"

namespace wb {
namespace {

/// All the loads together if there are several, then each.
std::vector<LoadChoice> loadChoicesOf(const TestReadings& test) {
    std::vector<LoadChoice> choices(test.loads.size() > 1 ? 1 : 0);
    for (Index load = 0; load < std::ssize(test.loads); ++load) {
        choices.emplace_back(load);
    }
    return choices;
}

void printLeaderboards(const Scoreboard& board) {
    for (const LoadChoice load : loadChoicesOf(board.test)) {
        print(Message::tr("%1: %2").arg(loadLabel(board.test, load)).arg(leaderOf(board, load)).text());
        print(scoredReadingsOf(board.test, load).text());
        print(leaderboardSheet(board, load, Message::tr("Model")));
        print(QString());
    }
    const LoadChoice load = loadNamed(board.test);
    print(peakNoteOf(board, load).text());
    if (const Sheet peaks = peakSheet(board, load); !peaks.rows.empty()) {
        print(peaks);
    }
}

void printBacktest(const Comparison& backtest) {
    const TestReadings& test = backtest.rounds.front().test;
    for (const LoadChoice load : loadChoicesOf(test)) {
        print(Message::tr("%1: %2").arg(loadLabel(test, load)).arg(backtestVerdict(backtest, load)).text());
        print(backtestSheet(backtest, load));
        print(QString());
    }
}

} // namespace

void runCompare(CommandLine& line) {
    CompareOptions compare;
    BacktestOptions folds;
    bool backtest = false;
    bool both = false;
    Options own = compare.declare();
    own.insert(
        own.end(),
        {Option::flag("backtest", backtest)
             .titled(Message::tr("Backtest"), Message::tr("Score causally on several periods in turn.")),
         folds.declare().front(),
         Option::flag("both-protocols", both)
             .titled(Message::tr("Both protocols"),
                     Message::tr("Score under both protocols, beside the published figures."))});
    const Comparing comparing(line, own, {"model", "vmd", "multi-task"});
    const ForecastOptions& options = comparing.options();

    if (backtest &&
        (both || options.split.protocol == Protocol::Paper || !options.split.testFrom.isEmpty())) {
        throw Error(
            Message::tr("A backtest is causal and has its own test periods. Leave out --both-protocols, "
                        "--protocol and --test-from."));
    }
    const Table& table = comparing.table();
    const Comparison comparison = comparing.run(backtest ? backtestPlan(table, options, compare, folds)
                                                : both   ? bothProtocolsPlan(table, options, compare)
                                                         : leaderboardPlan(table, options, compare));
    if (line.wantsJson()) {
        print(comparisonJson(comparison));
    } else if (backtest) {
        printBacktest(comparison);
    } else if (both) {
        print(protocolSheet(comparison));
    } else {
        printLeaderboards(comparison.rounds.front());
    }
}

} // namespace wb
