#pragma once

#include "core/forecast/history.h"

// What the last weeks say about a column, from what is known at one origin.

namespace wb {

/// An average over earlier days at the same time of day. Each is zero where no day has the readings.
struct Usual {
    double lately = 0;     ///< Any day, the last week weighing most.
    double onLikeDays = 0; ///< Days that were, like this one, working or off.
    double median = 0;     ///< Of the like days; only if asked for.
    double yesterday = 0;
    double lastWeek = 0;
};

enum class WithMedian { No, Yes };

/// The change over `lead` steps from the step of `age`.
Usual usualChange(const Fitted& fitted, const Known& known, const Recent& values, Index age, Index lead,
                  WithMedian withMedian = WithMedian::No);

/// The level at the step of `age`, which may be a negative one, less `reference`.
Usual usualLevel(const Fitted& fitted, const Known& known, const Recent& values, Index age, double reference,
                 WithMedian withMedian = WithMedian::No);

/// By what share the last `count` steps exceeded the usual ones at those times of day, from -1 to 1.
double swingOf(const Fitted& fitted, const Known& known, const Recent& values, Index count);

/// The mean size of the last day's readings; never zero, though the plant may have been off all day.
double recentScale(const Fitted& fitted, const Known& known, Index load);

/// How far the last week's days differed from the day before each: in their steps, and in their levels.
struct Unrest {
    double ofSteps = 0;
    double ofLevels = 0;
    bool isAtRest = false; ///< The steps did not differ at all, as when plant is off for the season.

    /// The size that errors at this lead are proportional to.
    double at(const Fitted& fitted, Index lead) const;
};

/// Never zero.
Unrest unrestOf(const Fitted& fitted, const Known& known, Index load);

/// What a nearby change of the clock adds to the size of errors at this lead; otherwise zero.
double clockDoubtOf(const Fitted& fitted, const Known& known, Index load, Index lead);

} // namespace wb
