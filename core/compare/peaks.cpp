#include "core/compare/peaks.h"

#include <algorithm>

namespace wb {
namespace {

struct PeakStep {
    Seconds time = 0;
    double actual = 0;
    double value = 0;
};

/// The runs of origins whose first leads make up one whole day.
std::vector<Rows> wholeDays(const Forecast& forecast) {
    const Clock clock(forecast.zone);
    const auto dayOf = [&clock](Seconds time) { return clock.local(time).day; };
    const std::vector<Seconds>& origins = forecast.origins;
    std::vector<Rows> days;
    for (Index begin = 0, end = 0; begin < std::ssize(origins); begin = end) {
        const auto day = dayOf(origins[begin] + forecast.step);
        for (end = begin + 1; end < std::ssize(origins) && origins[end] == origins[end - 1] + forecast.step &&
                              dayOf(origins[end] + forecast.step) == day;) {
            ++end;
        }
        if (dayOf(origins[begin]) != day && dayOf(origins[end - 1] + 2 * forecast.step) != day) {
            days.push_back({begin, end});
        }
    }
    return days;
}

/// Empty if the day does not count.
std::vector<PeakStep> curveOf(Rows day, const Forecast& forecast, const Series& actual, const Series& value) {
    std::vector<PeakStep> curve;
    for (Index step = 0; step < day.size(); ++step) {
        const Index lead = std::min<Index>(step, forecast.horizon - 1);
        if (const Index at = (day.begin + step - lead) * forecast.horizon + lead; !isMissing(actual[at])) {
            curve.push_back({forecast.timeAt(at), actual[at], value[at]});
        }
    }
    const bool flat =
        std::ranges::adjacent_find(curve, std::not_equal_to(), &PeakStep::actual) == curve.end();
    return flat || 10 * std::ssize(curve) < 9 * day.size() ? std::vector<PeakStep>() : curve;
}

/// To the nearest step at the day's highest reading, since meters that round give several.
Seconds distanceTo(const std::vector<PeakStep>& curve, double highest, Seconds time) {
    Seconds nearest = 2 * kDay;
    for (const PeakStep& step : curve) {
        nearest = step.actual == highest ? std::min(nearest, std::abs(step.time - time)) : nearest;
    }
    return nearest;
}

} // namespace

PeakScore scorePeaks(const Forecast& forecast, const Series& actual, const Series& value) {
    PeakScore sums{0, 0, 0, 0, 0};
    double size = 0;
    for (const Rows day : wholeDays(forecast)) {
        const std::vector<PeakStep> curve = curveOf(day, forecast, actual, value);
        if (curve.empty()) {
            continue;
        }
        const double highest = std::ranges::max(curve, {}, &PeakStep::actual).actual;
        const PeakStep foreseen = std::ranges::max(curve, {}, &PeakStep::value);
        const Seconds distance = distanceTo(curve, highest, foreseen.time);
        ++sums.days;
        size += std::abs(highest);
        sums.sizeError += std::abs(foreseen.value - highest);
        sums.sizeBias += foreseen.value - highest;
        sums.minutesOff += static_cast<double>(distance) / kMinute;
        sums.withinAnHour += distance <= kHour ? 1 : 0;
    }
    const double perDay = sums.days > 0 ? 1 / static_cast<double>(sums.days) : kMissing;
    const double percent = size > 0 ? 100 / size : kMissing;
    return {sums.days, percent * sums.sizeError, percent * sums.sizeBias, perDay * sums.minutesOff,
            100 * perDay * sums.withinAnHour};
}

} // namespace wb
