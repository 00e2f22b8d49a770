#include "core/explore/explore.h"

#include "core/base/parallel.h"
#include "core/stats/summary.h"
#include "core/table/units.h"

#include <algorithm>
#include <atomic>

namespace wb {
namespace {

Seconds parseBound(const Clock& clock, const QString& text) {
    const std::optional<Seconds> time = clock.parse(text);
    if (!time) {
        throw Error(
            Message::tr("\"%1\" is not a date. Write the date range like 2021-03-01 or 2021-03-01 14:00.")
                .arg(text));
    }
    return *time;
}

Rows rowsInRange(const Table& table, const Timeline& timeline, const ExploreOptions& options) {
    const Clock clock(table.zone);
    // The row before which a bound lies. A date alone takes in its whole day.
    const auto boundary = [&](const QString& text, bool isEnd) -> Index {
        const Seconds time = parseBound(clock, text);
        if (text.contains(u':')) {
            return std::ranges::lower_bound(table.time, time + (isEnd ? 1 : 0)) - table.time.begin();
        }
        const auto day =
            std::ranges::lower_bound(timeline.days(), clock.local(time).day + (isEnd ? 1 : 0), {},
                                     [](const Timeline::Day& each) { return each.date.day; });
        return day == timeline.days().end() ? table.rows() : day->rows.begin;
    };
    const Rows rows{options.from.trimmed().isEmpty() ? 0 : boundary(options.from, false),
                    options.to.trimmed().isEmpty() ? table.rows() : boundary(options.to, true)};
    if (rows.size() <= 0) {
        throw Error(
            Message::tr("The date range holds no readings. Choose dates from %1 to %2, the earlier first.")
                .arg(clock.display(table.time.front()))
                .arg(clock.display(table.time.back())));
    }
    return rows;
}

/// All that the loads share.
struct Exploration {
    const Table& cleaned;
    const Table& trusted;
    const ExploreOptions& options;
    Timeline timeline;
    Rows rows = rowsInRange(cleaned, timeline, options);
    std::vector<Timeline::Day> days = timeline.daysOf(rows);
    DayDrivers drivers = dayDrivers(cleaned, timeline);
    const Column* temperature = outdoorTemperature(cleaned);

    /// The weather and the first loads: every pair of a hundred meters would take minutes.
    std::vector<LaggedPartner> partnersOf(const QString& load, const Control& control) const {
        constexpr Index kMostLoads = 12;
        const Index lags = std::min(std::clamp<Index>(kDay / cleaned.step, 14, 288), rows.size() / 2);
        std::vector<LaggedPartner> partners;
        for (const QString& name :
             cleaned.names(Role::Weather) + cleaned.names(Role::Load).mid(0, kMostLoads)) {
            if (name != load) {
                partners.push_back(
                    {name, crossCorrelation(valuesIn(trusted.column(load).values, rows),
                                            valuesIn(trusted.column(name).values, rows), lags, control)});
            }
        }
        return partners;
    }

    ExploredLoad exploreLoad(const Column& column, const Control& control) const {
        const Series& values = trusted.column(column.name).values;
        const std::span<const double> inRange = valuesIn(values, rows);
        const EnergyScale scale = energyScaleOf(column, cleaned.step);
        ExploredLoad load{column.name, column.unit, scale.unit, countPresent(inRange)};
        load.grid = dayGrid(column.values, timeline, rows);
        load.daily = dailyProfiles(values, timeline, rows);
        load.weekly = weeklyProfiles(values, timeline, rows);
        load.dailyMeans = dailyMeans(values, days);
        load.months = monthlyTotals(cleaned, column, values, timeline, rows);
        control.throwIfCancelled();
        load.duration = durationCurve(inRange);
        control.throwIfCancelled();
        if (temperature != nullptr) {
            load.againstTemperature = temperatureCurve(inRange, valuesIn(temperature->values, rows));
        }
        const Index lags = std::min(std::clamp<Index>(2 * kDay / cleaned.step, 28, 576), rows.size() / 2);
        load.pacf = partialAutocorrelation(inRange, lags, control);
        load.partners = partnersOf(column.name, control);
        const std::vector<DayUse> all =
            judgeDays(values, scale.perReading, timeline, drivers, options.unusual, control);
        const auto first = all.begin() + (days.front().date.day - timeline.days().front().date.day);
        load.days.assign(first, first + std::ssize(days));
        return load;
    }

