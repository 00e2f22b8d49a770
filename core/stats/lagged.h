#pragma once

#include "core/base/control.h"
#include "core/base/numbers.h"

#include <span>

// Correlations between readings some steps apart. On complete series these are the usual estimates, those of
// statsmodels. With gaps, each lag correlates the pairs that it has, so gaps do not shrink it towards zero.
// A lag without pairs is missing, as is every lag of a constant series.

namespace wb {

struct Correlogram {
    Series values; ///< From lag 0.
    Series band;   ///< Half the width of the 95% band about zero, at each lag.

    void fields(auto& field) {
        field("values", values);
        field("band", band);
    }
    bool isSound() const { return !values.empty() && band.size() == values.size(); }
};

/// Lags 0 to `lags`, with Bartlett's widening band.
Correlogram autocorrelation(std::span<const double> values, Index lags, const Control& control = {});

/// Lags 0 to `lags` by the Durbin-Levinson recursion (statsmodels' "ldb"), with the band of white noise.
/// Missing from the lag on where the autocorrelations fit no stationary series.
Correlogram partialAutocorrelation(std::span<const double> values, Index lags, const Control& control = {});

/// Lags -`lags` to `lags` of two equally long series. At a positive lag, `follower` is read that many steps
/// after `leader`.
Series crossCorrelation(std::span<const double> follower, std::span<const double> leader, Index lags,
                        const Control& control = {});

/// Half the width of the 95% band of a correlation between `count` independent pairs.
double whiteNoiseBand(Index count);

} // namespace wb
