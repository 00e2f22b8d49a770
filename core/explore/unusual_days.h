#pragma once

#include "core/base/control.h"
#include "core/explore/timeline.h"

namespace wb {

inline constexpr Index kFewestJudgedDays = 28;

/// One day of one load, in units of energy. The numbers are missing for a day that was not judged.
struct DayUse {
    double actual = kMissing; ///< With what is expected in place of any reading that is absent or filled.
    double expected = kMissing;
    double score = kMissing; ///< The excess in standard deviations of ordinary days.
    bool unusual = false;

    double excess() const { return actual - expected; }

    void fields(auto& field) {
        field("actual", actual);
        field("expected", expected);
        field("score", score);
        field("unusual", unusual);
    }
};

/// What may explain a day's use: its type and weekday, and the weather if most days have it.
struct DayDrivers {
    std::vector<Series> drivers; ///< By day; missing where the weather is.
    QStringList weather;         ///< The columns that went in.
};

DayDrivers dayDrivers(const Table& table, const Timeline& timeline);

struct UnusualLimits {
    double score = 4;
    double percent = 5; ///< Of the load's typical day.
};

/// Judges each of the timeline's days by its trusted readings alone. A day that lacks more than a fifth of
/// them, or its weather, is not judged; nor is any if that leaves fewer than `kFewestJudgedDays`.
std::vector<DayUse> judgeDays(const Series& trusted, double energyPerReading, const Timeline& timeline,
                              const DayDrivers& drivers, UnusualLimits limits, const Control& control = {});

} // namespace wb
