#pragma once

#include "core/annual/past.h"

namespace wb::annual {

/// The last value plus the mean yearly change of the last ten years.
Predictor fitDrift(const Past& past);

/// The mean growth of the last ten years, fading.
Predictor fitDampedTrend(const Past& past);

/// Twenty years cannot tell thirty rising drivers apart, so no regression is tried. Each rising driver gets
/// the elasticity that would explain all the target's growth, and so makes a forecast of its own; these are
/// averaged, with more weight for drivers that tracked the target. Without one, it is the damped trend.
Predictor fitPooledElasticities(const Past& past);

} // namespace wb::annual
