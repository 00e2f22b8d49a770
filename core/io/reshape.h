#pragma once

#include "core/io/time_columns.h"

// Tables of other shapes, turned into one row for each time and one column for each series. Each function
// leaves a table of another shape as it is and returns false, or throws if the user chose its shape.

namespace wb {

/// A row for each series, with years or dates across the columns.
bool transposeTimeAcross(Records& records, const TimeContext& context);

/// A row for each day, with its periods across the columns.
bool unfoldDayRows(Records& records, const FileOptions& options, const FileNotes& notes);

/// Rows of time, meter and values, sorted by time.
bool spreadLongTable(Records& records, const FileOptions& options, const FileNotes& notes,
                     const Control& control);

} // namespace wb
