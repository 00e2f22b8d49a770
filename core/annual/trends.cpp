#include "core/annual/trends.h"

#include "core/stats/summary.h"

#include <algorithm>
#include <numeric>

namespace wb::annual {
namespace {

struct Vote {
    double value = 0;
    double weight = 0;
};

/// A weighted mean in which votes count for less the further they are beyond `reach` from the median. A
/// driver that runs away cannot carry the forecast with it, yet every driver still moves it.
double temperedMean(std::vector<Vote> votes, double reach) {
    std::ranges::sort(votes, {}, &Vote::value);
    double total = 0;
    for (const Vote& vote : votes) {
        total += vote.weight;
    }
    double middle = 0;
    for (double below = 0; const Vote& vote : votes) {
        middle = below <= total / 2 ? vote.value : middle;
        below += vote.weight;
    }
    double shift = 0;
    for (const Vote& vote : votes) {
        shift += vote.weight / total * reach * std::asinh((vote.value - middle) / reach);
    }
    return middle + shift;
}

/// Zero for a driver that does not rise. Otherwise larger the less the target strayed from it, in growth
/// and in level, the more their growth rose and fell together, and the closer their paces are.
double trackingWeight(const Course& driver, const Series& targetGrowth) {
    const double usual = mean(driver.growth());
    if (!driver.trends() || usual <= 0 || !(driver.isRate() || driver.scale().isLogarithmic())) {
        return 0;
    }
    const double elasticity = mean(targetGrowth) / usual;
    Series strays(targetGrowth.size());
    std::ranges::transform(targetGrowth, driver.growth(), strays.begin(),
                           [&](double target, double own) { return target - elasticity * own; });
    const double inGrowth = std::pow(standardDeviation(strays), 2);
    std::partial_sum(strays.begin(), strays.end(), strays.begin());
    const double inLevel = std::pow(standardDeviation(strays), 2);
    const double paceGap = std::min(4.0, std::abs(std::log(std::abs(elasticity))) / 0.4);
    return std::exp(3 * correlationOf(targetGrowth, driver.growth()) - paceGap * paceGap / 2) /
           (inGrowth / 2 + inLevel + 1e-6);
}

} // namespace

Predictor fitDrift(const Past& past) {
    const Series& values = past.target.values();
    const Index span = std::min(kRecentYears, std::ssize(values) - 1);
    const double slope = (values.back() - values[values.size() - 1 - span]) / static_cast<double>(span);
    return [slope, last = values.back()](const Future& future) {
        Series path;
        for (Index ahead = 1; ahead <= future.years; ++ahead) {
            path.push_back(last + slope * static_cast<double>(ahead));
        }
        return path;
    };
}

Predictor fitDampedTrend(const Past& past) {
    return [target = past.target](const Future& future) {
        Series growth(future.years);
        std::ranges::generate(growth, [rate = target.recentGrowth()]() mutable { return rate *= kDamping; });
        return target.grownBy(growth);
    };
}

Predictor fitPooledElasticities(const Past& past) {
    Series weights;
    for (const Course& driver : past.drivers) {
        weights.push_back(trackingWeight(driver, past.target.growth()));
    }
    if (largestMagnitude(weights) == 0) {
        return fitDampedTrend(past);
    }
    return [past, weights](const Future& future) {
        // A driver's vote is the target's growth since the origin.
        const double usual = mean(past.target.growth());
        std::vector<std::vector<Vote>> votes(future.years);
        const std::vector<Series> later = past.valuesIn(future);
        for (std::size_t position = 0; position < weights.size(); ++position) {
            const Course& driver = past.drivers[position];
            const Series growth = driver.growthAlong(later[position]);
            double progress = 0;
            const double elasticity = usual / mean(driver.growth());
            // An elasticity moves towards one over the years, by a factor of two at most.
            const double excess = elasticity > 0 ? std::clamp(elasticity, 0.5, 2.0) : 1;
            for (Index year = 0; weights[position] > 0 && year < future.years; ++year) {
                progress += growth[year] * elasticity * std::pow(excess, std::pow(kDamping, year + 1) - 1);
                votes[year].push_back({progress, weights[position]});
            }
        }
        Series growth;
        for (Index year = 0; year < future.years; ++year) {
            growth.push_back(temperedMean(votes[year], (std::abs(usual) / 2 + 1e-9) * (year + 1.0)));
        }
        std::adjacent_difference(growth.begin(), growth.end(), growth.begin());
        return past.target.grownBy(growth);
    };
}

} // namespace wb::annual
