#pragma once

#include "core/io/document.h"

namespace wb {

/// How a column's cells are read. In a `Number` column, cells that are not numbers are kept as text.
enum class CellKind { Number, Time, Interval, Text };

struct ColumnHeading {
    QString name;
    QString unit; ///< From a row of units, or a legend above the table.
    CellKind kind = CellKind::Number;
    bool named = true; ///< False if the file leaves the name blank.
};

/// Where the table lies in a document, and how its lines are split.
struct Structure {
    char separator = ',';
    std::vector<ColumnHeading> columns;
    Index firstDataLine = 1;
    std::string_view body; ///< From that line on.
};

/// Works from the first lines alone.
Structure findStructure(const Document& document, const FileOptions& options, const FileNotes& notes);

/// The year in a heading such as 1990, "1990 [YR1990]", FY1990 or 1990年.
std::optional<int> yearInHeading(const QString& heading);

} // namespace wb
