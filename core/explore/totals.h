#pragma once

#include "core/explore/timeline.h"

namespace wb {

/// How a load's readings add up. A load of unknown kind counts as a rate, like power.
struct EnergyScale {
    double perReading = 1; ///< The energy of one row that reads 1.
    QString unit;          ///< Of energy: kWh for both kW and kWh.
};

EnergyScale energyScaleOf(const Column& load, Seconds step);

/// A month needs this share of its rows for an estimate.
inline constexpr double kLeastMonthShare = 0.75;

struct MonthTotal {
    int year = 0;
    int month = 0;
    double measured = 0;     ///< The share of the whole month's rows with a trusted reading.
    double total = kMissing; ///< Only if every row of the month has a value, measured or filled.
    /// In place of the total: each absent row taken as the month's mean for that time of day.
    double estimate = kMissing;
    double peak = kMissing; ///< The highest trusted reading.
    Seconds peakTime = 0;

    void fields(auto& field) {
        field("year", year);
        field("month", month);
        field("measured", measured);
        field("total", total);
        field("estimate", estimate);
        field("peak", peak);
        field("peakTime", peakTime);
    }
    bool isSound() const { return isSoundTime(peakTime); }
};

/// `trusted` is `load` without its filled values. A month that `rows` cuts is incomplete.
std::vector<MonthTotal> monthlyTotals(const Table& table, const Column& load, const Series& trusted,
                                      const Timeline& timeline, Rows rows);

} // namespace wb
