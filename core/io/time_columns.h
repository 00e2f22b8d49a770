#pragma once

#include "core/io/records.h"

namespace wb {

/// What reading one file's times needs, besides its rows.
struct TimeContext {
    const Document& document;
    const FileOptions& options;
    const QStringList& roles; ///< As in ImportOptions.
    DateOrder& usualOrder;    ///< As earlier files settled it.
    const FileNotes& notes;
    std::int32_t headerLine = 0;
};

/// Finds the columns that tell the time, and turns them into the rows' times. Rows without a time are
/// skipped. Leaves the times empty where there are no such columns.
void readTimes(Records& records, const TimeContext& context);

} // namespace wb
