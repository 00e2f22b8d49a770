#pragma once

#include "core/base/numbers.h"
#include "core/table/clock.h"

namespace wb {

/// From `start` up to, but not including, `end`.
struct TimeSpan {
    Seconds start = 0;
    Seconds end = 0;

    Seconds length() const { return end - start; }
    double days() const { return static_cast<double>(length()) / kDay; }
    Seconds middle() const { return start + length() / 2; }
    bool contains(Seconds time) const { return time >= start && time < end; }
};

/// A quantity that holds a value through each of some spans. Files of any step, and bills, join through it.
struct Stepped {
    struct Piece {
        TimeSpan span;
        double value = 0;
    };

    std::vector<Piece> pieces; ///< In order, without overlap or missing values.

    TimeSpan extent() const { return {pieces.front().span.start, pieces.back().span.end}; }
    Seconds usualLength() const;
    /// Weighted by time; missing unless the pieces cover `leastShare` of the span.
    double meanOver(TimeSpan span, double leastShare) const;
    double shareCovered(TimeSpan span) const;
};

} // namespace wb
