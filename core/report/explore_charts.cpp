#include "core/report/explore_charts.h"

#include "core/report/correlate_report.h"
#include "core/report/explore_report.h"
#include "core/report/unit_axis.h"
#include "core/stats/summary.h"

#include <algorithm>

namespace wb {
namespace {

using enum Trace::Style;

Axis loadAxis(const ExploredLoad& load) {
    return {labelOf(load.name, load.unit)};
}

Rows exploredRows(const ExploreResult& result, const Table& table) {
    return {std::ranges::lower_bound(table.time, result.first) - table.time.begin(),
            std::ranges::upper_bound(table.time, result.last) - table.time.begin()};
}

double hoursPerSlot(const ExploreResult& result) {
    return static_cast<double>(result.slotLength) / kHour;
}

double noonOf(const ExploredDay& day) {
    return static_cast<double>(day.start + 12 * kHour);
}

Axis hourAxis(int every) {
    Axis axis{Message::tr("Hour of day")};
    for (int hour = 0; hour <= 24; hour += every) {
        axis.ticks.emplace_back(hour, Message::verbatim(QString::number(hour)));
    }
    return axis;
}

/// Monday is at 0.
Axis weekdayAxis() {
    Axis axis;
    for (int weekday = 1; weekday <= 7; ++weekday) {
        axis.ticks.emplace_back(weekday - 1, weekdayName(weekday));
    }
    return axis;
}

Trace profileTrace(const Profile& profile, double spacing) {
    static constexpr std::array kTones{Tone::palette(0), Tone::palette(2), Tone::palette(1), Tone::palette(4),
                                       Tone::ink()};
    return {seasonName(profile.season), evenPositions(std::ssize(profile.means), 0, spacing), profile.means,
            kTones.at(profile.season),
            profile.season == kSeasons  ? Dashed
            : profile.means.size() <= 7 ? LineAndDots
                                        : Line};
}

/// The mean over all seasons would only hide a lone season's line.
void addProfiles(Panel& panel, const std::vector<Profile>& profiles, DayType type, double spacing) {
    for (const Profile& profile : profiles) {
        if (profile.dayType == type && (profile.season < kSeasons || panel.traces.size() > 1)) {
            panel.traces.push_back(profileTrace(profile, spacing));
        }
    }
}

/// Of daily readings, a day's profile is one number.
Chart seasonalMeansChart(const ExploredLoad& load) {
    Panel panel{.title = Message::tr("By season and day type"),
                .x = {.range = Interval{-0.3, kSeasons - 0.7}},
                .y = loadAxis(load)};
    for (int season = 0; season < kSeasons; ++season) {
        panel.x.ticks.emplace_back(season, seasonName(season));
    }
    for (const Profile& profile : load.daily) {
        const Message& name = choiceOf(profile.dayType).label;
        if (panel.traces.empty() || panel.traces.back().name != name) {
            panel.traces.push_back({name, evenPositions(kSeasons, 0), Series(kSeasons, kMissing),
                                    Tone::palette(static_cast<Index>(profile.dayType)), LineAndDots});
        }
        if (profile.season < kSeasons) {
            panel.traces.back().y[profile.season] = profile.means[0];
        }
    }
    return {{std::move(panel)}};
}

Panel dailyMeansPanel(const ExploreResult& result, const ExploredLoad& load) {
    Panel panel{.title = Message::tr("Daily means"),
                .x = {labelOf(result.temperature, result.temperatureUnit)},
                .y = loadAxis(load)};
    for (Index type = 0; type < std::ssize(choicesOf(DayType{})); ++type) {
        Series means = load.dailyMeans;
        Series temperatures(means.size());
        std::ranges::transform(result.days, temperatures.begin(), [type](const ExploredDay& day) {
            return day.type == static_cast<DayType>(type) ? day.temperature : kMissing;
        });
        if (Trace trace = scatterOf(temperatures, means, Tone::palette(type)); !trace.x.empty()) {
            trace.name = choicesOf(DayType{})[type].label;
            panel.traces.push_back(std::move(trace));
        }
    }
    return panel;
}

BarChart monthlyChart(const ExploredLoad& load, const Message& title, const QString& unit) {
    BarChart chart{title, unitAxis(unit).label};
    const std::size_t labelEvery = load.months.size() <= 18 ? 1 : load.months.size() <= 48 ? 3 : 12;
    for (const MonthTotal& month : load.months) {
        const Message name = Message::verbatim(monthText(month));
        const bool noTotal = isMissing(month.total) && isMissing(month.estimate);
        chart.categories.push_back(chart.categories.size() % labelEvery != 0 ? Message()
                                   : noTotal ? Message::tr("%1 (gaps)").arg(name)
                                             : name);
    }
    chart.upright = load.months.size() > 3;
    return chart;
}

Series monthlyValues(const ExploredLoad& load, double MonthTotal::* member) {
    Series values(load.months.size());
    std::ranges::transform(load.months, values.begin(), member);
    return values;
}

} // namespace

Chart seriesChart(const ExploreResult& result, const Table& cleaned, Index load) {
    constexpr Index kMostLoads = 6;
    const Rows rows = exploredRows(result, cleaned);
    const Series times(cleaned.time.begin() + rows.begin, cleaned.time.begin() + rows.end);
    Chart chart;
    const auto add = [&](const QString& name, Tone tone, std::vector<Shade> shades) {
        if (const Column* column = cleaned.find(name)) {
            const std::span<const double> values = valuesIn(column->values, rows);
            const Message label = labelOf(name, column->unit);
            chart.panels.push_back(
                {.title = shades.empty() ? label : Message::tr("%1, with unusual days shaded").arg(label),
                 .x = timeAxis(result.zone),
                 .y = unitAxis(column->unit),
                 .traces = {{Message::verbatim(name), times, {values.begin(), values.end()}, tone}},
                 .shades = std::move(shades)});
        }
    };
    const Index first = std::max<Index>(0, load + 1 - kMostLoads);
    for (Index shown = first; shown < std::min(first + kMostLoads, std::ssize(result.loads)); ++shown) {
        std::vector<Shade> unusual;
        for (const Index day : unusualDaysOf(result.loads[shown])) {
            const auto start = static_cast<double>(result.days[day].start);
            unusual.push_back({{start, start + kDay}, Tone::alert()});
        }
        add(result.loads[shown].name, Tone::palette(shown), std::move(unusual));
    }
    add(result.temperature, Tone::ink(), {});
    return chart;
}

Chart heatMapChart(const ExploreResult& result, Index load) {
    const ExploredLoad& shown = result.loads[load];
    const Index slots = std::ssize(shown.grid) / std::ssize(result.days);
    const bool byWeek = slots == 1;
    const Index lead = byWeek ? result.days.front().weekday - 1 : 0;
    HeatMap map{.rows = byWeek ? 7 : slots, .scaleLabel = labelOf(shown.name, shown.unit)};
    map.columns = (lead + std::ssize(shown.grid) + map.rows - 1) / map.rows;
    map.values.assign(map.rows * map.columns, kMissing);
    for (Index cell = 0; cell < std::ssize(shown.grid); ++cell) {
        const auto [column, row] = std::div(lead + cell, map.rows);
        map.values[row * map.columns + column] = shown.grid[cell];
    }
    const double firstCentre =
        noonOf(result.days.front()) + static_cast<double>(byWeek ? (3 - lead) * kDay : 0);
    map.x = {firstCentre, firstCentre + static_cast<double>((map.columns - 1) * (byWeek ? 7 : 1) * kDay)};
    map.y = {0, byWeek ? 6 : static_cast<double>(slots - 1) * hoursPerSlot(result)};
    // A few extreme cells would otherwise take most of the colours.
    map.scale = shown.duration.empty()
                    ? Interval{0, 1}
                    : Interval{shown.duration[shown.duration.size() - 3], shown.duration[2]};
    Panel panel{
        .x = timeAxis(result.zone), .y = byWeek ? weekdayAxis() : hourAxis(3), .heatMap = std::move(map)};
    panel.y.reversed = true;
    return {{std::move(panel)}};
}

Chart dailyProfileChart(const ExploreResult& result, Index load) {
    const ExploredLoad& shown = result.loads[load];
    if (result.slotLength == kDay) {
        return seasonalMeansChart(shown);
    }
    Series everyMean;
    for (const Profile& profile : shown.daily) {
        everyMean.insert(everyMean.end(), profile.means.begin(), profile.means.end());
    }
    const Interval values{quantile(everyMean, 0), quantile(everyMean, 1)};
    const double margin = 0.05 * (values.high - values.low);
    Chart chart{.linked = false};
    for (const Profile& whole : shown.daily) {
        if (whole.season == kSeasons) {
            Panel& panel = chart.panels.emplace_back(
                Message::tr("%1 (%2)").arg(choiceOf(whole.dayType).label).arg(whole.days), hourAxis(6));
            panel.y.label = chart.panels.size() == 1 ? loadAxis(shown).label : Message();
            panel.y.range = margin > 0 ? std::optional(Interval{values.low - margin, values.high + margin})
                                       : std::nullopt;
            addProfiles(panel, shown.daily, whole.dayType, hoursPerSlot(result));
            panel.hasLegend = false; // The weekly profiles below have the same one.
        }
    }
    chart.columns = std::max(1, static_cast<int>(chart.panels.size()));
    return chart;
}

Chart weeklyProfileChart(const ExploreResult& result, Index load) {
    const ExploredLoad& shown = result.loads[load];
    Panel panel{.title = Message::tr("Week, without holidays"), .x = weekdayAxis(), .y = loadAxis(shown)};
    addProfiles(panel, shown.weekly, DayType::Working,
                static_cast<double>(result.days.size()) / static_cast<double>(shown.grid.size()));
    return {{std::move(panel)}};
}

Chart durationChart(const ExploreResult& result, Index load) {
    const ExploredLoad& shown = result.loads[load];
    const Index points = std::ssize(shown.duration);
    return {{{.x = {Message::tr("Share of the time at or above the load (%)")},
              .y = loadAxis(shown),
              .traces = {{Message::verbatim(shown.name),
                          evenPositions(points, 0, 100 / static_cast<double>(points - 1)), shown.duration,
                          Tone::palette(load)}}}}};
}

Chart temperatureChart(const ExploreResult& result, const Table& cleaned, Index load) {
    const ExploredLoad& shown = result.loads[load];
    const Column* temperature = cleaned.find(result.temperature);
    const Column* column = cleaned.find(shown.name);
    if (temperature == nullptr || column == nullptr) {
        return {};
    }
    const Rows rows = exploredRows(result, cleaned);
    Panel readings{.title = Message::tr("Readings, and their mean by temperature"),
                   .x = {labelOf(result.temperature, result.temperatureUnit)},
                   .y = loadAxis(shown),
                   .traces = {scatterOf(valuesIn(temperature->values, rows), valuesIn(column->values, rows),
                                        Tone::faint()),
                              {Message::tr("Mean"), shown.againstTemperature.temperatures,
                               shown.againstTemperature.loads, Tone::palette(load), LineAndDots}}};
    return {.panels = {std::move(readings), dailyMeansPanel(result, shown)}, .columns = 2, .linked = false};
}

BarChart monthlyTotalsChart(const ExploreResult& result, Index load) {
    const ExploredLoad& shown = result.loads[load];
    BarChart chart = monthlyChart(shown, Message::tr("Total"), shown.energyUnit);
    chart.sets.push_back(
        {Message::tr("Complete"), monthlyValues(shown, &MonthTotal::total), Tone::palette(load)});
    if (const Series estimates = monthlyValues(shown, &MonthTotal::estimate); countPresent(estimates) > 0) {
        chart.sets.push_back({Message::tr("Estimated"), estimates, Tone::faint()});
    }
    chart.overlaid = true;
    return chart;
}

BarChart monthlyPeaksChart(const ExploreResult& result, Index load) {
    const ExploredLoad& shown = result.loads[load];
    BarChart chart = monthlyChart(shown, Message::tr("Peak"), shown.unit);
    chart.sets.push_back({Message::tr("Peak"), monthlyValues(shown, &MonthTotal::peak), Tone::palette(load)});
    return chart;
}

Chart lagsChart(const ExploreResult& result, Index load, Index partner) {
    const ExploredLoad& shown = result.loads[load];
    Chart chart{.panels = {correlogramPanel(shown.pacf, result.step, Tone::palette(load))}, .linked = false};
    chart.panels[0].title = Message::tr("Partial autocorrelation of %1").arg(shown.name);
    if (partner >= 0 && partner < std::ssize(shown.partners)) {
        const Series& correlations = shown.partners[partner].correlations;
        const Index lags = std::ssize(correlations) / 2;
        chart.panels.push_back(
            {.title = strongestLagOf(shown.partners[partner], shown.name, result.step),
             .x = lagAxis(result.step),
             .y = {Message::tr("Correlation")},
             .traces = {{Message::tr("Correlation"), evenPositions(2 * lags + 1, static_cast<double>(-lags)),
                         correlations, Tone::palette(load), LineAndDots}},
             .shades = {{{0, 0}, Tone::faint()}}});
    }
    return chart;
}

Chart unusualDaysChart(const ExploreResult& result, Index load) {
    const ExploredLoad& shown = result.loads[load];
    Trace actual{.name = Message::tr("Actual"), .tone = Tone::palette(load)};
    Trace expected{.name = Message::tr("Expected"), .tone = Tone::faint()};
    Trace unusual{.name = Message::tr("Unusual"), .tone = Tone::alert(), .style = Rings};
    for (std::size_t day = 0; day < shown.days.size(); ++day) {
        actual.x.push_back(noonOf(result.days[day]));
        actual.y.push_back(shown.days[day].actual);
        expected.y.push_back(shown.days[day].expected);
        if (shown.days[day].unusual) {
            unusual.x.push_back(actual.x.back());
            unusual.y.push_back(actual.y.back());
        }
    }
    expected.x = actual.x;
    return {{{.title = withUnit(Message::tr("Daily use"), shown.energyUnit),
              .x = timeAxis(result.zone),
              .y = unitAxis(shown.energyUnit),
              .traces = {expected, actual, unusual}}}};
}

} // namespace wb