    std::vector<ExploredDay> exploredDays() const {
        const Series means =
            temperature != nullptr ? dailyMeans(temperature->values, days) : Series(days.size(), kMissing);
        std::vector<ExploredDay> explored;
        explored.reserve(days.size());
        for (std::size_t day = 0; day < days.size(); ++day) {
            explored.push_back(
                {timeline.startOf(days[day].date.day), days[day].date.weekday, days[day].type, means[day]});
        }
        return explored;
    }
};

Warnings explorationWarnings(const ExploreResult& result) {
    Warnings warnings;
    for (const ExploredLoad& load : result.loads) {
        if (load.readings == 0) {
            warnings.push_back(
                {"no-readings", Message::tr("%1 has no trusted reading in the date range.").arg(load.name)});
            continue;
        }
        if (isMissing(load.pacf.values.front())) {
            warnings.push_back(
                {"no-variation",
                 Message::tr("%1 is constant or empty, so it has no correlations.").arg(load.name)});
        }
        if (std::ranges::all_of(load.days, isMissing, &DayUse::score)) {
            warnings.push_back(
                {"days-not-judged",
                 Message::tr("No day of %1 could be judged for unusual use. That takes a day with "
                             "its weather and four fifths of its readings, and %2 such days in all.")
                     .arg(load.name)
                     .arg(kFewestJudgedDays)});
        }
    }
    return warnings;
}

} // namespace

Options ExploreOptions::declare() {
    return {
        Option::text("from", from)
            .titled(Message::tr("From"), Message::tr("The first date to explore, such as 2021-03-01."))
            .automatic(Message::tr("First reading")),
        Option::text("to", to)
            .titled(Message::tr("To"), Message::tr("The last date to explore, such as 2021-03-31."))
            .automatic(Message::tr("Last reading")),
        Option::number("unusual-score", unusual.score, 1, 100)
            .titled(Message::tr("Least score"),
                    Message::tr("A day is unusual if it strays this many times as far as ordinary days do."))
            .advanced(),
        Option::number("unusual-excess", unusual.percent, 0, 1000)
            .titled(
                Message::tr("Least excess"),
                Message::tr("A day is unusual only if it strays by this share of the load's typical day."))
            .in(Message::tr("%"))
            .advanced(),
    };
}

bool ExploreResult::isSound() const {
    [[maybe_unused]] const Clock clock(zone); // Throws for a name that is no zone.
    if (step <= 0 || step > kDay || slotLength < step || slotLength > kDay || days.empty() ||
        !isSoundTime(first) || !isSoundTime(last) || first > last) {
        return false;
    }
    const Index slots = (kDay + slotLength - 1) / slotLength;
    return std::ranges::all_of(loads, [&](const ExploredLoad& load) {
        return allOfSize(days.size(), load.days, load.dailyMeans) &&
               std::ssize(load.grid) == slots * std::ssize(days) &&
               eachOfSize(slots, load.daily, &Profile::means) &&
               eachOfSize(7 * slots, load.weekly, &Profile::means) &&
               (load.duration.empty() || std::ssize(load.duration) == kDurationIntervals + 1);
    });
}

ExploreResult explore(const Table& cleaned, const Table& trusted, const Calendar& calendar,
                      const ExploreOptions& options, const Control& control) {
    const Exploration exploration{cleaned, trusted, options, Timeline(cleaned, calendar)};
    ExploreResult result{
        exploration.rows, cleaned.time[exploration.rows.begin], cleaned.time[exploration.rows.end - 1],
        cleaned.step,     exploration.timeline.slotLength(),    cleaned.zone};
    if (exploration.temperature != nullptr) {
        result.temperature = exploration.temperature->name;
        result.temperatureUnit = exploration.temperature->unit;
    }
    result.explainingWeather = exploration.drivers.weather;
    result.days = exploration.exploredDays();
    const QStringList names = cleaned.names(Role::Load);
    result.loads.resize(names.size());
    std::atomic<int> done = 0;
    parallelFor(names.size(), [&](Index load) {
        result.loads[load] = exploration.exploreLoad(cleaned.column(names[load]), control);
        control.advance(++done / static_cast<double>(names.size()));
    });
    result.warnings = explorationWarnings(result);
    return result;
}

} // namespace wb
