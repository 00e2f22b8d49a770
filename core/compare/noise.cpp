#include "core/compare/noise.h"

#include "core/stats/student.h"

#include <algorithm>
#include <numbers>
#include <numeric>

namespace wb {
namespace {

constexpr double kFalseAlarms = 0.05;
constexpr Index kFewestCosines = 2;
constexpr Index kMostCosines = 60;
/// Errors follow spells of weather, which last for days.
constexpr Seconds kShortestSwing = 3 * kDay;

} // namespace

Index cosinesFor(Index origins, Seconds span, Seconds ahead) {
    const auto usual = static_cast<Index>(0.4 * std::pow(static_cast<double>(origins), 2.0 / 3));
    return std::min<Index>({usual, span / std::max(kShortestSwing, 2 * ahead), kMostCosines});
}

Series slowSummary(std::span<const double> losses, Index cosines) {
    const auto count = static_cast<double>(losses.size());
    Series summary(cosines + 1);
    for (Index cosine = 0; cosine <= cosines; ++cosine) {
        const double turn = std::numbers::pi * static_cast<double>(cosine) / count;
        for (Index at = 0; at < std::ssize(losses); ++at) {
            summary[cosine] += losses[at] * std::cos(turn * (static_cast<double>(at) + 0.5));
        }
        summary[cosine] *= (cosine == 0 ? 1 : std::numbers::sqrt2) / count;
    }
    return summary;
}

double noiseMargin(std::span<const double> summary, Index rivals) {
    if (std::ssize(summary) <= kFewestCosines) {
        return kMissing;
    }
    const auto swings = summary.subspan(1);
    const auto freedom = static_cast<double>(swings.size());
    const double variance = std::inner_product(swings.begin(), swings.end(), swings.begin(), 0.0) / freedom;
    const double tail = kFalseAlarms / 2 / static_cast<double>(std::max<Index>(rivals, 1));
    return studentQuantile(1 - tail, freedom) * std::sqrt(variance);
}

} // namespace wb
