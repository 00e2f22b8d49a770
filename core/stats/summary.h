#pragma once

#include "core/base/numbers.h"

#include <span>

// Each of these skips missing values, and is itself missing where too few are left.

namespace wb {

Index countPresent(std::span<const double> values);
double mean(std::span<const double> values);
/// Of a sample: the divisor is one less than the count.
double standardDeviation(std::span<const double> values);
double median(std::span<const double> values);
/// `share` is 0 for the least value and 1 for the greatest; linear between values, as in NumPy.
double quantile(std::span<const double> values, double share);
/// Zero where there is no value.
double largestMagnitude(std::span<const double> values);
/// The power of two at or below the largest magnitude, and one without any. Dividing by it rounds nothing,
/// and keeps squares from overflowing or vanishing.
double binaryUnit(std::span<const double> values);
Series inBinaryUnit(Series values);

} // namespace wb
