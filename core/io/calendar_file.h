#pragma once

#include "core/base/files.h"
#include "core/table/calendar.h"

namespace wb {

/// The periods of an iCalendar file, or of a table with one period a row: a date or two and, in any order,
/// perhaps a kind and a name. A period is a holiday unless it names another kind.
std::vector<CalendarPeriod> readCalendar(const Source& source);

} // namespace wb
