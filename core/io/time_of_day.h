#pragma once

#include "core/io/records.h"

// Columns that complete a time without being times themselves, known by their content.

namespace wb {

/// Applies a column of AM and PM, or of a zone's winter and summer names, to the times before it.
/// Returns the positions of the columns so used.
std::vector<Index> applyTimeSuffixes(Records& records);

/// A column's cells as numbers, if it is named like a time and runs through the periods of a whole day:
/// a count from 0 or 1 (7, HE07, 06-07), or HHMM (0730, 7.30). Otherwise empty.
Series periodsOfDay(const RawColumn& column);

/// The seconds past the hour, if `column` numbers from 1 the parts of each of the `hours`. Otherwise empty.
Series secondsWithinHours(const RawColumn& column, const Series& hours);

} // namespace wb
