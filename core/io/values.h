#pragma once

#include "core/io/records.h"

// From cells to readings: text among numbers, units beside them, and fill values.

namespace wb {

/// Settles each column as numbers or text. In a column of numbers, units beside them are converted to the
/// first, flags are dropped, and other text is missing. A column of yes and no is both text and 1 and 0.
void settleTextInNumbers(Records& records, const FileNotes& notes);

/// Whether the column holds the unit of each row.
bool namesUnits(const RawColumn& column);

struct UnitColumn {
    RawColumn units;
    QString target; ///< The column of numbers that it describes.
};
std::optional<UnitColumn> takeUnitColumn(Records& records, const FileNotes& notes);

/// Gives `series` the first unit that the labels of `units` name for it, and converts its other rows to that.
void applyUnits(RawColumn& series, const RawColumn& units, const std::vector<std::int32_t>& lines,
                const FileNotes& notes);

/// Blanks the `chosen` values; without any, the usual ones such as -999, except where the readings just
/// before them are of the same size. Needs sorted rows.
void blankFillValues(Records& records, const QStringList& chosen, const FileNotes& notes);

} // namespace wb
