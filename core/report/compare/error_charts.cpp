#include "core/report/compare/error_charts.h"

#include "core/report/unit_axis.h"

#include <algorithm>
#include <numeric>

namespace wb {
namespace {

Message errorLabel(const TestReadings& test, LoadChoice load) {
    if (!load) {
        return Message::tr("Mean WAPE (%)");
    }
    const QString& unit = test.loads.at(*load).unit;
    return unit.isEmpty() ? Message::tr("MAE") : Message::tr("MAE (%1)").arg(unit);
}

Message groupLabel(Grouping grouping, Index group) {
    static const std::array months{Message::tr("Jan"), Message::tr("Feb"), Message::tr("Mar"),
                                   Message::tr("Apr"), Message::tr("May"), Message::tr("Jun"),
                                   Message::tr("Jul"), Message::tr("Aug"), Message::tr("Sep"),
                                   Message::tr("Oct"), Message::tr("Nov"), Message::tr("Dec")};
    return grouping == Grouping::Month     ? months.at(group)
           : grouping == Grouping::DayType ? choiceOf(static_cast<DayType>(group)).label
                                           : Message::verbatim(QString::number(group));
}

} // namespace

Chart overlayChart(const Scoreboard& board, std::span<const Candidate> shown, LoadChoice load,
                   bool farthest) {
    const TestReadings& test = board.test;
    const int lead = farthest ? test.horizon : 1;
    const auto valuesIn = [lead](const Excerpt& excerpt) {
        const std::vector<float>& values = lead > 1 ? excerpt.farthest : excerpt.nearest;
        return Series(values.begin(), values.end());
    };
    Series times;
    std::ranges::transform(test.origins, std::back_inserter(times),
                           [&](Seconds origin) { return static_cast<double>(origin + lead * test.step); });
    Chart chart;
    for (Index position = 0; position < std::ssize(test.loads); ++position) {
        if (load.value_or(position) != position) {
            continue;
        }
        const TestedLoad& tested = test.loads[position];
        Panel panel{.title = caveated(Message::verbatim(tested.name), board),
                    .x = timeAxis(test.zone),
                    .y = unitAxis(tested.unit)};
        for (Index colour = 0; colour < std::ssize(shown); ++colour) {
            if (const Entry* entry = board.scored(shown[colour].key)) {
                panel.traces.push_back({shown[colour].label, times,
                                        valuesIn(entry->loads.at(position).forecasts),
                                        Tone::palette(colour)});
            }
        }
        panel.traces.push_back({Message::tr("Actual"), times, valuesIn(tested.readings), Tone::ink()});
        chart.panels.push_back(std::move(panel));
    }
    return chart;
}

Chart hourlyErrorChart(std::span<const Scoreboard> rounds, std::span<const Candidate> shown,
                       LoadChoice load) {
    const TestReadings& test = rounds.front().test;
    Panel panel{.title = caveated(loadLabel(test, load), rounds),
                .x = {.label = Message::tr("Hour of the day that was forecast"), .scale = Axis::Scale::Whole},
                .y = {.label = errorLabel(test, load)}};
    for (const Candidate& candidate : shown) {
        Series errors = errorsBy(Grouping::Hour, rounds, candidate.key, load);
        Series hours(errors.size());
        std::iota(hours.begin(), hours.end(), 0);
        panel.traces.push_back({candidate.label, std::move(hours), std::move(errors),
                                Tone::palette(std::ssize(panel.traces)), Trace::Style::LineAndDots});
    }
    return {{std::move(panel)}};
}

BarChart errorBars(Grouping grouping, std::span<const Scoreboard> rounds, std::span<const Candidate> shown,
                   LoadChoice load) {
    const TestReadings& test = rounds.front().test;
    BarChart chart{caveated(loadLabel(test, load), rounds), errorLabel(test, load)};
    std::vector<Series> errors;
    for (const Candidate& candidate : shown) {
        errors.push_back(errorsBy(grouping, rounds, candidate.key, load));
        chart.sets.push_back({candidate.label, {}, Tone::palette(std::ssize(chart.sets))});
    }
    const Index groups = errors.empty() ? 0 : std::ssize(std::ranges::max(errors, {}, &Series::size));
    // Months run on from the first that was tested, so that December comes before the January after it.
    const Index first = grouping == Grouping::Month ? Clock(test.zone).local(test.from).month - 1 : 0;
    for (Index turn = 0; turn < groups; ++turn) {
        const auto errorIn = [group = (first + turn) % groups](const Series& all) {
            return all.empty() ? kMissing : all[group];
        };
        if (!std::ranges::all_of(errors, isMissing, errorIn)) {
            chart.categories.push_back(groupLabel(grouping, (first + turn) % groups));
            for (std::size_t set = 0; set < errors.size(); ++set) {
                chart.sets[set].values.push_back(errorIn(errors[set]));
            }
        }
    }
    if (shown.size() == 1) {
        chart.title = Message::tr("%1: %2").arg(shown.front().label).arg(chart.title);
    }
    return chart;
}

} // namespace wb
