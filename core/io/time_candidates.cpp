#include "core/io/time_candidates.h"

#include "core/table/column_names.h"
#include "core/table/stable_sort.h"

#include <algorithm>
#include <set>
#include <span>

namespace wb {
namespace {

TimePart partNamed(const QString& words) {
    static constexpr std::pair<TimePart, QStringView> kNames[] = {
        {TimePart::Year, u" year | yr | yyyy | jahr | annee | année | año | 年 | 年份 | 年度 | fiscal year | "
                         u"financial year | fy | 财年 "},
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

/// A column named "min" or "mm" may hold readings rather than minutes or months.
bool valuesFit(TimePart part, const Series& values) {
    const double most = part == TimePart::Month    ? 12
                        : part == TimePart::Day    ? 31
                        : part == TimePart::Minute ? 60
                                                   : 0;
    const std::span first = std::span(values).first(std::min(std::ssize(values), kRowsJudged));
    const auto misfits = std::ranges::count_if(
        first, [&](double value) { return value < 0 || value > most || value > std::floor(value); });
    return most == 0 || 10 * misfits <= std::ssize(first);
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
    // Dates repeat where a day has several rows.
    const bool plainlyDates = numeric == NumericTime::CompactDate &&
                              (!column.heading.named || (column.values.front() < column.values.back() &&
                                                         std::ranges::is_sorted(column.values)));
    if (numeric != NumericTime::None && (surely || plainlyDates || stepsEvenly(column.values))) {
        candidate.numeric = numeric;
    }
    if (candidate.numeric == NumericTime::Year) {
        candidate.part = TimePart::Year;
    } else if (candidate.numeric != NumericTime::None) {
        const auto end = column.values.begin() + std::min(std::ssize(column.values), kRowsJudged);
        judgeTimes(readNumericTimes(Series(column.values.begin(), end), candidate.numeric), candidate);
    } else if (named != TimePart::Year && valuesFit(named, column.values) &&
               (column.hasNumbers() || (named == TimePart::Month && !column.codes.empty()))) {
        candidate.part = named;
    }
    return candidate;
}

} // namespace

void numberFiscalYears(Records& records) {
    if (std::ranges::any_of(records.columns, [](const RawColumn& column) {
            return !column.stamps.empty() || partNamed(wordsOf(column.name())) == TimePart::Month;
        })) {
        return;
    }
    for (RawColumn& column : records.columns) {
        Series years{kMissing};
        for (const QString& label : column.values.empty() ? column.labels : QStringList()) {
            const std::optional<int> year = fiscalYearIn(label);
            years.push_back(year ? *year : kMissing);
        }
        if (2 * std::ranges::count_if(years, isMissing) <= std::ssize(years)) {
            std::ranges::transform(column.codes, std::back_inserter(column.values),
                                   [&](std::int32_t code) { return years[code]; });
            column.codes = {};
            column.labels = {};
        }
    }
}

TimeCandidates::TimeCandidates(const Records& records, const TimeContext& context) {
    QStringList chosen = context.options.timeColumns;
    for (const RawColumn& column : records.columns) {
        if (assignedTo(context.roles, column.name()) == choiceOf(Role::Time).key) {
            chosen << column.name();
        }
    }
    for (const QString& name : chosen) {
        all_.push_back(candidateOf(records.columns[records.position(name)], records.position(name), true));
    }
    isChosen_ = !chosen.isEmpty();
    for (Index position = 0; !isChosen_ && position < std::ssize(records.columns); ++position) {
        if (!assignedTo(context.roles, records.columns[position].name())) {
            all_.push_back(candidateOf(records.columns[position], position, false));
        }
    }
    sortStably(all_, [](const TimeCandidate& one) { return std::pair(one.isEnd, -one.distinct); });
}

} // namespace wb
