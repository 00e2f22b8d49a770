#include "core/stats/lagged.h"

#include "core/stats/summary.h"

#include <Eigen/Core>

#include <algorithm>

namespace wb {
namespace {

/// A series about its mean in units of its spread, and zero in its gaps.
struct Standardised {
    Eigen::VectorXd values;
    Eigen::VectorXd present; ///< One or zero; empty for a series without gaps.
    Index count = 0;
    bool varies = false;
};

Standardised standardise(std::span<const double> series) {
    const Eigen::Map<const Eigen::ArrayXd> given(series.data(), std::ssize(series));
    Standardised result;
    result.count = countPresent(series);
    if (result.count < 2) {
        return result;
    }
    result.values = given - mean(series);
    if (result.count < given.size()) {
        result.present = (!given.isNaN()).cast<double>();
        result.values = given.isNaN().select(0, result.values.array());
    }
    const double spread = result.values.stableNorm() / std::sqrt(static_cast<double>(result.count));
    result.varies = spread > 0;
    result.values /= spread;
    return result;
}

/// For each lag, the sum of `later[row + lag] * earlier[row]`, in blocks that stay in the cache.
Series laggedProducts(const Eigen::VectorXd& later, const Eigen::VectorXd& earlier, Index lags,
                      const Control& control) {
    constexpr Index kBlock = 1024;
    Series sums(lags + 1);
    for (Index begin = 0; begin < earlier.size(); begin += kBlock) {
        control.throwIfCancelled();
        for (Index lag = 0; lag <= lags && begin + lag < later.size(); ++lag) {
            const Index length = std::min(kBlock, later.size() - begin - lag);
            sums[lag] += later.segment(begin + lag, length).dot(earlier.segment(begin, length));
        }
    }
    return sums;
}

/// Turns sums over the pairs that exist into those that a series without gaps would give. The pairs are
/// measured against their own squares: against the whole series', chance would swamp the small differences
/// between the lags of a smooth series, which are all that its partial autocorrelation has to go by.
void allowForGaps(Series& sums, const Standardised& later, const Standardised& earlier,
                  const Control& control) {
    const Index rows = later.values.size();
    const Index lags = std::ssize(sums) - 1;
    const auto mask = [rows](const Standardised& series) -> Eigen::VectorXd {
        return series.count < rows ? series.present : Eigen::VectorXd::Ones(rows);
    };
    const Series laterSquares = laggedProducts(later.values.cwiseAbs2(), mask(earlier), lags, control);
    const Series earlierSquares = laggedProducts(mask(later), earlier.values.cwiseAbs2(), lags, control);
    const auto squareAt = [rows](const Standardised& series, Index row) {
        return series.count < rows && series.present[row] == 0 ? 1 : series.values[row] * series.values[row];
    };
    auto laterWhole = static_cast<double>(rows);
    auto earlierWhole = laterWhole;
    for (Index lag = 0; lag <= lags; ++lag) {
        const double paired = laterSquares[lag] * earlierSquares[lag];
        sums[lag] *= paired > 0 ? std::sqrt(std::max(0.0, laterWhole * earlierWhole) / paired) : kMissing;
        laterWhole -= squareAt(later, lag);
        earlierWhole -= squareAt(earlier, rows - 1 - lag);
    }
}

Series laggedCorrelation(const Standardised& later, const Standardised& earlier, Index lags,
                         const Control& control) {
    Series result;
    if (later.varies && earlier.varies) {
        const Index rows = later.values.size();
        result = laggedProducts(later.values, earlier.values, std::min(lags, rows - 1), control);
        if (later.count < rows || earlier.count < rows) {
            allowForGaps(result, later, earlier, control);
        }
        for (double& value : result) {
            value = std::clamp(value / static_cast<double>(rows), -1.0, 1.0);
        }
    }
    result.resize(lags + 1, kMissing);
    return result;
}

} // namespace

double whiteNoiseBand(Index count) {
    constexpr double kNormal975 = 1.959963984540054;
    return count > 0 ? kNormal975 / std::sqrt(static_cast<double>(count)) : kMissing;
}

Correlogram autocorrelation(std::span<const double> values, Index lags, const Control& control) {
    const Standardised series = standardise(values);
    Correlogram result{laggedCorrelation(series, series, lags, control), Series(lags + 1)};
    if (series.varies) {
        result.values[0] = 1;
    }
    double variance = 1;
    for (Index lag = 1; lag <= lags; ++lag) {
        result.band[lag] = whiteNoiseBand(series.count) * std::sqrt(variance);
        variance += isMissing(result.values[lag]) ? 0 : 2 * result.values[lag] * result.values[lag];
    }
    return result;
}

Correlogram partialAutocorrelation(std::span<const double> values, Index lags, const Control& control) {
    const Series acf = autocorrelation(values, lags, control).values;
    const Eigen::Map<const Eigen::VectorXd> correlations(acf.data(), lags + 1);
    Correlogram result{Series(lags + 1, kMissing), Series(lags + 1, whiteNoiseBand(countPresent(values)))};
    result.values[0] = acf[0];
    result.band[0] = 0;
    Eigen::VectorXd weights = Eigen::VectorXd::Zero(lags);
    double unexplained = 1;
    for (Index lag = 1; lag <= lags; ++lag) {
        auto earlier = weights.head(lag - 1);
        const double partial =
            (acf[lag] - earlier.dot(correlations.segment(1, lag - 1).reverse())) / unexplained;
        if (isMissing(partial) || std::abs(partial) > 1) {
            break;
        }
        earlier -= (partial * earlier.reverse()).eval();
        weights[lag - 1] = result.values[lag] = partial;
        unexplained *= 1 - partial * partial;
    }
    return result;
}

Series crossCorrelation(std::span<const double> follower, std::span<const double> leader, Index lags,
                        const Control& control) {
    const Standardised first = standardise(follower);
    const Standardised second = standardise(leader);
    Series result = laggedCorrelation(second, first, lags, control);
    std::ranges::reverse(result);
    const Series following = laggedCorrelation(first, second, lags, control);
    result.insert(result.end(), following.begin() + 1, following.end());
    return result;
}

} // namespace wb
