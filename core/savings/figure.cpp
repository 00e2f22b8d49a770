#include "core/savings/figure.h"

#include "core/stats/summary.h"

namespace wb::savings {

Figure Figure::around(double value, std::span<const double> draws, double level) {
    Series distances(draws.size());
    std::ranges::transform(draws, distances.begin(), [value](double draw) { return std::abs(draw - value); });
    const double reach = quantile(distances, level / 100);
    return {value, value - reach, value + reach};
}

} // namespace wb::savings
