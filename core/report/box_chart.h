#pragma once

#include "core/report/chart.h"

namespace wb {

/// Tukey's box plot: whiskers reach the last values within one and a half interquartile ranges of the box.
struct Box {
    Message name;
    Tone tone;
    Interval whiskers;
    Interval quartiles;
    double median = 0;
    Series outliers; ///< Rising; an even selection where there are very many.

    /// Missing values are skipped, and at least one is not.
    static Box of(Message name, const Series& values, Tone tone);
};

struct BoxChart {
    Message title;
    std::vector<Box> boxes;
};

} // namespace wb
