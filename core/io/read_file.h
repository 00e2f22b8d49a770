#pragma once

#include "core/base/files.h"
#include "core/io/records.h"

// One file, in two halves. Between them the files of an import agree on a zone.

namespace wb {

struct FileRecords {
    /// Sorted by time, with a column for each series. In UTC if the file or its options tell the zone.
    Records records;
    Seconds step = 0;
    bool needsGrid = false;
};

FileRecords readRecords(const Source& source, const ImportOptions& options, std::size_t file,
                        DateOrder& usualOrder, const FileNotes& notes, const Control& control);

struct FileTable {
    Table table;
    std::vector<ColumnReport> columns; ///< One for each of the table's.
    /// Temperatures without a unit that were too low to be plainly in Fahrenheit.
    QStringList assumedCelsius;
};

/// Gives the columns their units and roles, and puts the rows on a grid. Times that name no zone are read in
/// `zone`, if there is one.
FileTable makeTable(FileRecords file, const QString& zone, const ImportOptions& options,
                    const FileNotes& notes, const Control& control);

} // namespace wb
