#include "core/compare/plans.h"

#include "core/compare/contenders.h"

#include <algorithm>

namespace wb {
namespace {

constexpr Index kFewestRowsBeforeFold = 100;

std::vector<Candidate> chosenModels(const CompareOptions& compare) {
    std::vector<Candidate> candidates;
    for (const Contender& contender : contendersOf(compare.models)) {
        candidates.push_back({contender.key(), contender.label(), contender.settings()});
    }
    if (candidates.empty()) {
        throw Error(Message::tr("No model is chosen. Choose at least one (--models)."));
    }
    return candidates;
}

} // namespace

Options CompareOptions::declare() {
    return {Option::names("models", models)
                .titled(Message::tr("Models"),
                        Message::tr("Models such as ridge, lstm or vmd-bigru-mtl, and the sets default, "
                                    "baselines, table-1, table-3, table-5 and all."))
                .editedByPage()};
}

Options BacktestOptions::declare() {
    return {Option::integer("folds", folds, 2, 12)
                .titled(Message::tr("Folds"),
                        Message::tr("The periods of a backtest. Each model is trained again before each."))};
}

Options LookAheadOptions::declare() {
    return {
        Option::text("model", model)
            .titled(Message::tr("Model"), Message::tr("A model such as paper, vmd-ridge or vmd-bigru-mtl."))
            .editedByPage()};
}

Round roundTestedOn(Rows test, const Table& table, ForecastOptions options,
                    std::vector<Candidate> candidates) {
    options.split.protocol = Protocol::Causal;
    options.split.testFrom = Clock(table.zone).iso(table.time[test.begin]);
    return {test.end, std::move(options), std::move(candidates)};
}

Plan leaderboardPlan(const Table& table, const ForecastOptions& options, const CompareOptions& compare) {
    splitOf(table, options.split);
    return {{table.rows(), options, chosenModels(compare), true}};
}

Plan backtestPlan(const Table& table, const ForecastOptions& options, const CompareOptions& compare,
                  const BacktestOptions& backtest) {
    requireLoadTable(table);
    const Index span = std::min(
        {stepsIn(365 * kDay, table.step), table.rows() * 4 / 5, table.rows() - kFewestRowsBeforeFold});
    const Index length = span / backtest.folds;
    if (length < options.training.horizon) {
        throw Error(
            Message::tr("The table's %1 rows are too few for %2 folds of at least %3 steps. Use fewer "
                        "folds (--folds), or import more readings.")
                .arg(table.rows())
                .arg(backtest.folds)
                .arg(options.training.horizon));
    }
    Plan plan;
    for (Index begin = table.rows() - backtest.folds * length; begin < table.rows(); begin += length) {
        plan.push_back(roundTestedOn({begin, begin + length}, table, options, chosenModels(compare)));
    }
    return plan;
}

Plan bothProtocolsPlan(const Table& table, const ForecastOptions& options, const CompareOptions& compare) {
    Plan plan(2, leaderboardPlan(table, options, compare).front());
    plan[0].options.split.protocol = Protocol::Causal;
    plan[1].options.split = {.protocol = Protocol::Paper};
    return plan;
}

Plan lookAheadPlan(const Table& table, const ForecastOptions& options, const LookAheadOptions& lookAhead) {
    return bothProtocolsPlan(table, options, {{Contender::named(lookAhead.model).key()}});
}

} // namespace wb
