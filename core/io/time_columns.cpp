#include "core/io/time_columns.h"

#include "core/io/time_candidates.h"
#include "core/io/time_of_day.h"
#include "core/io/zones.h"
#include "core/table/column_names.h"
#include "core/table/resample.h"

#include <algorithm>
#include <map>
#include <set>

namespace wb {
namespace {

/// Each row's year, for dates that name none: one with the leap day if they have it, and the next after
/// December.
std::vector<int> assumedYears(const std::vector<int>& months, bool hasLeapDay) {
    const auto follows = [&](int before, int after) {
        return !std::ranges::search(months, std::array{before, after}).empty();
    };
    const int firstMonth = follows(12, 1) ? months.front() : follows(1, 12) ? months.back() : 1;
    const int first = kYearOfYearlessDates + (hasLeapDay ? 3 : 0) - (firstMonth > 2 ? 1 : 0);
    std::vector<int> years(months.size());
    std::ranges::transform(months, years.begin(),
                           [&](int month) { return first + (month < firstMonth ? 1 : 0); });
    return years;
}

class TimeReader {
public:
    TimeReader(Records& records, const TimeContext& context)
        : records_(records), context_(context), used_(applyTimeSuffixes(records)),
          candidates_(records, context) {}

    void read() {
        const TimeCandidate* main = candidates_.main();
        const auto has = [this](TimePart part) { return candidates_.best(part) != nullptr; };
        const bool byParts =
            has(TimePart::Year)
                ? (!main || main->distinct <= 2) && (has(TimePart::Month) || (!main && !yearIsALabel()))
                : !main && ((has(TimePart::Month) && has(TimePart::Day)) || has(TimePart::DayOfYear));
        if (byParts) {
            readDateParts();
        } else if (main) {
            readMain(*main);
        }
        if (!records_.time.empty() && (byParts || main->part == TimePart::Date) && namesDays_) {
            addTimeOfDay();
        }
        if (records_.time.empty() && candidates_.isChosen()) {
            throw Error(
                Message::tr("The chosen time columns hold no dates. Choose others, or give %1 and %2.")
                    .arg(context_.notes.flag("start"))
                    .arg(context_.notes.flag("step")));
        }
        if (records_.time.empty()) {
            warnOfLoneParts();
        }
        if (offsets_) {
            applyOffsets(records_, *offsets_, context_.notes);
        }
        if (main && !byParts) {
            notePeriods(*main);
        }
        removeUsedColumns();
    }

private:
    const RawColumn* use(const TimeCandidate* candidate) {
        if (!candidate) {
            return nullptr;
        }
        used_.push_back(candidate->position);
        const RawColumn& column = records_.columns[candidate->position];
        if (std::ranges::any_of(column.stamps, [](Stamp stamp) { return stamp.hasOffset != 0; })) {
            offsets_ = &column.stamps;
        }
        return &column;
    }

    /// Many rows of one year, with nothing to tell them apart, are samples without times.
    bool yearIsALabel() const {
        const Series& years = records_.columns[candidates_.best(TimePart::Year)->position].values;
        const auto mayNameRows = [](const RawColumn& column) {
            return !column.labels.isEmpty() || meaningOf(column.name()) == Meaning::Identifier;
        };
        return !candidates_.isChosen() && years.size() >= 4 &&
               std::count(years.begin(), years.begin() + 4, years[0]) == 4 &&
               std::ranges::none_of(records_.columns, mayNameRows);
    }

    void warnOfLoneParts() const {
        QStringList names;
        for (const TimePart part : {TimePart::Month, TimePart::Day, TimePart::Hour, TimePart::Clock}) {
            if (const TimeCandidate* found = candidates_.best(part);
                found && records_.columns[found->position].labels.isEmpty()) {
                names << records_.columns[found->position].name();
            }
        }
        if (!names.isEmpty()) {
            context_.notes.warn(
                "no-date", Message::tr("No date can be made of %1, so the table has no times. Add a column "
                                       "of dates, or give %2 and %3.")
                               .arg(names.join(", "))
                               .arg(context_.notes.flag("start"))
                               .arg(context_.notes.flag("step")));
        }
    }

    void warnOfAssumedYear(int year) const {
        if (context_.options.typicalYear <= 0) {
            context_.notes.warn(
                "year-assumed",
                Message::tr("The dates name no year, so they are put in %1, whose weekdays may "
                            "be others. Give their year with %2.")
                    .arg(year)
                    .arg(context_.notes.flag("typical-year")));
        }
    }

    std::vector<Seconds> timesOf(const TimeCandidate& candidate) const {
        const RawColumn& column = records_.columns[candidate.position];
        return column.stamps.empty()
                   ? readNumericTimes(column.values, candidate.numeric)
                   : readStamps(column.stamps, records_, context_.document, context_.options.dateOrder,
                                context_.usualOrder, context_.notes);
    }

