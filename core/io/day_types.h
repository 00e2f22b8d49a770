#pragma once

#include "core/io/records.h"

namespace wb {

/// What a value of the day-type column can mean: the values of `DayType`, then "off" (a weekend on Saturday
/// and Sunday, else a holiday) and "calendar" (whatever the calendar says).
const Choices& dayTypeMeanings();

/// The column that best says what type each day is; null if none does.
const RawColumn* findDayTypeColumn(const Records& records, const QStringList& roles);

struct DayTypeMapping {
    Series values;        ///< Numbers of `DayType`; missing where the calendar decides.
    QStringList meanings; ///< "value=meaning" for each value of the column.
};

/// Values that `chosen` does not assign are guessed from their words, or the weekdays on which they fall.
DayTypeMapping mapDayTypes(const RawColumn& column, const Records& records, const QStringList& chosen);

} // namespace wb
