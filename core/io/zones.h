#pragma once

#include "core/io/records.h"

// Finding a file's time zone, and turning its wall-clock times into UTC without losing a reading.

namespace wb {

/// "UTC" or "UTC+08:00".
QString fixedZone(Seconds offset);
/// A zone with daylight saving whose winter offset is `offset`; a fixed one if none is known.
QString zoneWithStandardOffset(Seconds offset);

/// Turns the wall-clock times into UTC by the offsets in `stamps`, in a zone that has just those offsets.
void applyOffsets(Records& records, const std::vector<Stamp>& stamps, const FileNotes& notes);

/// Adds to each row's midnight; a missing time of day leaves the row without a time. Where a day has 23 or 25
/// hours of periods, they are time elapsed, in `chosenZone` or a zone whose clock changes on that day.
void addTimesOfDay(Records& records, const Series& seconds, const QString& chosenZone);

/// From a column's name such as "Time (CET/CEST)" or "time_utc"; empty if it states none.
QString zoneInHeading(const QString& heading);

/// A zone whose clock changes explain an hour that the sorted wall-clock times skip or repeat; empty if none.
QString zoneOfClockChanges(const Records& records, Seconds step);

/// Turns sorted wall-clock times into UTC. The second reading of a repeated hour goes after the first. A file
/// with readings in an hour that the clock skips is on standard time all year, and gets a fixed zone.
void adoptZone(Records& records, const QString& zone, const FileNotes& notes, const Control& control);

/// Leaves the records without a zone.
void revertToWallClock(Records& records);

/// Readings every few hours by the wall clock are unevenly spaced across its changes. They go back to the
/// wall clock, as daily rows do.
void keepWallClockGrid(Records& records, Seconds step);

} // namespace wb
