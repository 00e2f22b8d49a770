#pragma once

#include "core/io/records.h"

namespace wb {

/// The step of the grid that suits sorted times; zero for times that suit none, such as months or bills.
Seconds usualStep(const std::vector<Seconds>& time);

/// Makes one row of each run of sorted rows with the same time. Throws an Error if many differ in value.
void mergeRepeatedTimes(Records& records, const FileNotes& notes);

/// Gives `table` a row at every `step`. A reading between two of them counts for the later, never the
/// earlier. `lines` are those of its rows; columns that are `registers` are never summed or averaged.
void putOnGrid(Table& table, Seconds step, const std::vector<std::int32_t>& lines,
               const QStringList& registers, const FileNotes& notes, const Control& control);

} // namespace wb
