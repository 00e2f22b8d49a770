#pragma once

#include "core/metered/metered.h"
#include "core/report/sheet.h"

// Each takes a result that is not empty.

namespace wb {

/// "Saved 408,142 kWh (7.4%)".
Message meteredVerdict(const MeteredResult& result);
/// The bootstrap's interval, and Guideline 14's beside it.
Message meteredIntervals(const MeteredResult& result);
/// The model, its fit and the periods.
Message meteredBasis(const MeteredResult& result);

Sheet normalisationSheet(const MeteredResult& result);
Sheet baselineModelSheet(const MeteredResult& result);

Chart cumulativeSavingChart(const MeteredResult& result);
/// Hourly readings are drawn by the day in these two.
Chart meteredTimeChart(const MeteredResult& result);
Chart energySignatureChart(const MeteredResult& result);

} // namespace wb
