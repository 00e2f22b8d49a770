#include "core/metered/spans.h"

#include "core/stats/summary.h"

#include <QDate>

#include <algorithm>

namespace wb {
namespace {

Seconds monthsLater(const Clock& clock, Seconds time, int months) {
    const LocalTime local = clock.local(time);
    const QDate date(local.year, local.month, local.dayOfMonth);
    const bool monthEnd = date.day() == date.daysInMonth();
    const QDate later = monthEnd ? date.addDays(1).addMonths(months).addDays(-1) : date.addMonths(months);
    return clock.utcOf(clock.wall(time) + date.daysTo(later) * kDay).first;
}

std::vector<TimeSpan> spansFromPeriods(const std::vector<Seconds>& starts,
                                       const std::vector<BillPeriod>& periods) {
    std::vector<TimeSpan> spans;
    Index touching = 0;
    for (const Seconds start : starts) {
        touching += !spans.empty() && spans.back().end == start ? 1 : 0;
        const auto written = std::ranges::lower_bound(periods, start, {}, &BillPeriod::begin);
        spans.push_back({start, written != periods.end() && written->begin == start ? written->end : start});
    }
    // Bills mostly name their last day, but some name the next bill's first.
    const Seconds extra = 2 * touching >= std::ssize(starts) ? 0 : kDay;
    for (std::size_t row = 0; row < spans.size(); ++row) {
        // An end near the next start is that start: two meters' bills that begin together share one written
        // end.
        Seconds& end = spans[row].end;
        const bool meetsNext =
            row + 1 < starts.size() && 5 * std::abs(starts[row + 1] - end) <= spans[row].length();
        end = meetsNext ? starts[row + 1] : end + (spans[row].length() > 0 ? extra : 0);
    }
    return spans;
}

/// Each row reaches to its neighbour. At a gap, or the file's edge, its length is known only if the dates are
/// regular.
std::vector<TimeSpan> spansFromDates(const std::vector<Seconds>& times, const Clock& clock, bool atEnd) {
    Series gaps;
    Index months = 0;
    for (std::size_t row = 1; row < times.size(); ++row) {
        gaps.push_back(static_cast<double>(times[row] - times[row - 1]));
        months += monthsLater(clock, times[row - 1], 1) == times[row] ? 1 : 0;
    }
    const Seconds usual = gaps.empty() ? 0 : static_cast<Seconds>(median(gaps));
    const bool monthly = 4 * months > 3 * std::ssize(gaps);
    const bool regular = usual <= kDay + kHour || 4 * std::ranges::count(gaps, usual) > 3 * std::ssize(gaps);
    const int way = atEnd ? -1 : 1;
    std::vector<TimeSpan> spans;
    for (Index row = 0; row < std::ssize(times); ++row) {
        const Index neighbour = row + way;
        Seconds other =
            monthly ? monthsLater(clock, times[row], way) : times[row] + (regular ? way * usual : 0);
        if (neighbour >= 0 && neighbour < std::ssize(times) &&
            2 * std::abs(times[neighbour] - times[row]) <= 3 * usual) {
            other = times[neighbour];
        }
        spans.push_back(atEnd ? TimeSpan{other + kDay, times[row] + kDay} : TimeSpan{times[row], other});
    }
    return spans;
}

/// A file such as a list of holidays, whose rows are days however far apart they lie.
bool listsDays(const Table& table) {
    return table.step == 0 && std::ranges::all_of(table.columns, [](const Column& column) {
               return column.role == Role::DayType ||
                      std::ranges::count(column.values, 1) == std::ssize(column.values);
           });
}

std::vector<TimeSpan> ownSpans(const MeterFile& file, const std::vector<Seconds>& times, BillDate billDate) {
    const Table& table = file.table;
    const Clock clock(table.zone);
    if (!file.periods.empty()) {
        return spansFromPeriods(times, file.periods);
    }
    std::vector<TimeSpan> spans = spansFromDates(times, clock, false);
    if (listsDays(table)) {
        std::ranges::for_each(spans, [](TimeSpan& span) {
            span.end = span.start + (span.length() > 0 ? std::min(span.length(), kDay) : kDay);
        });
        return spans;
    }
    const bool bills = std::ranges::any_of(spans, [](TimeSpan span) { return span.days() > 2; });
    const bool monthEnds =
        std::ranges::all_of(times, [&](Seconds time) { return clock.local(time + kDay).dayOfMonth == 1; });
    const bool atEnd =
        billDate == BillDate::Automatic ? file.datedAtEnd || monthEnds : billDate == BillDate::End;
    return bills && atEnd ? spansFromDates(times, clock, true) : spans;
}

} // namespace

std::vector<Stepped::Piece> piecesOf(const MeterFile& file, const Column& column, const QString& zone,
                                     BillDate billDate) {
    // Among bills, a blank is another meter's row.
    const bool sparse = column.role == Role::Load && file.table.step >= kDay &&
                        20 * countPresent(column.values) < file.table.rows();
    const bool bills = file.table.step == 0 || !file.periods.empty() || sparse;
    const bool keepsBlanks = !bills || column.role == Role::DayType;
    std::vector<Seconds> times;
    Series values;
    for (Index row = 0; row < file.table.rows(); ++row) {
        if (keepsBlanks || !isMissing(column.values[row])) {
            times.push_back(file.table.time[row]);
            values.push_back(column.values[row]);
        }
    }
    // Times that name no zone are taken to be on the other file's wall clock.
    const bool oneHasZone = file.table.zone.isEmpty() != zone.isEmpty();
    const Clock clock(oneHasZone ? file.table.zone + zone : QString());
    const auto moved = [&](Seconds time) {
        return zone.isEmpty() ? clock.wall(time) : clock.utcOf(time).first;
    };
    std::vector<Stepped::Piece> pieces;
    for (const TimeSpan span : ownSpans(file, times, billDate)) {
        pieces.push_back({{moved(span.start), moved(span.end)}, values[pieces.size()]});
    }
    return pieces;
}

} // namespace wb