    void readMain(const TimeCandidate& main) {
        const std::vector<Stamp>& stamps = use(&main)->stamps;
        if (const auto dated =
                std::ranges::find_if(stamps, [](Stamp one) { return one.form != Stamp::NoDate; });
            dated != stamps.end() && dated->form != Stamp::AnyOrder && dated->year == 0) {
            warnOfAssumedYear(kYearOfYearlessDates);
        }
        records_.time = timesOf(main);
        records_.zone = main.numeric == NumericTime::Epoch ? "UTC" : "";
    }

    void readDateParts() {
        const RawColumn* year = use(candidates_.best(TimePart::Year));
        const RawColumn* month = use(candidates_.best(TimePart::Month));
        const RawColumn* day = use(month ? candidates_.best(TimePart::Day) : nullptr);
        const RawColumn* dayOfYear = use(day ? nullptr : candidates_.best(TimePart::DayOfYear));
        namesDays_ = day || dayOfYear;
        const auto partOf = [](const RawColumn* column, Index row) {
            const double value = !column ? 1 : column->values.empty() ? kMissing : column->values[row];
            const QString* name = column ? column->labelAt(row) : nullptr;
            return value >= 0 && value < 1e4 ? static_cast<int>(value)
                   : name ? static_cast<int>(parseStamp(QString(*name + " 2000").toStdString()).month)
                          : 0;
        };
        std::vector<int> months(records_.rows());
        bool hasLeapDay = false;
        for (Index row = 0; row < records_.rows(); ++row) {
            months[row] = dayOfYear ? 1 : partOf(month, row);
            hasLeapDay =
                hasLeapDay || (months[row] == 2 && partOf(day, row) == 29) || partOf(dayOfYear, row) == 366;
        }
        const std::vector<int> assumed = year ? std::vector<int>() : assumedYears(months, hasLeapDay);
        if (!assumed.empty()) {
            warnOfAssumedYear(assumed[assumed.size() / 2]);
        }
        records_.time.resize(records_.rows());
        for (Index row = 0; row < records_.rows(); ++row) {
            const auto first =
                dayNumber(year ? partOf(year, row) : assumed[row], months[row], partOf(day, row));
            const int ordinal = partOf(dayOfYear, row);
            records_.time[row] =
                first && ordinal >= 1 && ordinal <= 366 ? (*first + ordinal - 1) * kDay : kNoTime;
        }
    }

    void addTimeOfDay() {
        Series seconds;
        if (const RawColumn* clock = use(candidates_.best(TimePart::Clock))) {
            for (const Stamp stamp : clock->stamps) {
                seconds.push_back(stamp.hasClock ? stamp.second : kMissing);
            }
        } else if (candidates_.isChosen() || datesRepeat()) {
            const TimeCandidate* hour = candidates_.best(TimePart::Hour);
            const TimeCandidate* count = hour ? hour : candidates_.best(TimePart::Period);
            // A column's content tells more than its name, but only where the file covers whole days.
            Series counts = count ? periodsOfDay(records_.columns[count->position]) : Series();
            if (!counts.empty()) {
                use(count);
            } else {
                counts = hour ? Series() : takeFirst(periodsOfDay);
                counts = counts.empty() && count ? use(count)->values : counts;
            }
            seconds = counts.empty() ? counts : secondsCounted(counts);
        }
        if (!seconds.empty()) {
            carryDatesDown(seconds);
            addTimesOfDay(records_, seconds, context_.options.timezone);
        }
    }

    /// What `read` makes of the first free column of which it makes anything.
    Series takeFirst(const std::function<Series(const RawColumn&)>& read) {
        for (const Index position : candidates_.positions()) {
            if (std::ranges::count(used_, position) == 0) {
                if (Series values = read(records_.columns[position]); !values.empty()) {
                    used_.push_back(position);
                    return values;
                }
            }
        }
        return {};
    }

    /// For a date that is written only in the first row of its day, as merged cells leave it.
    void carryDatesDown(const Series& seconds) {
        std::vector<Seconds>& days = records_.time;
        if (2 * std::ranges::count(days, kNoTime) >= records_.rows()) {
            for (Index row = 1; row < records_.rows(); ++row) {
                days[row] =
                    days[row] == kNoTime && seconds[row] > seconds[row - 1] ? days[row - 1] : days[row];
            }
        }
    }

    bool datesRepeat() const {
        const Index count = std::min(records_.rows(), kRowsJudged);
        return count <= 2 ||
               std::ssize(std::set(records_.time.begin(), records_.time.begin() + count)) < count;
    }

