#pragma once

#include "core/io/time_columns.h"

// Tables of other shapes, turned into one row for each time and one column for each series. Each function
// leaves a table of another shape as it is and returns false, or throws if the user chose its shape.

namespace wb {

bool mayHaveShape(const FileOptions& options, TableShape shape);
/// False; but an Error with the `cause` if the user chose `shape`.
bool lacksShape(const FileOptions& options, TableShape shape, const Message& cause);

/// A row for each series, with years or dates across the columns.
bool transposeTimeAcross(Records& records, const TimeContext& context);

/// A row for each day, with its periods across the columns.
bool unfoldDayRows(Records& records, const FileOptions& options, const FileNotes& notes);

/// A row for each year, with the twelve months across the columns.
bool unfoldYearRows(Records& records, const FileOptions& options);

/// Before the times are read: columns in pairs, each series beside its own times, as trend logs are exported.
/// They become a long table, and the result is the name of its column of meters.
std::optional<QString> stackTimeValuePairs(Records& records, const FileOptions& options);

/// Rows of time, meter and values, sorted by time.
bool spreadLongTable(Records& records, const FileOptions& options, const FileNotes& notes,
                     const Control& control);

} // namespace wb
