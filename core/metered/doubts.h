#pragma once

#include "core/metered/metered.h"
#include "core/metered/readings.h"

namespace wb {

/// The reasons to trust the avoided energy less than its figure suggests.
Warnings doubtsAbout(const MeteredResult& result, const MeterPeriods& periods);

/// Throws an Error unless the reporting period saw most of the baseline's weather.
void requireLikeWeather(const MeterPeriods& periods);

} // namespace wb
