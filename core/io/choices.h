#pragma once

#include "core/io/import_options.h"
#include "core/io/import_report.h"

// The user's choices about columns, which overrule the guesses.

namespace wb {

/// Applies the chosen units, roles and loads to those of the columns that `table` has.
void applyChoices(Table& table, const ImportOptions& options);

/// Converts units, puts the loads in their chosen order, and adds `columns`, one for each of the table's, to
/// the report. Throws an Error for a choice that names no column or cannot be met.
void finishTable(Table& table, std::vector<ColumnReport> columns, const ImportOptions& options,
                 ImportReport& report);

// Edits, as the page makes them. `columns` are those of the latest report.

void chooseRole(ImportOptions& options, const QString& column, Role role);
void chooseRegister(ImportOptions& options, const std::vector<ColumnReport>& columns, const QString& column,
                    bool isRegister);
/// Drops the choices about a file's columns, for when it is removed or another of its sheets is read.
void forgetColumnsOf(ImportOptions& options, const std::vector<ColumnReport>& columns, std::size_t file);
void applyAnswer(ImportOptions& options, std::size_t file, const Answer& answer);

} // namespace wb
