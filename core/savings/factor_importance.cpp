#include "core/savings/factor_importance.h"

#include <algorithm>

namespace wb::savings {

FactorImportance rankFactors(const Samples& samples, const ImportanceOptions& options, int seed,
                             const Control& control) {
    constexpr Index kFewestRankedRows = 10;
    FactorImportance result;
    for (const Period period : kPeriods) {
        const Index rows = samples.rows(period);
        if (rows < kFewestRankedRows) {
            if (rows > 0) {
                result.warnings.push_back(
                    {"too-few-to-rank",
                     Message::tr("The %1 period is not ranked: that takes %2 rows, and it has %3.")
                         .arg(nameOf(period))
                         .arg(kFewestRankedRows)
                         .arg(rows)});
            }
            continue;
        }
        std::vector<wb::Variable> variables;
        for (const auto* factors : {&samples.factors, &samples.leftOut}) {
            for (const Variable& factor : *factors) {
                variables.push_back({factor.name, {factor.values[period]}});
            }
        }
        // So that leaving a factor out moves no bar.
        std::ranges::sort(variables, {}, &wb::Variable::name);
        const double start = period == Period::Baseline ? 0 : 0.5;
        result.periods.push_back(measureImportance(
            variables, Message::tr("%1 energy").arg(titleOf(period)).text(), samples.energy.values[period],
            options, seed, control.part(start, start + 0.5)));
        std::ranges::copy(result.periods.back().warnings, std::back_inserter(result.warnings));
    }
    return result;
}

} // namespace wb::savings
