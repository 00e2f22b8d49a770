#pragma once

#include "core/base/control.h"
#include "core/table/table.h"

namespace wb {

/// Whether `later` carries on the series of `table`: it has their names, and other times or the same values.
bool continuesSeries(const Table& table, const Table& later);

struct Appended {
    Table table;
    Index conflicts = 0; ///< Readings that an earlier table had already, with another value.
};

/// One table with the rows of all, at the longest of their steps and in the units of the first. Columns are
/// matched by name. Where tables overlap, the earliest in the list that has a reading wins.
Appended appendTables(std::vector<Table> tables, const Control& control = {});

/// The whole hours to add to the times of `table` for its outdoor temperature to rise in the morning of
/// `zone`. Empty where it is less than three hours off, or has no clear daily cycle.
std::optional<int> suggestShift(const Table& table, const QString& zone);

} // namespace wb
