#include "core/compare/scoring.h"

#include "core/compare/noise.h"
#include "core/forecast/evaluate.h"
#include "core/forecast/limits.h"

#include <algorithm>

namespace wb {
namespace {

constexpr Index kMostExcerptOrigins = 5000;
constexpr std::array kGroupCounts{24, 4, 12};

std::vector<std::array<int, 3>> groupsOfRows(const Table& table, const CalendarOptions& calendar) {
    const Clock clock(table.zone);
    const std::vector<DayType> types = dayTypes(table, Calendar(calendar));
    std::vector<std::array<int, 3>> groups(table.rows());
    for (Index row = 0; row < table.rows(); ++row) {
        const LocalTime time = clock.local(table.time[row]);
        groups[row] = {static_cast<int>(time.secondOfDay / kHour), static_cast<int>(types[row]),
                       time.month - 1};
    }
    return groups;
}

Evaluation testPersistence(const Table& table, ForecastOptions options, const Control& control) {
    options.training.model = QStringLiteral("persistence");
    return evaluate(fit(table, options, control).fitted, table, control);
}

} // namespace

bool LoadMarks::isSound() const {
    return std::ranges::equal(tallies, kGroupCounts, [](const Tally& tally, int groups) {
        return allOfSize(groups, tally.error, tally.size, tally.count);
    });
}

bool TestReadings::isCoveredBy(const Excerpt& excerpt) const {
    return allOfSize(origins.size(), excerpt.nearest) &&
           allOfSize(horizon > 1 ? origins.size() : 0, excerpt.farthest);
}

bool TestReadings::isSound() const {
    const auto isSoundLoad = [this](const TestedLoad& load) {
        const Errors& errors = load.persistence;
        return isCoveredBy(load.readings) && errors.zeros >= 0 && errors.zeros <= errors.count &&
               errors.count <= kMostForecasts;
    };
    return isSoundReach(step, horizon, zone, origins) && isSoundTime(from) && isSoundTime(until) &&
           !loads.empty() && std::ranges::all_of(loads, isSoundLoad);
}

Examiner::Examiner(const Table& table, ForecastOptions options, bool keepsExcerpts, const Control& control) {
    const CalendarOptions calendar = options.calendar;
    Evaluation evaluation = testPersistence(table, std::move(options), control);
    reference_ = std::move(evaluation.test);
    start_ = table.time.front();
    groups_ = groupsOfRows(table, calendar);
    const Index kept = keepsExcerpts ? std::min(kMostExcerptOrigins, std::ssize(reference_.origins)) : 0;
    readings_ = {.protocol = evaluation.protocol,
                 .shuffled = evaluation.shuffled,
                 .from = reference_.timeAt(0),
                 .until = evaluation.testUntil,
                 .step = reference_.step,
                 .zone = reference_.zone,
                 .horizon = reference_.horizon,
                 .origins = {reference_.origins.end() - kept, reference_.origins.end()}};
    for (LoadForecast& load : reference_.loads) {
        std::ranges::transform(load.actual, load.persistence, load.actual.begin(),
                               [](double actual, double last) { return isMissing(last) ? last : actual; });
        const double meanSize = errorsOf(load.actual, Series(load.actual.size())).mae;
        readings_.loads.push_back({load.name, load.unit, meanSize, errorsOf(load.actual, load.persistence),
                                   excerptOf(load.actual)});
        load = {.name = load.name, .actual = std::move(load.actual)};
    }
    if (std::ranges::all_of(readings_.loads, isMissing, &TestedLoad::meanSize)) {
        const Clock clock(table.zone);
        throw Error(
            Message::tr("No load has a measured, unflagged reading from %1 to %2, so there is nothing "
                        "to score. Start the test at another time (--test-from).")
                .arg(clock.display(readings_.from))
                .arg(clock.display(readings_.until)));
    }
}

Excerpt Examiner::excerptOf(const Series& values) const {
    const Index horizon = reference_.horizon;
    Excerpt excerpt;
    for (Index at = std::ssize(values) - std::ssize(readings_.origins) * horizon; at < std::ssize(values);
         at += horizon) {
        excerpt.nearest.push_back(static_cast<float>(values[at]));
        if (horizon > 1) {
            excerpt.farthest.push_back(static_cast<float>(values[at + horizon - 1]));
        }
    }
    return excerpt;
}

LoadMarks Examiner::markLoad(const Series& actual, const Series& value) const {
    LoadMarks marks{.errors = errorsOf(actual, value),
                    .peaks = scorePeaks(reference_, actual, value),
                    .forecasts = excerptOf(value)};
    for (const int groups : kGroupCounts) {
        marks.tallies.push_back({Series(groups), Series(groups), Series(groups)});
    }
    const std::vector<Seconds>& origins = reference_.origins;
    Series losses(origins.size());
    const double weight = static_cast<double>(origins.size()) / static_cast<double>(marks.errors.count);
    for (Index at = 0; at < std::ssize(actual); ++at) {
        if (const double error = std::abs(value[at] - actual[at]); !isMissing(error)) {
            losses[at / reference_.horizon] += weight * error;
            const auto& groups = groups_[(reference_.timeAt(at) - start_) / reference_.step];
            for (std::size_t grouping = 0; grouping < groups.size(); ++grouping) {
                Tally& tally = marks.tallies[grouping];
                tally.error[groups[grouping]] += error;
                tally.size[groups[grouping]] += std::abs(actual[at]);
                tally.count[groups[grouping]] += 1;
            }
        }
    }
    const Seconds span = origins.back() - origins.front() + reference_.step;
    marks.losses =
        slowSummary(losses, cosinesFor(std::ssize(origins), span, reference_.horizon * reference_.step));
    return marks;
}

std::vector<LoadMarks> Examiner::mark(const Forecast& forecast, const Control& control) const {
    if (forecast.origins != reference_.origins || forecast.horizon != reference_.horizon ||
        !std::ranges::equal(forecast.loads, reference_.loads, {}, &LoadForecast::name, &LoadForecast::name)) {
        throw Error(
            Message::tr("It forecast other readings than the rest, so it cannot be ranked with them."));
    }
    std::vector<LoadMarks> marks;
    for (std::size_t load = 0; load < forecast.loads.size(); ++load) {
        control.throwIfCancelled();
        marks.push_back(markLoad(reference_.loads[load].actual, forecast.loads[load].value));
        const Errors& errors = marks.back().errors;
        const Index readings = readings_.loads[load].persistence.count;
        if (errors.count != readings || std::isinf(errors.rmse)) {
            throw Error(Message::tr("It lacks a finite forecast for some of the %1 readings of \"%2\", so it "
                                    "cannot be ranked with the rest.")
                            .arg(readings)
                            .arg(forecast.loads[load].name));
        }
    }
    return marks;
}

} // namespace wb
