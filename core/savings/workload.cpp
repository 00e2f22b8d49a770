#include "core/savings/workload.h"

#include <algorithm>

namespace wb::savings {

double hoursToFit(Method method, const MethodOptions& options, Both<Index> rows, Index factors) {
    if (method == Method::Ratio || method == Method::BaselineOnly) {
        return 0;
    }
    // A pass takes one row through one weight of the network, which works on 32 rows at a time.
    constexpr double kPassesAnHour = 2e13;
    const Index fitted = rows.commissioning + (method == Method::CommissioningOnly ? 0 : rows.baseline);
    const bool boosts = method == Method::TrAdaBoost;
    const double passes =
        options.learner == Learner::Network
            ? static_cast<double>(options.units) * (boosts ? options.roundSteps : options.steps)
        : options.learner == Learner::Svr ? 10000
                                          : 200;
    return passes * (boosts ? options.rounds : 1) * static_cast<double>(std::max<Index>(fitted, 32)) *
           static_cast<double>(factors + 4) / kPassesAnHour;
}

void requireBearable(double hours) {
    if (hours > 1) {
        throw Error(
            Message::tr("These settings would take about %1 hours of one core, and the limit is 1. Use "
                        "fewer rows, steps, hidden units, rounds or repeats.")
                .arg(std::lround(std::ceil(hours))));
    }
}

} // namespace wb::savings
