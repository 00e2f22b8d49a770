#pragma once

#include "core/report/chart.h"

// What the plot libraries can be given. They ignore a range that they cannot show, and then draw far outside
// the plot.

namespace wb {

/// The values that an axis can show.
Interval reachOf(Axis::Scale scale = Axis::Scale::Linear);

/// Never for a missing value.
inline bool liesIn(Interval range, double value) {
    return value >= range.low && value <= range.high;
}
/// Never for one whose ends are swapped.
inline bool liesIn(Interval range, Interval part) {
    return part.low >= range.low && part.low <= part.high && part.high <= range.high;
}

/// Whether ticks could tell its ends apart.
bool hasWidth(Interval data);
/// Wider by `share` at each end, and never without width.
Interval padded(Interval data, double share, Axis::Scale scale = Axis::Scale::Linear);
/// The axis's own range, if it has one that can be shown.
std::optional<Interval> givenRangeOf(const Axis& axis);

/// None if the panel can be drawn as it is. Else a copy in which a trace's series have one length, a line's x
/// rises within its axis's reach, a heat map fills its grid, and the zone is known.
std::optional<Panel> repairOf(const Panel& panel);

/// What a plot says in place of its values.
Message noValuesNotice();
Message beyondReachNotice();
/// One of those two if none of a repaired panel's values can be drawn; else empty.
Message noticeFor(const Panel& panel);

} // namespace wb
