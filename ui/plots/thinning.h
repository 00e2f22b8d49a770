#pragma once

#include "core/report/chart.h"

#include <cmath>
#include <span>

// A long series is drawn from the few of its points that can be told apart.

namespace wb {

struct Points {
    Series x;
    Series y;
};

/// Of the values within `reach`; none if there are none.
std::optional<Interval> extremesOf(std::span<const double> values, Interval reach = {-HUGE_VAL, HUGE_VAL});

/// The points of the rising `x` that lie within `range`.
Rows rowsWithin(const Series& x, Interval range);

enum class Kept { Outline, Lowest, Highest };

/// Stands a few points for all those between two of the rising `edges`: the first, the extremes and the last
/// for an outline, else one. The nearest point beyond each end is kept, so that a line runs on to it.
Points thinned(const Series& x, const Series& y, const Series& edges, Kept kept);

} // namespace wb
