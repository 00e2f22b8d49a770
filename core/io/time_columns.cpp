#include "core/io/time_columns.h"

#include "core/io/dates.h"
#include "core/io/zones.h"
#include "core/table/column_names.h"
#include "core/table/resample.h"

#include <set>

namespace wb {
namespace {

constexpr Index kRowsJudged = 500;

/// What a column can contribute to the time.
enum class TimePart { Whole, Date, Clock, Year, Month, Day, DayOfYear, Hour, Minute, Period, None };

struct TimeCandidate {
    Index position = 0;
    TimePart part = TimePart::None;
    NumericTime numeric = NumericTime::None;
    bool isEnd = false;
    Index distinct = 0; ///< Among the first rows.
};

TimePart partNamed(const QString& words) {
    static constexpr std::pair<TimePart, QStringView> kNames[] = {
        {TimePart::Year, u" year | yr | yyyy | jahr | annee | année | año | 年 | 年份 | 年度 | fiscal year "},
        {TimePart::Month, u" month | mo | mon | mm | monat | mois | mes | 月 | 月份 "},
        {TimePart::Day, u" day | dy | dd | tag | jour | dia | 日 | day of month "},
        {TimePart::DayOfYear, u" doy | day of year | julian day "},
        {TimePart::Hour, u" hour | hr | hh | he | hour ending | hr end | hour of day | stunde | heure | hora "
                         u"| 时 | 小时 | time "},
        {TimePart::Minute, u" minute | min | mn | 分 | 分钟 "},
        {TimePart::Period, u" period | settlement period | settlementperiod | interval | trading period | "
                           u"slot | 时段 | 时点 "}};
    const auto found = std::ranges::find_if(
        kNames, [&](const auto& row) { return words.size() > 1 && row.second.contains(words); });
    return found == std::end(kNames) ? TimePart::None : found->first;
}

/// Whether the first values rise or fall by one step, as times do and readings do not.
bool stepsEvenly(const Series& values) {
    const Index count = std::min<Index>(std::ssize(values), 50);
    const double step = count > 1 ? values[1] - values[0] : 0;
    Index even = 0;
    for (Index row = 1; row < count; ++row) {
        even += std::abs(values[row] - values[row - 1] - step) < 0.02 * std::abs(step) ? 1 : 0;
    }
    return count >= 3 && 10 * even >= 8 * (count - 1);
}

void judgeTimes(const std::vector<Seconds>& times, TimeCandidate& candidate) {
    const std::set<Seconds> distinct(times.begin(), times.end());
    candidate.distinct = std::ssize(distinct);
    const bool timed =
        std::ranges::any_of(distinct, [](Seconds time) { return time != kNoTime && time % kDay != 0; });
    candidate.part = timed ? TimePart::Whole : TimePart::Date;
}

void judgeStamps(const RawColumn& column, TimeCandidate& candidate) {
    std::vector<Seconds> keys;
    Index dated = 0;
    for (const Stamp stamp :
         std::span(column.stamps).first(std::min(std::ssize(column.stamps), kRowsJudged))) {
        // Spreadsheets put a time of day on their day zero.
        const bool hasDate =
            stamp.form != Stamp::NoDate && (stamp.year < 1899 || stamp.year > 1900 || !stamp.hasClock);
        dated += hasDate ? 1 : stamp.hasClock ? -1 : 0;
        keys.push_back(((Seconds{stamp.year} * 100 + stamp.month) * 100 + stamp.day) * kDay + stamp.second);
    }
    judgeTimes(keys, candidate);
    candidate.part = dated > 0 ? candidate.part : TimePart::Clock;
}

TimeCandidate candidateOf(const RawColumn& column, Index position, bool chosen) {
    const QString words = wordsOf(column.name());
    TimeCandidate candidate{.position = position,
                            .isEnd = mentions(words, u" end | to | bis | until | stop | fin |结束|截止")};
    if (!column.stamps.empty()) {
        judgeStamps(column, candidate);
        return candidate;
    }
    const TimePart named = partNamed(words);
    // "Run time" may hold numbers of the size of years or serial dates, but they do not step evenly.
    const Meaning meaning = meaningOf(column.name());
    const bool surely = chosen || named != TimePart::None || meaning == Meaning::Calendar ||
                        mentions(words, u" date |stamp | epoch | unix | ymd | yyyymm| datum | fecha |日期");
    const bool perhaps = mentions(words, u"time | zeit| ts | dt | utc |时间") ||
                         (position == 0 && meaning == Meaning::Unknown);
    const NumericTime numeric = surely || perhaps ? numericTimeOf(column.values) : NumericTime::None;
    const bool unnamedDates = !column.heading.named && numeric == NumericTime::CompactDate;
    if (numeric != NumericTime::None && (surely || unnamedDates || stepsEvenly(column.values))) {
        candidate.numeric = numeric;
    }
    if (candidate.numeric == NumericTime::Year) {
        candidate.part = TimePart::Year;
    } else if (candidate.numeric != NumericTime::None) {
        const auto end = column.values.begin() + std::min(std::ssize(column.values), kRowsJudged);
        judgeTimes(readNumericTimes(Series(column.values.begin(), end), candidate.numeric), candidate);
    } else if (named != TimePart::Year &&
               (column.hasNumbers() || (named == TimePart::Month && !column.codes.empty()))) {
        candidate.part = named;
    }
    return candidate;
}

class TimeCandidates {
public:
    TimeCandidates(const Records& records, const TimeContext& context) {
        QStringList chosen = context.options.timeColumns;
        for (const RawColumn& column : records.columns) {
            if (assignedTo(context.roles, column.name()) == choiceOf(Role::Time).key) {
                chosen << column.name();
            }
        }
        for (const QString& name : chosen) {
            all_.push_back(
                candidateOf(records.columns[records.position(name)], records.position(name), true));
        }
        isChosen_ = !chosen.isEmpty();
        for (Index position = 0; !isChosen_ && position < std::ssize(records.columns); ++position) {
            if (!assignedTo(context.roles, records.columns[position].name())) {
                all_.push_back(candidateOf(records.columns[position], position, false));
            }
        }
        std::ranges::stable_sort(
            all_, {}, [](const TimeCandidate& one) { return std::pair(one.isEnd, -one.distinct); });
    }

