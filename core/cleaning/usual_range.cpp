#include "core/cleaning/usual_range.h"

#include <array>

namespace wb {
namespace {

constexpr Index kRecentDays = 28;
constexpr Index kYearDays = 400;
/// A wild reading is more than this many times the usual high, or less than this share of the usual low.
constexpr double kFenceAbove = 1.75;
constexpr double kFenceBelow = 0.45;
/// Plant that stops starts up again with a kick.
constexpr double kFenceAboveStopping = 2.5;
/// Plant that has lately stayed under this share of its year's high is idle, and may start at any time.
constexpr double kIdle = 0.1;

bool hasStop(const Extremes& day) {
    return day.low <= kNothing * day.high;
}

/// A size that most readings stay below, leaving zeros aside.
double bulkMagnitude(const Meter& meter) {
    Series sizes;
    for (const double value : meter.raw) {
        if (value != 0 && std::abs(value) < kBeyondAnyMeter) {
            sizes.push_back(std::abs(value));
        }
    }
    return sizes.empty() ? 0 : elementAt(sizes, sizes.size() < 8 ? 0.5 : 0.7);
}

} // namespace

void UsualRange::guess() {
    const double limit = 30 * bulkMagnitude(meter_);
    Series readings;
    Series lows;
    Series highs;
    for (Index begin = 0; begin <= meter_.now(); begin += meter_.day) {
        Extremes day;
        for (Index row = begin; row < begin + meter_.day; ++row) {
            if (const double value = meter_.reading(row); std::abs(value) <= limit) {
                day.add(value);
                readings.push_back(value);
            }
        }
        if (!day.isEmpty()) {
            lows.push_back(day.low);
            highs.push_back(day.high);
        }
    }
    if (!meter_.isDaily() && lows.size() >= 4) {
        learned_ = {elementAt(lows, 0.49), elementAt(highs, 0.5)};
    } else {
        const double tail = readings.size() < 8 ? 0.5 : 0.25;
        learned_ = {elementAt(readings, tail), elementAt(readings, 1 - tail)};
    }
    accepted_ = {};
    settle();
}

void UsualRange::learn() {
    // The last day seen is looked at again, since verdicts on its last hours were still open.
    const Index first = std::max<Index>(std::ssize(days_) - 1, 0);
    days_.resize(std::ssize(meter_.raw) / meter_.day);
    relearn({first * meter_.day, std::ssize(meter_.raw)});
    learnHabit();
    if (meter_.now() >= acceptedUntil_) {
        accepted_ = {};
    }
    settle();
}

void UsualRange::learnHabit() {
    const double limit = 20 * range_.magnitude();
    Extremes today;
    for (Index row = meter_.now() + 1 - meter_.day; row <= meter_.now(); ++row) {
        if (std::abs(meter_.raw[row]) <= limit && !meter_.verdicts.has(row, Mark::Impossible) &&
            !meter_.verdicts.has(row, Mark::Stuck)) {
            today.add(meter_.raw[row]);
        }
    }
    rawDays_.push_back(today);
    if (std::ssize(rawDays_) > kRecentDays) {
        rawDays_.pop_front();
    }
    std::array<double, kRecentDays> lows{};
    std::array<double, kRecentDays> highs{};
    lows.fill(Extremes().low);
    highs.fill(Extremes().high);
    std::ranges::transform(rawDays_, lows.begin(), &Extremes::low);
    std::ranges::transform(rawDays_, highs.begin(), &Extremes::high);
    habit_ = {elementAt(lows, 0.5), elementAt(highs, 0.5)};
}

void UsualRange::reconsider(Rows rows) {
    accepted_ = {};
    relearn(rows);
    settle();
}

void UsualRange::relearn(Rows rows) {
    const Index end = std::min((rows.end - 1) / meter_.day + 1, std::ssize(days_));
    for (Index number = rows.begin / meter_.day; number < end; ++number) {
        days_[number] = goodExtremes(number);
    }
}

void UsualRange::accept(Rows rows) {
    for (Index row = rows.begin; row < rows.end; ++row) {
        accepted_.add(meter_.good(row));
    }
    acceptedUntil_ = meter_.now() + 5 * meter_.day;
    relearn(rows);
    settle();
}

Extremes UsualRange::goodExtremes(Index dayNumber) const {
    Extremes day;
    Index spikes = 0;
    for (Index row = dayNumber * meter_.day; row < (dayNumber + 1) * meter_.day; ++row) {
        day.add(meter_.good(row));
        spikes += meter_.verdicts.has(row, Mark::Wild) || meter_.verdicts.has(row, Mark::Blip) ? 1 : 0;
    }
    // Where a meter misbehaves, its unflagged readings are no guide either.
    return spikes >= 3 && accepted_.isEmpty() ? Extremes{} : day;
}

Extremes UsualRange::recentDays(Index count, bool withStops) const {
    Extremes first;
    Extremes second;
    Index found = 0;
    const Index oldest = std::max<Index>(std::ssize(days_) - kYearDays, 0);
    for (Index number = std::ssize(days_) - 1; number >= oldest && found < count; --number) {
        if (const Extremes& day = days_[number]; !day.isEmpty() && (withStops || !hasStop(day))) {
            second = {std::min(second.low, std::max(first.low, day.low)),
                      std::max(second.high, std::min(first.high, day.high))};
            first = {std::min(first.low, day.low), std::max(first.high, day.high)};
            ++found;
        }
    }
    return found >= 4 ? second : first;
}

Index UsualRange::daysWithStop(Index count) const {
    return std::ranges::count_if(std::span(days_).last(std::min(count, std::ssize(days_))), hasStop);
}

void UsualRange::settle() {
    // A few days with a stop make no habit, or one missed dropout would hide all later ones.
    const bool oftenStops = 7 * daysWithStop(kRecentDays) >= 2 * std::min(kRecentDays, std::ssize(days_));
    const bool isSeasonal = daysWithStop(kYearDays) >= kRecentDays;
    if (const Extremes recent = recentDays(kRecentDays, oftenStops || isSeasonal); !recent.isEmpty()) {
        learned_ = recent;
    }
    range_ = {std::min({learned_.low, accepted_.low, habit_.low}),
              std::max({learned_.high, accepted_.high, habit_.high})};
    // A wide range may also come from two levels, at each of which the load runs all day.
    stops_ = (hasStop(range_) && (range_.low <= 0 || oftenStops || meter_.isDaily())) ||
             (isSeasonal && range_.low <= 0.2 * range_.high);
    fence_ = fenceFor(std::max(range_.high, recentDays(kYearDays, true).high));
}

Extremes UsualRange::fenceFor(double peak) const {
    const auto [low, high] = range_;
    const double width = high - low;
    if (high < 0) {
        return {kFenceAbove * low - width, kFenceBelow * high + width};
    }
    if (peak == 0 && width == 0) {
        return {-kBeyondAnyMeter, kBeyondAnyMeter}; // Nothing but zeros says nothing of the scale.
    }
    if (exports()) {
        return {low - 1.5 * width, peak + 1.5 * width};
    }
    if (stops()) {
        return {low < 0 ? 2 * low - kNothing * peak : -1e-3 * peak, kFenceAboveStopping * peak};
    }
    const double running = high < kIdle * peak ? peak : high;
    return {kFenceBelow * low, std::max(kFenceAbove * running, running + width)};
}

} // namespace wb
