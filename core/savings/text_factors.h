#pragma once

#include "core/savings/columns.h"

// A column of words, such as a product's grade, is read as a 0/1 column for each word.

namespace wb::savings {

/// Gives each period a column for the words that only the other has, and drops text that varies in neither.
void matchTextColumns(Both<PeriodTable>& periods);

/// Makes given conditions of the text that clearly affects the baseline's energy.
void useTextThatMatters(std::vector<ColumnUse>& columns, const Table& baseline);

/// The "name=value" items, with one such as "Grade=oak" replaced by the values of the words' columns. Throws
/// an Error for a word that the readings lack.
QStringList withWordsAsColumns(const QStringList& items, const Tables& tables);

} // namespace wb::savings