    bool isChosen() const { return isChosen_; }

    const TimeCandidate* best(TimePart part) const {
        const auto found = std::ranges::find(all_, part, &TimeCandidate::part);
        return found == all_.end() ? nullptr : &*found;
    }

    /// A whole time, unless a column of dates varies more: the other is then a detail, such as when it was
    /// saved.
    const TimeCandidate* main() const {
        const TimeCandidate* whole = best(TimePart::Whole);
        const TimeCandidate* date = best(TimePart::Date);
        const bool timed = best(TimePart::Clock) || best(TimePart::Hour) || best(TimePart::Period);
        const bool detail =
            whole && date && (date->distinct > whole->distinct || (timed && whole->distinct <= 2));
        return whole && !detail ? whole : date;
    }

    /// The columns of plain numbers that are dates.
    std::vector<Index> numericDates() const {
        std::vector<Index> positions;
        for (const TimeCandidate& one : all_) {
            if (one.numeric != NumericTime::None && one.part <= TimePart::Date) {
                positions.push_back(one.position);
            }
        }
        return positions;
    }

    const TimeCandidate* endOf(const TimeCandidate& start) const {
        const auto found = std::ranges::find_if(all_, [&](const TimeCandidate& other) {
            return &other != &start && other.part == start.part && other.distinct > 1;
        });
        return found == all_.end() ? nullptr : &*found;
    }

private:
    std::vector<TimeCandidate> all_;
    bool isChosen_ = false;
};

class TimeReader {
public:
    TimeReader(Records& records, const TimeContext& context)
        : records_(records), context_(context), candidates_(records, context) {}

    void read() {
        const TimeCandidate* main = candidates_.main();
        const bool byParts = candidates_.best(TimePart::Year) && (!main || main->distinct <= 2) &&
                             (candidates_.best(TimePart::Month) || (!main && !yearIsALabel()));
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

    std::vector<Seconds> timesOf(const TimeCandidate& candidate) const {
        const RawColumn& column = records_.columns[candidate.position];
        return column.stamps.empty()
                   ? readNumericTimes(column.values, candidate.numeric)
                   : readStamps(column.stamps, records_, context_.document, context_.options.dateOrder,
                                context_.usualOrder, context_.notes);
    }

    void readMain(const TimeCandidate& main) {
        use(&main);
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
        records_.time.resize(records_.rows());
        for (Index row = 0; row < records_.rows(); ++row) {
            const auto first =
                dayNumber(partOf(year, row), dayOfYear ? 1 : partOf(month, row), partOf(day, row));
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
        } else if (const TimeCandidate* count = candidates_.best(TimePart::Hour)
                                                    ? candidates_.best(TimePart::Hour)
                                                    : candidates_.best(TimePart::Period);
                   count && (candidates_.isChosen() || datesRepeat())) {
            seconds = secondsCounted(*use(count));
        }
        if (!seconds.empty()) {
            addTimesOfDay(records_, seconds, context_.options.timezone);
        }
    }

    bool datesRepeat() const {
        const Index count = std::min(records_.rows(), kRowsJudged);
        return count <= 2 ||
               std::ssize(std::set(records_.time.begin(), records_.time.begin() + count)) < count;
    }

    /// From hours, periods of the day, HHMM or fractions of a day. What counts from one names each interval
    /// by its end, and is put at its start.
    Series secondsCounted(const RawColumn& count) {
        Series seconds = count.values;
        std::vector<double> sorted = seconds;
        std::erase_if(sorted, isMissing);
        const double least = std::ranges::min(sorted);
        // Not the very largest, which may be a slip or the extra hour of a clock change.
        const auto high = sorted.begin() + std::ssize(sorted) * 995 / 1000;
        std::ranges::nth_element(sorted, high);
        const double most = *high;
        const bool hhmm = most > 300;
        const double length = most < 1      ? kDay
                              : most <= 25  ? kHour
                              : most <= 50  ? 30 * kMinute
                              : most <= 100 ? 15 * kMinute
                                            : 5 * kMinute;
        const bool fromOne = least >= 1 && (most >= 24 || context_.document.countsHoursFromOne);
        for (double& value : seconds) {
            value = hhmm ? std::floor(value / 100) * kHour + std::fmod(value, 100) * kMinute
                         : (value - (fromOne ? 1 : 0)) * length;
        }
        if (const RawColumn* minutes =
                use(length == kHour && !hhmm ? candidates_.best(TimePart::Minute) : nullptr)) {
            const bool ending = std::ranges::find(minutes->values, 60.0) != minutes->values.end();
            const double first = ending ? std::ranges::min(minutes->values) : 0;
            for (Index row = 0; row < records_.rows(); ++row) {
                seconds[row] += (minutes->values[row] - first) * kMinute;
            }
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
    TimeCandidates candidates_;
    std::vector<Index> used_;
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
    TimeReader(records, context).read();
    if (!records.time.empty()) {
        dropRowsWithoutTime(records, context);
    }
}

} // namespace wb
