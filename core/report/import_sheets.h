#pragma once

#include "core/io/import_report.h"
#include "core/report/sheet.h"

namespace wb {

/// "8,760 rows of 1 h, from … to …. Loads: 3. Weather columns: 6."
Message importSummary(const Table& table);

/// The file's first lines as they are; those with something skipped or repaired have a swatch.
Sheet rawLinesSheet(const FileReport& file);
/// The table's first rows, after blank ones for the lines above them in `file`, unless those fill the view.
Sheet parsedRowsSheet(const Table& table, const FileReport& file);
Sheet skippedSheet(const ImportReport& report);
/// Each column's role and unit, and the reason for its role.
Sheet columnsSheet(const ImportReport& report);
/// What was settled for each file, beside the flag that overrules it.
Sheet guessesSheet(const ImportReport& report);

/// The first loads and the outdoor temperature, on axes that leave out wild values.
Chart importChart(const Table& table);

} // namespace wb
