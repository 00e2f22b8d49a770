#pragma once

#include "core/stats/correlate.h"

namespace wb {

inline constexpr int kLongestProposedWindow = 96;
/// The share of rows in which a weather column needs a value to be proposed.
inline constexpr double kMostlyPresent = 0.8;

/// Each weather column's strongest rank correlation with a load: of their levels, or of their changes over a
/// step or a week. A week's change is free of the timetable, which can hide the weather. Its change in
/// distance from the median finds a temperature that drives both heating and cooling.
std::vector<WeatherEvidence> weighWeather(const Table& table, double threshold, const Control& control = {});

/// The lag of the first clear peak in the loads' mean autocorrelation; zero without one.
int firstClearPeriod(const Table& table, const Control& control = {});

/// One period (without one, a day; a week of daily data), shortened to what the rows can bear.
int proposeWindow(const Table& table, int period);

} // namespace wb
