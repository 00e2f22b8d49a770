#pragma once

#include "core/base/numbers.h"

#include <span>

namespace wb {

/// Over the pairs in which both values are present; missing if there are none.
struct Errors {
    double mape = kMissing; ///< In percent, over the readings that are not zero.
    double wape = kMissing; ///< In percent: the summed errors over the summed size of the readings.
    double rmse = kMissing;
    double mae = kMissing;
    Index count = 0;
    Index zeros = 0;

    void fields(auto& field) {
        field("mape", mape);
        field("wape", wape);
        field("rmse", rmse);
        field("mae", mae);
        field("count", count);
        field("zeros", zeros);
    }
    bool isSound() const { return zeros >= 0 && count >= 0 && count < Index{1} << 48; }
};

Errors errorsOf(std::span<const double> actual, std::span<const double> predicted);

/// The share of the readings with an interval that lie inside it.
double coverageOf(std::span<const double> actual, std::span<const double> lower,
                  std::span<const double> upper);

/// The size that a new error stays within with probability `level`, if it is like these. With too few errors
/// for that level, the largest.
double conformalHalfWidth(std::span<const double> errors, double level);

} // namespace wb
