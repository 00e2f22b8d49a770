#include "core/io/dates.h"

#include "core/base/parallel.h"
#include "core/io/large_list.h"
#include "core/table/stable_sort.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <ranges>
#include <set>
#include <span>

namespace wb {
namespace {

std::vector<Seconds> timesInOrder(const std::vector<Stamp>& stamps, DateOrder order) {
    constexpr Index kBlock = 1 << 17;
    std::vector<Seconds> times = largeList(stamps.size(), kNoTime);
    parallelFor((std::ssize(stamps) + kBlock - 1) / kBlock, [&](Index block) {
        Stamp date{};
        std::optional<std::int64_t> day;
        for (Index row = block * kBlock; row < std::min(std::ssize(stamps), (block + 1) * kBlock); ++row) {
            const Stamp stamp = stamps[row];
            if (stamp.day != date.day || stamp.month != date.month || stamp.year != date.year ||
                stamp.form != date.form) {
                date = stamp;
                day = stamp.form == Stamp::NoDate ? std::nullopt : dayNumber(stamp, order);
            }
            times[row] = day ? *day * kDay + stamp.second : kNoTime;
        }
    });
    return times;
}

/// The longest gap between times over the median gap.
double unevenness(std::vector<Seconds> times) {
    std::erase(times, kNoTime);
    std::ranges::sort(times);
    times.erase(std::unique(times.begin(), times.end()), times.end());
    if (times.size() < 3) {
        return 1;
    }
    std::adjacent_difference(times.begin(), times.end(), times.begin());
    std::sort(times.begin() + 1, times.end());
    return static_cast<double>(times.back()) / static_cast<double>(times[times.size() / 2]);
}

struct DateReading {
    DateOrder order;
    std::vector<Seconds> times;
    Index failures = 0;
};

/// The first row that `better` can read and `worse` cannot; the number of rows if there is none.
Index firstRowOnlyFor(const DateReading& better, const DateReading& worse) {
    Index row = 0;
    while (row < std::ssize(better.times) && (better.times[row] == kNoTime || worse.times[row] != kNoTime)) {
        ++row;
    }
    return row;
}

std::vector<Answer> answersFor(const std::vector<DateReading>& readings, Index row) {
    std::vector<Answer> answers;
    for (const DateReading& reading : readings) {
        const Choice& choice = choiceOf(reading.order);
        const Seconds time = reading.times[row];
        answers.push_back({time == kNoTime
                               ? choice.label
                               : Message::tr("%1 (%2)").arg(choice.label).arg(Clock().iso(time).left(10)),
                           "date-order", choice.key});
    }
    return answers;
}

void keepRealDates(std::vector<DateReading>& readings, const Records& records, const FileNotes& notes) {
    sortStably(readings, &DateReading::failures);
    const Index fewest = readings.front().failures;
    // A few bad dates are slips; many mean that the column mixes two orders.
    if (const Index row = firstRowOnlyFor(readings[1], readings[0]);
        row < records.rows() && 20 * fewest > readings[1].failures) {
        notes.ask(
            Message::tr("The dates on lines %1 and %2 have day and month in different orders. Export them "
                        "as year-month-day, or choose one and lose the others.")
                .arg(records.lines[firstRowOnlyFor(readings[0], readings[1])])
                .arg(records.lines[row]),
            answersFor(readings, row));
    }
    std::erase_if(readings, [&](const DateReading& reading) { return reading.failures > fewest; });
}

void keepEvenDates(std::vector<DateReading>& readings) {
    std::map<DateOrder, double> scores;
    double best = std::numeric_limits<double>::infinity();
    for (const DateReading& reading : readings) {
        best = std::min(best, scores[reading.order] = unevenness(reading.times));
    }
    std::erase_if(readings, [&](const DateReading& reading) { return scores[reading.order] > 10 * best; });
}

/// The days of one month, written 13/01/24, are as even when read as the years from 2013 on.
void dropYearsThatAreDays(std::vector<DateReading>& readings) {
    const auto span = [](const DateReading& reading) {
        auto times = reading.times | std::views::filter([](Seconds time) { return time != kNoTime; });
        return times.empty() ? 0 : std::ranges::max(times) - std::ranges::min(times);
    };
    if (readings.back().order == DateOrder::YearFirst &&
        span(readings.back()) > 100 * span(readings.front())) {
        readings.pop_back();
    }
}

std::optional<Seconds> compactTime(std::int64_t digits) {
    const auto part = [&](std::int64_t below, int size) { return static_cast<int>(digits / below % size); };
    const auto day = dayNumber(part(10'000'000'000, 10'000), part(100'000'000, 100), part(1'000'000, 100));
    if (!day || part(10'000, 100) > 24 || part(100, 100) > 59 || part(1, 100) > 59) {
        return std::nullopt;
    }
    return *day * kDay + part(10'000, 100) * kHour + part(100, 100) * kMinute + part(1, 100);
}

std::optional<Seconds> numericTime(double value, NumericTime form) {
    using enum NumericTime;
    if (form == Serial) {
        return value >= 10'000 && value < 80'000 ? std::optional(std::llround((value - 25569) * kDay))
                                                 : std::nullopt;
    }
    if (form == Epoch) {
        const double seconds = value / (value > 1e17 ? 1e9 : value > 1e14 ? 1e6 : value > 1e11 ? 1e3 : 1);
        return seconds >= 1e8 && seconds < 5e9 ? std::optional(std::llround(seconds)) : std::nullopt;
    }
    const int size = 2 + 2 * static_cast<int>(form); // Each form in the list has two digits more.
    if (value != std::floor(value) || value < std::pow(10, size - 1) || value >= std::pow(10, size)) {
        return std::nullopt;
    }
    const auto padded = static_cast<std::int64_t>(value * std::pow(10, 14 - size));
    return compactTime(padded + (form == Year ? 101'000'000 : form == YearMonth ? 1'000'000 : 0));
}

} // namespace

std::vector<Seconds> readStamps(const std::vector<Stamp>& stamps, const Records& records,
                                const Document& document, DateOrder chosen, DateOrder& usual,
                                const FileNotes& notes) {
    const auto open = std::ranges::find_if(stamps, [](Stamp stamp) { return stamp.form > Stamp::Settled; });
    if (open == stamps.end() || chosen != DateOrder::Automatic) {
        usual = chosen != DateOrder::Automatic ? chosen : usual;
        return timesInOrder(stamps, chosen);
    }
    std::vector<DateReading> readings;
    for (const DateOrder order : {DateOrder::DayFirst, DateOrder::MonthFirst, DateOrder::YearFirst}) {
        if (order != DateOrder::YearFirst || open->form == Stamp::AnyOrder) {
            readings.push_back({order, timesInOrder(stamps, order)});
            for (Index row = 0; row < std::ssize(stamps); ++row) {
                readings.back().failures +=
                    stamps[row].form > Stamp::Settled && readings.back().times[row] == kNoTime ? 1 : 0;
            }
        }
    }
    keepRealDates(readings, records, notes);
    if (readings.size() > 1) {
        keepEvenDates(readings);
        dropYearsThatAreDays(readings);
    }
    const auto differs = [&](const DateReading& reading) { return reading.times != readings.front().times; };
    const auto other = std::ranges::find_if(readings, differs);
    // Nobody writes month.day.year with dots.
    const DateOrder preferred = open->dotted ? DateOrder::DayFirst : usual;
    auto settled = other == readings.end() ? readings.begin()
                                           : std::ranges::find(readings, preferred, &DateReading::order);
    if (settled == readings.end()) {
        const Index row =
            std::ranges::mismatch(readings.front().times, other->times).in2 - other->times.begin();
        notes.ask(Message::tr("The dates may have the day first or the month first, as on line %1: \"%2\".")
                      .arg(records.lines[row])
                      .arg(document.excerpt(records.lines[row])),
                  answersFor(readings, row));
    }
    if (readings.size() == 1 || other != readings.end()) {
        usual = settled->order;
        notes.guess("date-order", choiceOf(usual).label);
    }
    return std::move(settled->times);
}

NumericTime numericTimeOf(const Series& values) {
    using enum NumericTime;
    const std::span first = std::span(values).first(std::min<std::size_t>(values.size(), 200));
    const auto present = std::ranges::count_if(first, [](double value) { return !isMissing(value); });
    for (const NumericTime form :
         {Year, CompactDate, YearMonth, CompactHour, CompactMinute, CompactSecond, Serial, Epoch}) {
        const auto fits = [&](double value) { return !isMissing(value) && numericTime(value, form); };
        if (present > 0 && 10 * std::ranges::count_if(first, fits) >= 9 * present) {
            return form;
        }
    }
    return None;
}

std::vector<Seconds> readNumericTimes(const Series& values, NumericTime form) {
    std::vector<Seconds> times(values.size());
    std::ranges::transform(values, times.begin(), [&](double value) {
        return isMissing(value) ? kNoTime : numericTime(value, form).value_or(kNoTime);
    });
    return times;
}

void repairTypicalYear(Records& records, int chosenYear, const FileNotes& notes) {
    std::vector<Seconds>& time = records.time;
    if (chosenYear == 0 || time.empty() || time.size() > 366 * 24 * 60) {
        return;
    }
    // Runs of rows between jumps, each of which must go to about the same date in another year.
    const Clock clock;
    std::vector<Index> starts{0};
    for (Index row = 1; row < records.rows(); ++row) {
        const double years = static_cast<double>(time[row] - time[row - 1]) / (365.2425 * kDay);
        if (std::abs(years) > 0.9) {
            if (std::abs(years - std::round(years)) > 0.012 || row - starts.back() < 27) {
                return;
            }
            starts.push_back(row);
        }
    }
    starts.push_back(records.rows());
    const auto yearOfRun = [&](Index run) {
        return clock.local(time[(starts[run] + starts[run + 1]) / 2]).year;
    };
    Seconds covered = 0;
    for (Index run = 0; run + 1 < std::ssize(starts); ++run) {
        covered += std::abs(time[starts[run + 1] - 1] - time[starts[run]]);
    }
    if (chosenYear < 0 &&
        (starts.size() < 4 || covered > 366 * kDay || starts.back() - starts.end()[-2] < 27)) {
        return;
    }
    const auto isLeapDay = [&](Seconds one) {
        const LocalTime local = clock.local(one);
        return local.month == 2 && local.dayOfMonth == 29;
    };
    // Among hours, its midnight alone is the end of the 28th.
    const bool daily = std::ranges::all_of(time, [](Seconds one) { return one % kDay == 0; });
    const bool hasLeapDay =
        std::ranges::any_of(time, [&](Seconds one) { return isLeapDay(one) && (daily || one % kDay != 0); });
    int year = chosenYear > 0 ? chosenYear : yearOfRun(0);
    while (chosenYear < 0 && dayNumber(year, 2, 29).has_value() != hasLeapDay && year > kFirstYear) {
        --year;
    }
    for (Index run = 0; run + 1 < std::ssize(starts); ++run) {
        const int written = yearOfRun(run);
        for (Index row = starts[run]; row < starts[run + 1]; ++row) {
            const LocalTime local = clock.local(time[row]);
            const auto month = dayNumber(year + local.year - written, local.month, 1);
            if (!month) {
                throw Error(Message::tr("%1 must be a year from %2 to %3.")
                                .arg(notes.flag("typical-year"))
                                .arg(kFirstYear)
                                .arg(kLastYear));
            }
            const Seconds moved = (*month + local.dayOfMonth - 1) * kDay + local.secondOfDay;
            time[row] = hasLeapDay && isLeapDay(time[row]) && !isLeapDay(moved) ? kNoTime : moved;
        }
    }
    notes.skip("leap-day", Message::tr("The typical year has no 29 February, so the row is skipped."),
               records.dropRows([&](Index row) { return time[row] == kNoTime; }));
    notes.guess("typical-year", Message::verbatim(QString::number(year)));
    notes.warn("typical-year",
               Message::tr("Read as a typical year: every month is put in %1. To keep the years as "
                           "written, use %2 0.")
                   .arg(year)
                   .arg(notes.flag("typical-year")));
}

bool isMostlyInOrder(const std::vector<Seconds>& time) {
    Index rises = 0;
    Index falls = 0;
    for (std::size_t row = 1; row < time.size(); ++row) {
        rises += time[row] > time[row - 1] ? 1 : 0;
        falls += time[row] < time[row - 1] ? 1 : 0;
    }
    return std::min(rises, falls) <= 1 + (rises + falls) / 10;
}

void repairMidnights(Records& records, const FileNotes& notes) {
    std::vector<Seconds>& time = records.time;
    LineList moved;
    for (Index row = 2; row < records.rows(); ++row) {
        const Seconds step = time[row - 1] - time[row - 2];
        if (time[row] + kDay == time[row - 1] + step && step > 0 && step <= kHour && time[row] % kDay == 0 &&
            (row + 1 == records.rows() || time[row + 1] != time[row] + step)) {
            time[row] += kDay;
            moved.add(records.lines[row]);
        }
    }
    notes.skip("midnight",
               Message::tr("Midnight has the date of the day that it ends, so it is read as 24:00."), moved);
}

void dropStrayTimes(Records& records, bool wasInOrder, const FileNotes& notes) {
    const std::vector<Seconds>& time = records.time;
    const Index rows = records.rows();
    const Index few = std::max<Index>(rows >= 200 ? 96 : 2, rows / 1000);
    if (rows < 8) {
        return;
    }
    const Seconds typicalGap = (time[rows * 3 / 4] - time[rows / 4]) / (rows / 2);
    const auto edges = std::ranges::minmax(records.lines);
    // Rows beyond a long gap are strays if they are few, unless the file itself has them at its edge.
    const auto isStray = [&](Index gapAfter, Index outer) {
        const Seconds gap = time[gapAfter + 1] - time[gapAfter];
        if (gap < std::max(30 * kDay, 100 * typicalGap) || typicalGap > 40 * kDay) {
            return false;
        }
        const auto strays = outer < gapAfter + 1 ? std::span(records.lines).first(gapAfter + 1)
                                                 : std::span(records.lines).subspan(gapAfter + 1);
        const std::set<std::int32_t> lines(strays.begin(), strays.end());
        return std::ssize(lines) <= std::max<Index>(2, rows / 1000) &&
               (gap > 300 * kDay || (wasInOrder && !lines.contains(edges.min) && !lines.contains(edges.max)));
    };
    Rows kept{0, rows};
    for (Index count = 1; count <= std::min(few, rows / 4); ++count) {
        kept.begin = isStray(count - 1, 0) ? count : kept.begin;
        kept.end = isStray(rows - count - 1, rows) ? rows - count : kept.end;
    }
    if (kept.size() < rows) {
        const Message reason =
            Message::tr("The time is far outside the rest, %1 to %2, so the row is skipped. Check its year.")
                .arg(Clock().iso(time[kept.begin]).left(10))
                .arg(Clock().iso(time[kept.end - 1]).left(10));
        notes.skip("stray-time", reason, records.dropRows([&](Index row) { return !kept.contains(row); }));
    }
}

} // namespace wb
