#pragma once

#include "core/annual/past.h"

// The planner's method: consumption is activity times intensity.

namespace wb::annual {

/// Whether the driver is named as GDP in constant prices, or as its growth.
bool isRealOutput(const QString& name, bool isRate);

/// GDP growth is published as 5.2, as 0.052 and as 105.2. This makes it the first, going by the training
/// years.
void putOutputGrowthInPercent(Region& region);

/// The first driver named as real GDP, or else as the population, among those with enough training years.
/// Empty if there is none.
QString namedActivity(const Region& region);

/// The target grows one for one with the past's only driver, plus the trend in their ratio, which fades.
/// Without a driver, it is the damped trend.
Predictor fitIntensity(const Past& past);

} // namespace wb::annual
