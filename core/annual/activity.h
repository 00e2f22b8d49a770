#pragma once

#include "core/annual/past.h"

// The planner's method: consumption is activity times intensity.

namespace wb::annual {

/// Sets the region's activity to the driver `chosen`; to none for "none"; and, if that is empty, to the first
/// named as real GDP, or else as the population. Puts its growth, and any GDP growth, in percent.
/// With `findsRates`, an activity whose values can only be a growth is marked as a rate, whatever its name.
/// It goes by the training years, and adds its warnings to the region's.
void settleActivity(Region& region, const QString& chosen, bool findsRates);

/// By its name or, where that does not tell, by whether its growth swings as an economy's does.
bool isActivityOutput(const Region& region);

/// The target grows one for one with the past's only driver, plus the trend in their ratio, which fades.
/// Without a driver, it is the damped trend.
Predictor fitIntensity(const Past& past);

} // namespace wb::annual
