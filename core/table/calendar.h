#pragma once

#include "core/base/option.h"
#include "core/table/table.h"

namespace wb {

/// `Break` is a working day outside term.
enum class DayType { Working, Weekend, Holiday, Break };
const Choices& choicesOf(DayType);

struct CalendarOptions {
    static constexpr auto group = "calendar";

    Options declare();
};

/// The day types that are known in advance: weekends, holidays and terms. Safe to share between threads.
class Calendar {
public:
    explicit Calendar(const CalendarOptions& options);

    DayType dayType(const LocalTime& time) const;
};

/// Each row's day type: that of the table's day-type column where the row has one, else the calendar's.
/// A row's type depends on no later row.
std::vector<DayType> dayTypes(const Table& table, const Calendar& calendar);

} // namespace wb