    /// From hours, periods of the day, HHMM or fractions of a day. What counts from one names each interval
    /// by its end, and is put at its start.
    Series secondsCounted(const Series& counts) {
        Series seconds = counts;
        std::vector<double> sorted = seconds;
        std::erase_if(sorted, isMissing);
        const double least = std::ranges::min(sorted);
        // Not the very largest, which may be a slip or the extra hour of a clock change.
        const auto high = sorted.begin() + std::ssize(sorted) * 995 / 1000;
        std::ranges::nth_element(sorted, high);
        const double most = *high;
        const bool hhmm = most > 300;
        const double length = most < 1                     ? kDay
                              : most <= 25                 ? kHour
                              : most <= 50                 ? 30 * kMinute
                              : most <= 100                ? 15 * kMinute
                              : most == 143 || most == 144 ? 10 * kMinute
                                                           : 5 * kMinute;
        const bool fromOne = least >= 1 && (most >= 24 || context_.document.countsHoursFromOne);
        for (double& value : seconds) {
            value = hhmm ? std::floor(value / 100) * kHour + std::fmod(value, 100) * kMinute
                         : (value - (fromOne ? 1 : 0)) * length;
        }
        if (const RawColumn* minutes =
                use(length == kHour && !hhmm ? candidates_.best(TimePart::Minute) : nullptr)) {
            const bool ending = std::ranges::find(minutes->values, 60.0) != minutes->values.end();
            const double first = ending ? std::ranges::fold_left(minutes->values, 60.0, std::ranges::min) : 0;
            for (Index row = 0; row < records_.rows(); ++row) {
                seconds[row] += (minutes->values[row] - first) * kMinute;
            }
        } else if (length == kHour && !hhmm) {
            const Series within =
                takeFirst([&](const RawColumn& column) { return secondsWithinHours(column, counts); });
            std::ranges::transform(within, seconds, seconds.begin(), std::plus());
        }
        return seconds;
    }

    void notePeriods(const TimeCandidate& main) {
        const TimeCandidate* end = candidates_.endOf(main);
        if (!end || main.part != TimePart::Date || used_.size() > 1 || records_.rows() > 1'000'000) {
            return;
        }
        const std::vector<Seconds> ends = timesOf(*end);
        std::map<Seconds, Seconds> periods;
        for (Index row = 0; row < records_.rows(); ++row) {
            if (records_.time[row] != kNoTime && ends[row] > records_.time[row] + kDay) {
                periods.emplace(records_.time[row], ends[row]);
            }
        }
        for (const auto& [start, until] : periods) {
            context_.notes.report().periods.push_back({start, until});
        }
    }

    void removeUsedColumns() {
        QStringList names;
        for (const Index position : used_) {
            names << records_.columns[position].name();
            context_.notes.listColumn(names.back(), Role::Time, Message::tr("Holds the time."));
        }
        records_.timeHeading = names.join(' ');
        context_.notes.guess("time-columns",
                             names.isEmpty() ? Message::tr("None") : Message::verbatim(names.join(", ")));
        for (const Index position : candidates_.numericDates()) {
            if (std::ranges::count(used_, position) == 0) {
                context_.notes.listColumn(records_.columns[position].name(), Role::Ignore,
                                          Message::tr("Holds text or dates."));
                used_.push_back(position);
            }
        }
        records_.removeColumns(used_);
    }

    Records& records_;
    const TimeContext& context_;
    std::vector<Index> used_;
    TimeCandidates candidates_;
    const std::vector<Stamp>* offsets_ = nullptr;
    bool namesDays_ = true;
};

void dropRowsWithoutTime(Records& records, const TimeContext& context) {
    LineList withReadings;
    LineList others;
    for (Index row = 0; row < records.rows(); ++row) {
        if (records.time[row] == kNoTime) {
            (records.hasReading(row) ? withReadings : others).add(records.lines[row]);
        }
    }
    if (withReadings.count + others.count == 0) {
        return;
    }
    records.dropRows([&](Index row) { return records.time[row] == kNoTime; });
    const Message example =
        Message::verbatim(withReadings.count > 0 ? context.document.excerpt(withReadings.runs[0].begin) : "");
    if (records.rows() == 0 || (withReadings.count > 5 && 4 * withReadings.count > records.rows())) {
        const LineList& lines = withReadings.count > 0 ? withReadings : others;
        throw Error(
            Message::tr("The time cannot be read on lines %1, as in \"%2\". Write times like 2024-01-31 "
                        "14:00, or choose other columns with %3.")
                .arg(lines.text(3))
                .arg(context.document.excerpt(lines.runs[0].begin))
                .arg(context.notes.flag("time-columns")));
    }
    context.notes.skip("no-time",
                       Message::tr("No time can be read, so the row is skipped: \"%1\".").arg(example),
                       withReadings);
    context.notes.skip("text-row", Message::tr("Text without a time or readings, skipped."), others);
}

} // namespace

void readTimes(Records& records, const TimeContext& context) {
    if (saysNone(context.options.timeColumns)) {
        return;
    }
    numberFiscalYears(records);
    TimeReader(records, context).read();
    if (!records.time.empty()) {
        dropRowsWithoutTime(records, context);
        return;
    }
    for (const RawColumn& column : records.columns) {
        if (!column.labels.isEmpty() && !column.hasNumbers() &&
            meaningOf(column.name()) == Meaning::Calendar) {
            context.notes.warn("unread-times",
                               Message::tr("\"%1\" in \"%2\" cannot be read as a time, so the table has "
                                           "none. Write times like 2024-01-31 14:00, or give %3 and %4.")
                                   .arg(column.labels.front())
                                   .arg(column.name())
                                   .arg(context.notes.flag("start"))
                                   .arg(context.notes.flag("step")));
        }
    }
}

} // namespace wb
