#pragma once

#include "core/cleaning/meter.h"

#include <deque>

namespace wb {

/// A load below this share of its high is as good as off.
inline constexpr double kNothing = 0.02;

struct Extremes {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    bool isEmpty() const { return low > high; }
    bool contains(double value) const { return value >= low && value <= high; }
    double magnitude() const { return std::max(std::abs(low), std::abs(high)); }
    /// Ignores a missing value.
    void add(double value) {
        low = value < low ? value : low;
        high = value > high ? value : high;
    }
};

/// The range that a load has kept to lately, and the fence beyond which a reading is wild.
class UsualRange {
public:
    explicit UsualRange(const Meter& meter) : meter_(meter) {}

    /// Takes the range from all readings so far, most of which must be good: for a series' first days.
    void guess();
    /// Takes the range from the good readings of the days that have ended.
    void learn();
    /// Counts these readings as usual from now on.
    void accept(Rows rows);
    /// Looks again at readings whose verdicts have changed.
    void reconsider(Rows rows);

    bool isKnown() const { return !range_.isEmpty(); }
    const Extremes& range() const { return range_; }
    const Extremes& fence() const { return fence_; }
    /// Halfway from the range to the fence.
    Extremes margin() const { return {(range_.low + fence_.low) / 2, (range_.high + fence_.high) / 2}; }
    /// Whether the load comes down to nothing in the ordinary course of things.
    bool stops() const { return stops_; }
    /// Whether the load is often below zero.
    bool exports() const { return range_.low < -kNothing * range_.high; }
    /// Whether this is next to nothing for this load.
    bool isOff(double value) const { return std::abs(value) <= kNothing * range_.magnitude(); }

private:
    void relearn(Rows rows);
    void learnHabit();
    Extremes goodExtremes(Index dayNumber) const;
    /// Of the last `count` days that have readings, leaving out the one most extreme day on each side.
    Extremes recentDays(Index count, bool withStops) const;
    /// Of the last `count` days, those on which the load came down to nothing.
    Index daysWithStop(Index count) const;
    /// Derives the range and the fence from what has been learned and accepted.
    void settle();
    Extremes fenceFor(double peak) const;

    const Meter& meter_;
    std::vector<Extremes> days_;
    Extremes learned_;
    /// What the readings reach on most days, flagged or not, is no fault: this frees a load that is always
    /// spiky from being flagged for ever.
    std::deque<Extremes> rawDays_;
    Extremes habit_;
    Extremes accepted_;
    Index acceptedUntil_ = 0;

    bool stops_ = false;
    Extremes range_;
    Extremes fence_;
};

} // namespace wb
