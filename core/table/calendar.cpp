#include "core/table/calendar.h"

#include <algorithm>
#include <chrono>

namespace wb {
namespace {

/// The holidays of 5 U.S.C. 6103. One that falls on a weekend is also observed on the nearest weekday.
bool isUsFederalHoliday(Index day) {
    using namespace std::chrono;
    const sys_days today{days(day)};
    const auto hasFixedHoliday = [](const year_month_day& date) {
        const month_day when = date.month() / date.day();
        return when == January / 1 || when == July / 4 || when == November / 11 || when == December / 25 ||
               (when == June / 19 && date.year() >= 2021y);
    };
    if (hasFixedHoliday(today) || (weekday(today) == Friday && hasFixedHoliday(today + days(1))) ||
        (weekday(today) == Monday && hasFixedHoliday(today - days(1)))) {
        return true;
    }
    const year thisYear = year_month_day(today).year();
    const std::array<sys_days, 6> moving{thisYear / January / Monday[3], thisYear / February / Monday[3],
                                         thisYear / May / Monday[last],  thisYear / September / Monday[1],
                                         thisYear / October / Monday[2], thisYear / November / Thursday[4]};
    return std::ranges::find(moving, today) != moving.end();
}

Index dayOfDate(const QString& date) {
    const Clock clock;
    const std::optional<Seconds> midnight = clock.parse(date);
    if (!midnight) {
        throw Error(Message::tr("The calendar's \"%1\" is not a date. Write it as 2021-12-24.").arg(date));
    }
    return clock.local(*midnight).day;
}

} // namespace

const Choices& choicesOf(DayType) {
    static const Choices choices{{"working", Message::tr("Working day")},
                                 {"weekend", Message::tr("Weekend")},
                                 {"holiday", Message::tr("Holiday")},
                                 {"break", Message::tr("Term break")}};
    return choices;
}

const Choices& choicesOf(PeriodKind) {
    static const Choices choices{{"holiday", Message::tr("Holiday")},
                                 {"break", Message::tr("Term break")},
                                 {"term", Message::tr("Term")},
                                 {"working", Message::tr("Working day")}};
    return choices;
}

Options CalendarOptions::declare() {
    return {Option::integers("weekend", weekend, 1, 7)
                .titled(Message::tr("Weekend days"), Message::tr("1 is Monday, 7 is Sunday.")),
            Option::flag("us-holidays", usFederalHolidays)
                .titled(Message::tr("US federal holidays"),
                        Message::tr("Count the federal holidays, and the weekdays they are observed on.")),
            Option::structured("periods", periods)
                .titled(Message::tr("Holidays and terms"),
                        Message::tr("A list of periods, each with first, last, kind and name."))};
}

Calendar::Calendar(const CalendarOptions& options)
    : weekend_(options.weekend), usFederalHolidays_(options.usFederalHolidays) {
    for (const CalendarPeriod& period : options.periods) {
        const Rows days{dayOfDate(period.first),
                        dayOfDate(period.last.isEmpty() ? period.first : period.last) + 1};
        if (days.size() < 1) {
            throw Error(Message::tr("The calendar's period from %1 to %2 ends before it starts.")
                            .arg(period.first)
                            .arg(period.last));
        }
        periods_.emplace_back(period.kind, days);
        if (period.kind == PeriodKind::Term) {
            termSpan_ = termSpan_.size() == 0
                            ? days
                            : Rows{std::min(termSpan_.begin, days.begin), std::max(termSpan_.end, days.end)};
        }
    }
}

bool Calendar::inPeriod(PeriodKind kind, Index day) const {
    return std::ranges::any_of(
        periods_, [&](const auto& period) { return period.first == kind && period.second.contains(day); });
}

DayType Calendar::dayType(const LocalTime& time) const {
    if (inPeriod(PeriodKind::Working, time.day)) {
        return DayType::Working;
    }
    if (inPeriod(PeriodKind::Holiday, time.day) || (usFederalHolidays_ && isUsFederalHoliday(time.day))) {
        return DayType::Holiday;
    }
    if (std::ranges::find(weekend_, time.weekday) != weekend_.end()) {
        return DayType::Weekend;
    }
    const bool betweenTerms = termSpan_.contains(time.day) && !inPeriod(PeriodKind::Term, time.day);
    return betweenTerms || inPeriod(PeriodKind::Break, time.day) ? DayType::Break : DayType::Working;
}

std::vector<DayType> dayTypes(const Table& table, const Calendar& calendar) {
    const QStringList names = table.names(Role::DayType);
    const Series* given = names.isEmpty() ? nullptr : &table.column(names.front()).values;
    const Clock clock(table.zone);
    std::vector<DayType> types(table.time.size());
    std::optional<Index> day;
    DayType ofDay = DayType::Working;
    for (Index row = 0; row < std::ssize(types); ++row) {
        if (const LocalTime time = clock.local(table.time[row]); time.day != day) {
            day = time.day;
            ofDay = calendar.dayType(time);
        }
        if (given != nullptr && (*given)[row] >= 0 && (*given)[row] <= static_cast<int>(DayType::Break)) {
            ofDay = static_cast<DayType>((*given)[row]);
        }
        types[row] = ofDay;
    }
    return types;
}

} // namespace wb
