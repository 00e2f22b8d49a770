#pragma once

#include "core/io/records.h"

namespace wb {

/// In place of a time that cannot be read.
inline constexpr Seconds kNoTime = std::numeric_limits<Seconds>::min();

/// The wall clock's reading for each stamp. Day first or month first is settled from all of them: by which
/// makes every date real, and then by which spaces them evenly. Where that fails, `usual` decides if it is
/// given, and else the user is asked. It is set to what was settled.
std::vector<Seconds> readStamps(const std::vector<Stamp>& stamps, const Records& records,
                                const Document& document, DateOrder chosen, DateOrder& usual,
                                const FileNotes& notes);

/// How a column of plain numbers tells the time.
enum class NumericTime {
    None,
    Year,
    YearMonth,
    CompactDate,
    CompactHour,
    CompactMinute,
    CompactSecond,
    Serial,
    Epoch
};

/// Judged by the size of the first values.
NumericTime numericTimeOf(const Series& values);
std::vector<Seconds> readNumericTimes(const Series& values, NumericTime form);

/// Gives every row one year, if the file takes its months from different years. Needs the file's own order.
void repairTypicalYear(Records& records, int chosenYear, const FileNotes& notes);
/// Whether the times rise, or fall, from nearly every row to the next. Only then does a row's place tell
/// anything about its time.
bool isMostlyInOrder(const std::vector<Seconds>& time);
/// Moves a midnight that has the date of the day that it ends. Needs the file's own order.
void repairMidnights(Records& records, const FileNotes& notes);
/// Drops a few rows that lie far from all others, as a mistyped year puts them. Needs sorted rows.
void dropStrayTimes(Records& records, bool wasInOrder, const FileNotes& notes);

} // namespace wb
