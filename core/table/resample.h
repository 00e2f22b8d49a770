#pragma once

#include "core/base/control.h"
#include "core/table/table.h"

// A row stands for the time from its stamp to the next row's. Rows of a day or more follow the wall clock,
// and so do rows of a few hours across a change of the clock.

namespace wb {

/// The latest multiple of `step` that is not after `time`.
inline Seconds floorTo(Seconds time, Seconds step) {
    const Seconds remainder = time % step;
    return time - (remainder < 0 ? remainder + step : remainder);
}

inline Seconds ceilTo(Seconds time, Seconds step) {
    return floorTo(time + step - 1, step);
}

/// The step of a regular table, else the median time between rows; zero with fewer than two rows.
Seconds typicalStep(const Table& table);

/// `table` at a longer `step`: amounts are summed, and the rest averaged. A sum needs every reading of its
/// row, and a mean half of them. A row that the table does not cover from start to end is missing.
Table resample(const Table& table, Seconds step, const Control& control = {});

/// The columns of `other` on the rows of `base`, which take nothing that was unknown at their time:
/// - at the same step, a row takes the latest reading that is not after it;
/// - shorter rows are summed or averaged: weather up to the row's stamp, and loads over the row's own time;
/// - longer rows are held, and their amounts shared out, from when they end if `isKnownOnlyAtItsEnd`.
/// Where only one of the tables names a zone, the other is taken to be on the same clock.
std::vector<Column> alignTo(const Table& base, const Table& other, const Control& control = {});

/// Whether the rows of `column`, each `step` long, sum up their time rather than sample its start.
bool isKnownOnlyAtItsEnd(const Column& column, Seconds step);

} // namespace wb
