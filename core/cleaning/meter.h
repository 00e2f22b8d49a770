#pragma once

#include "core/cleaning/verdicts.h"
#include "core/table/table.h"

#include <algorithm>
#include <span>

namespace wb {

/// No meter reads this much in any unit: the world uses about 1e20 joules of electricity in a year.
inline constexpr double kBeyondAnyMeter = 1e20;

/// What the detectors share: the readings that have arrived so far, and the verdicts on them.
struct Meter {
    Meter(Seconds readingStep, Verdicts& record)
        : step(readingStep), day(stepsIn(kDay, step)), week(stepsIn(7 * kDay, step)), verdicts(record) {}

    std::span<const double> raw;
    Seconds step;
    Index day; ///< In rows, like `week`.
    Index week;
    Verdicts& verdicts;

    Index now() const { return std::ssize(raw) - 1; }
    Index hours(int count) const { return stepsIn(count * kHour, step); }
    /// Too few readings a day to tell a sudden change from the day's own course.
    bool isDaily() const { return day < 8; }
    /// Missing for a row that has not arrived, or lies before the first.
    double reading(Index row) const { return row >= 0 && row <= now() ? raw[row] : kMissing; }
    /// Missing also for a flagged row.
    double good(Index row) const {
        return row >= 0 && row <= now() && !verdicts.isFlagged(row) ? raw[row] : kMissing;
    }
    double goodButForShift(Index row) const {
        return row >= 0 && row <= now() && !verdicts.isFlaggedBesides(row, Mark::Shift) ? raw[row] : kMissing;
    }
};

/// The element at `fraction` of the way through the sorted values, which are reordered. Missing if empty.
inline double elementAt(std::span<double> values, double fraction) {
    if (values.empty()) {
        return kMissing;
    }
    const auto nth = values.begin() + std::lround(fraction * static_cast<double>(values.size() - 1));
    std::nth_element(values.begin(), nth, values.end());
    return *nth;
}

} // namespace wb
