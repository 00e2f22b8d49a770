#pragma once

#include "core/compare/comparison.h"

namespace wb {

struct CompareOptions {
    static constexpr auto group = "compare";

    QStringList models{QStringLiteral("default")}; ///< As `contendersOf` takes them.

    Options declare();
};

struct BacktestOptions {
    static constexpr auto group = "backtest";

    int folds = 4;

    Options declare();
};

struct LookAheadOptions {
    static constexpr auto group = "look-ahead";

    QString model = QStringLiteral("paper"); ///< A contender's key.

    Options declare();
};

/// One round, on the test part.
Plan leaderboardPlan(const Table& table, const ForecastOptions& options, const CompareOptions& compare);

/// A round for each fold, always causal. The folds are equal and end with the table; together they span the
/// last year, or four fifths of the table if that is less. Each is cut from the rows after it.
Plan backtestPlan(const Table& table, const ForecastOptions& options, const CompareOptions& compare,
                  const BacktestOptions& backtest);

/// The leaderboard's round under the causal protocol, then under the paper's, which always shuffles here.
Plan bothProtocolsPlan(const Table& table, const ForecastOptions& options, const CompareOptions& compare);
/// The same for one model.
Plan lookAheadPlan(const Table& table, const ForecastOptions& options, const LookAheadOptions& lookAhead);

/// A causal round that tests on `test`, and has no row after it.
Round roundTestedOn(Rows test, const Table& table, ForecastOptions options,
                    std::vector<Candidate> candidates);

} // namespace wb
