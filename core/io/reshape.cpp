#include "core/io/reshape.h"

#include "core/io/dates.h"
#include "core/io/time_of_day.h"
#include "core/io/values.h"
#include "core/io/zones.h"
#include "core/table/column_names.h"
#include "core/table/limits.h"
#include "core/table/stable_sort.h"
#include "core/table/units.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <map>
#include <numeric>

namespace wb {
namespace {

constexpr std::size_t kFewestPeriods = 20;

/// The text columns that tell the rows apart: as few as will do, preferring names to codes.
std::vector<const RawColumn*> namingColumns(const Records& records, const std::vector<Index>& timed) {
    std::vector<const RawColumn*> candidates;
    for (Index index = 0; index < std::ssize(records.columns); ++index) {
        if (!std::ranges::binary_search(timed, index) && !namesUnits(records.columns[index])) {
            candidates.push_back(&records.columns[index]);
        }
    }
    sortStably(candidates, [](const RawColumn* column) {
        return column->hasNumbers() || mentions(wordsOf(column->name()), u" code | id |代码");
    });
    std::vector<const RawColumn*> chosen;
    QStringList names(records.rows());
    qsizetype distinct = records.rows() == 1 ? 0 : 1;
    for (const RawColumn* column : candidates) {
        QStringList longer = names;
        for (Index row = 0; row < records.rows(); ++row) {
            longer[row] += u'\n' + column->textAt(row);
        }
        if (const qsizetype count = QSet(longer.begin(), longer.end()).size(); count > distinct) {
            chosen.push_back(column);
            names = longer;
            distinct = count;
        }
    }
    return chosen;
}

/// A heading that may be one of a run across the day: T0015, 00:15, "00:00-00:15", H1, kW_96, 7.
struct PeriodHeading {
    Index position = 0;
    QString pattern; ///< The heading without its digits.
    int number = 0;
    std::optional<Seconds> clock;
};

std::vector<PeriodHeading> longestRunOfPeriods(const Records& records) {
    static const QRegularExpression digits(R"(\d{1,2}:\d\d(?::\d\d)?(?: ?[AaPp][Mm])?|\d{1,4})");
    std::map<QString, std::vector<PeriodHeading>> runs;
    for (Index position = 0; position < std::ssize(records.columns); ++position) {
        const RawColumn& column = records.columns[position];
        const QRegularExpressionMatch match = digits.match(column.name());
        if (match.hasMatch() && column.heading.named && !column.values.empty()) {
            PeriodHeading heading{position, QString(column.name()).remove(digits), match.captured().toInt()};
            if (const Stamp stamp = parseStamp(match.captured().toStdString()); stamp.hasClock) {
                heading.clock = Seconds{stamp.second};
            }
            runs[heading.pattern].push_back(heading);
        }
    }
    const auto longest =
        std::ranges::max_element(runs, {}, [](const auto& run) { return run.second.size(); });
    return longest == runs.end() ? std::vector<PeriodHeading>() : longest->second;
}

/// Seconds from midnight for headings that count the day's periods from 0 or 1; empty if they do not.
Series secondsOfCountedPeriods(const std::vector<PeriodHeading>& run, bool chosen) {
    const Index count = std::ssize(run);
    const Index perDay = count % 25 == 0 ? count / 25 * 24 : count;
    const auto [least, most] = std::ranges::minmax(run, {}, &PeriodHeading::number);
    // "Meter 1" to "Meter 24" are not the hours of a day.
    const bool likely = perDay % 24 == 0 && meaningOf(run[0].pattern) != Meaning::Identifier;
    Series seconds;
    if ((chosen || likely) && kDay % perDay == 0 && least.number <= 1 &&
        most.number == least.number + count - 1) {
        for (const PeriodHeading& heading : run) {
            const Seconds second = (heading.number - least.number) * (kDay / perDay);
            seconds.push_back(static_cast<double>(second));
        }
    }
    return seconds;
}

/// Likewise for headings that tell the time, of which a few may be absent.
Series secondsOfClockPeriods(const std::vector<PeriodHeading>& run, bool chosen) {
    Series seconds;
    Seconds step = kDay;
    for (const PeriodHeading& heading : run) {
        const Seconds second =
            heading.clock.value_or(heading.number / 100 * kHour + heading.number % 100 * kMinute);
        seconds.push_back(static_cast<double>(second));
        step = std::gcd(step, second);
    }
    if (seconds.back() == 0 && seconds.front() == static_cast<double>(step)) {
        seconds.back() = kDay;
    }
    const bool coversDay =
        step >= 5 * kMinute && 10 * std::ssize(run) * step >= 9 * kDay && std::ranges::max(seconds) <= kDay;
    return chosen || run[0].clock || coversDay ? seconds : Series();
}

Series secondsOfPeriods(const std::vector<PeriodHeading>& run, bool chosen) {
    if (run.size() < (chosen ? 2 : kFewestPeriods)) {
        return {};
    }
    const Series counted = run[0].clock ? Series() : secondsOfCountedPeriods(run, chosen);
    return counted.empty() ? secondsOfClockPeriods(run, chosen) : counted;
}

QString nameOfUnfolded(const std::vector<PeriodHeading>& run) {
    const QString unit = unitInName(QString(run[0].pattern).replace(u'_', u' ').trimmed());
    return unit.isEmpty() ? "Value" : "Value (" + unit + u')';
}

} // namespace

bool mayHaveShape(const FileOptions& options, TableShape shape) {
    return options.shape == shape || options.shape == TableShape::Automatic;
}

bool lacksShape(const FileOptions& options, TableShape shape, const Message& cause) {
    if (options.shape == shape) {
        throw Error(Message::tr("The table does not have the shape \"%1\": %2")
                        .arg(choiceOf(shape).label)
                        .arg(cause));
    }
    return false;
}

bool transposeTimeAcross(Records& records, const TimeContext& context) {
    if (!mayHaveShape(context.options, TableShape::TimeAcross)) {
        return false;
    }
    std::vector<Index> timed;
    std::vector<Stamp> stamps;
    const bool isFiscal = 2 * std::ranges::count_if(records.columns,
                                                    [](const RawColumn& column) {
                                                        return fiscalYearIn(column.name()).has_value();
                                                    }) >
                          std::ssize(records.columns);
    for (Index position = 0; position < std::ssize(records.columns); ++position) {
        const QString& name = records.columns[position].name();
        const std::optional<int> year = isFiscal ? fiscalYearIn(name) : yearInHeading(name);
        const Stamp stamp = parseStamp((year ? QString::number(*year) + "-01" : name).toStdString());
        if (stamp.form != Stamp::NoDate && !records.columns[position].values.empty()) {
            timed.push_back(position);
            stamps.push_back(stamp);
        }
    }
    const RawColumn& first = records.columns.front();
    const bool clocksDown =
        !first.stamps.empty() && first.stamps[0].hasClock && first.stamps[0].form == Stamp::NoDate;
    const bool timesDown = clocksDown || !periodsOfDay(first).empty();
    const bool hasOwnTimes =
        !first.stamps.empty() && !clocksDown && context.options.shape == TableShape::Automatic;
    if (timed.size() < 3 || 2 * timed.size() < records.columns.size() || hasOwnTimes) {
        return lacksShape(context.options, TableShape::TimeAcross,
                          Message::tr("its header has no years or dates."));
    }
    const auto hasNumber = [&](Index row) {
        return std::ranges::any_of(
            timed, [&](Index position) { return !isMissing(records.columns[position].values[row]); });
    };
    context.notes.skip("text-row", Message::tr("Text without readings, skipped."),
                       records.dropRows([&](Index row) { return !hasNumber(row); }));
    requireWithinLimits(std::ssize(timed), records.rows());
    settleTextInNumbers(records, context.notes);

    Records turned{.lines = std::vector<std::int32_t>(timed.size(), context.headerLine)};
    turned.time = readStamps(stamps, turned, context.document, context.options.dateOrder, context.usualOrder,
                             context.notes);
    const std::vector<const RawColumn*> naming = namingColumns(records, timed);
    const auto units = std::ranges::find_if(records.columns, namesUnits);
    QSet<QString> taken;
    for (Index row = 0; row < records.rows(); ++row) {
        QStringList parts;
        for (const RawColumn* column : naming) {
            parts << column->textAt(row);
        }
        parts.removeAll(QString());
        if (const Stamp clock = clocksDown ? records.columns.front().stamps[row] : Stamp{}; clock.hasClock) {
            const auto second = static_cast<int>(clock.second);
            parts = {QString::asprintf("%02d:%02d", second / 3600, second / 60 % 60)};
        }
        RawColumn& series = turned.columns.emplace_back();
        series.heading.name = unusedName(parts.isEmpty() ? "Value" : parts.join(" - "),
                                         [&](const QString& name) { return taken.contains(name); });
        series.heading.unit = units == records.columns.end() ? QString() : units->textAt(row);
        taken.insert(series.name());
        for (const Index position : timed) {
            const Series& values = records.columns[position].values;
            series.values.push_back(values.empty() ? kMissing : values[row]);
        }
    }
    records = std::move(turned);
    context.notes.skip("no-time", Message::tr("A heading is no real date, so its column is skipped."),
                       records.dropRows([&](Index row) { return records.time[row] == kNoTime; }));
    if (timesDown) {
        unfoldDayRows(records, context.options, context.notes);
    }
    return true;
}

bool unfoldDayRows(Records& records, const FileOptions& options, const FileNotes& notes) {
    const bool chosen = options.shape == TableShape::DayRows;
    if (!mayHaveShape(options, TableShape::DayRows) || (!chosen && records.columns.size() < kFewestPeriods)) {
        return false;
    }
    const std::vector<PeriodHeading> run = longestRunOfPeriods(records);
    const Series seconds = secondsOfPeriods(run, chosen);
    if (seconds.empty() ||
        !std::ranges::all_of(records.time, [](Seconds time) { return time % kDay == 0; })) {
        return lacksShape(
            options, TableShape::DayRows,
            Message::tr("it needs a date in each row, and a column for each period of the day."));
    }
    requireWithinLimits(records.rows() * std::ssize(run), std::ssize(records.columns) - std::ssize(run) + 1);
    RawColumn unfolded{{nameOfUnfolded(run), records.columns[run[0].position].heading.unit}};
    std::vector<Index> sourceRows;
    Series secondOfRow;
    for (Index row = 0; row < records.rows(); ++row) {
        for (Index period = 0; period < std::ssize(run); ++period) {
            const Series& values = records.columns[run[period].position].values;
            const double value = values.empty() ? kMissing : values[row];
            // With columns for 25 hours, a short day leaves the last two blank.
            const bool spare = run.size() % 25 == 0 && seconds[period] >= kDay - kHour && isMissing(value);
            if (!spare) {
                unfolded.values.push_back(value);
                sourceRows.push_back(row);
                secondOfRow.push_back(seconds[period]);
            }
        }
    }
    // A day's total or peak would tell its early rows about its later ones.
    std::vector<Index> removed;
    for (Index position = 0; position < std::ssize(records.columns); ++position) {
        const RawColumn& column = records.columns[position];
        const Meaning meaning = meaningOf(column.name());
        const bool isPeriod = std::ranges::find(run, position, &PeriodHeading::position) != run.end();
        const bool daily = column.hasNumbers() && meaning != Meaning::Identifier &&
                           meaning != Meaning::DayType && !options.meterColumns.contains(column.name());
        if (daily && !isPeriod) {
            notes.listColumn(column.name(), Role::Ignore, Message::tr("A figure for the whole day."));
            notes.warn(
                "daily-column",
                Message::tr("\"%1\" is a figure for the whole day, and is left out.").arg(column.name()));
        }
        if (daily || isPeriod) {
            removed.push_back(position);
        }
    }
    records.removeColumns(removed);
    records.take(sourceRows);
    unfolded.heading.name = unusedName(unfolded.name(), [&](const QString& name) {
        return std::ranges::count(records.columns, name, &RawColumn::name) > 0;
    });
    records.columns.push_back(std::move(unfolded));
    addTimesOfDay(records, secondOfRow, options.timezone);
    records.dropRows([&](Index row) { return records.time[row] == kNoTime; });
    return true;
}

} // namespace wb
