#pragma once

#include "core/base/numbers.h"

#include <span>

namespace wb::savings {

/// A value and its interval.
struct Figure {
    double value = kMissing;
    double lower = kMissing;
    double upper = kMissing;

    /// The narrowest interval centred on `value` that holds `level` percent of the draws of the truth.
    static Figure around(double value, std::span<const double> draws, double level);

    bool covers(double truth) const { return lower <= truth && truth <= upper; }

    void fields(auto& field) {
        field("value", value);
        field("lower", lower);
        field("upper", upper);
    }
};

} // namespace wb::savings
