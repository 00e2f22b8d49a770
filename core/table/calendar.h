#pragma once

#include "core/base/option.h"
#include "core/table/table.h"

namespace wb {

/// `Break` is a working day outside term.
enum class DayType { Working, Weekend, Holiday, Break };
const Choices& choicesOf(DayType);

/// `Working` overrules a weekend or holiday. Between the first and the last `Term`, working days that lie in
/// no term are breaks.
enum class PeriodKind { Holiday, Break, Term, Working };
const Choices& choicesOf(PeriodKind);

struct CalendarPeriod {
    QString first; ///< An ISO date.
    QString last;  ///< Inclusive; empty for a single day.
    PeriodKind kind = PeriodKind::Holiday;
    QString name;

    bool operator==(const CalendarPeriod&) const = default;

    void fields(auto& field) {
        field("first", first);
        field("last", last);
        field("kind", kind);
        field("name", name);
    }
};

struct CalendarOptions {
    static constexpr auto group = "calendar";

    std::vector<int> weekend{6, 7};
    bool usFederalHolidays = false;
    std::vector<CalendarPeriod> periods;

    Options declare();
};

/// The day types that are known in advance: weekends, holidays and terms. Safe to share between threads.
class Calendar {
public:
    /// Throws an Error for a period whose dates are not dates, or are out of order.
    explicit Calendar(const CalendarOptions& options);

    DayType dayType(const LocalTime& time) const;

private:
    bool inPeriod(PeriodKind kind, Index day) const;

    std::vector<int> weekend_;
    bool usFederalHolidays_;
    std::vector<std::pair<PeriodKind, Rows>> periods_; ///< In days since 1970.
    Rows termSpan_;
};

/// Each row's day type: that of the table's day-type column where the row has one, else the calendar's.
/// A row's type depends on no later row.
std::vector<DayType> dayTypes(const Table& table, const Calendar& calendar);

} // namespace wb
