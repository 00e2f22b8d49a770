#pragma once

#include "core/savings/period.h"
#include "core/table/table.h"

// What typing and pasting do to a period's table. Rows and columns are added as needed.

namespace wb::savings {

/// A table without rows to type into: with the other period's columns, or else with a drying oven's.
Table blankTableLike(const Table& other, Period period);

/// Empty text clears the cell. Throws an Error for text that is not one number.
void typeCell(Table& table, Index row, Index column, const QString& text);

/// Cells copied from a spreadsheet go in from `row` and `column`. With a line of headers, they go below the
/// last row, under the columns of the same names; a table without values takes their columns instead of its
/// own.
void pasteCells(Table& table, Index row, Index column, const QString& text);

void removeRows(Table& table, std::vector<Index> rows);
/// `column` may be one past the last, for a new one. Throws an Error if the name is empty or taken.
void nameColumn(Table& table, Index column, const QString& name);

} // namespace wb::savings
