#pragma once

#include "core/explore/explore.h"
#include "core/report/chart.h"

// `load` counts among the result's loads. `cleaned` is the table that was explored, or a later version of it.

namespace wb {

/// The load with up to five others and the temperature, and their unusual days shaded.
Chart seriesChart(const ExploreResult& result, const Table& cleaned, Index load);
/// Day by time of day; of daily readings, week by weekday.
Chart heatMapChart(const ExploreResult& result, Index load);
Chart dailyProfileChart(const ExploreResult& result, Index load);
Chart weeklyProfileChart(const ExploreResult& result, Index load);
Chart durationChart(const ExploreResult& result, Index load);
/// Readings beside daily means; empty without a temperature.
Chart temperatureChart(const ExploreResult& result, const Table& cleaned, Index load);
BarChart monthlyTotalsChart(const ExploreResult& result, Index load);
BarChart monthlyPeaksChart(const ExploreResult& result, Index load);
/// The partial autocorrelation over the cross-correlation with one partner.
Chart lagsChart(const ExploreResult& result, Index load, Index partner);
/// Each day's use beside what was expected of it.
Chart unusualDaysChart(const ExploreResult& result, Index load);

} // namespace wb
