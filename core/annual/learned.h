#pragma once

#include "core/annual/annual_options.h"
#include "core/annual/past.h"

// The models that hold a learner. Those on levels are the paper's: each year's target from that year's
// drivers.

namespace wb::annual {

/// Publishes the epochs of its first network, as does `fitDbnOnGrowth`.
Predictor fitDbnOnLevels(const Past& past, const AnnualOptions& options, const Control& control);
Predictor fitForestOnLevels(const Past& past, const AnnualOptions& options, const Control& control);
Predictor fitSvrOnLevels(const Past& past, const AnnualOptions& options, const Control& control);

/// Learns how far each year's growth was from the mean, which slowly fades, from the drivers' growth.
/// Growth stays within its training range where levels do not.
Predictor fitDbnOnGrowth(const Past& past, const AnnualOptions& options, const Control& control);

} // namespace wb::annual
