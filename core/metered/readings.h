#pragma once

#include "core/metered/meter.h"

namespace wb {

/// An hour, a day or a bill, with the conditions that held through it.
struct Reading {
    TimeSpan span;
    double energy = kMissing;
    double temperature = kMissing;
    Series dailyTemperatures; ///< Of a reading longer than a day.
    Series modes;             ///< The share of the time that each was on.
    int timeOfWeek = 0;       ///< The hour or day, from Monday.
};
using Readings = std::vector<Reading>;

/// The complete readings before and after the works.
struct MeterPeriods {
    MeterInterval interval = MeterInterval::Daily;
    Readings baseline;
    Readings reporting;
    Warnings warnings;
};

/// A reading belongs to the period that holds its middle. Throws an Error if either period has none.
MeterPeriods periodsOf(const Meter& meter, const MeteredOptions& options, const Control& control);

/// A year of conditions without energy: the typical weather, with the calendar and modes of the year up to
/// the end of the reporting period.
Readings typicalConditions(const MeterFile& typicalYear, const Meter& meter, const MeterPeriods& periods);

} // namespace wb
