#pragma once

namespace wb {

/// The value that Student's t stays below with this probability. `freedom` is at least one, and need not be
/// whole; an infinite one gives the normal distribution.
double studentQuantile(double probability, double freedom);

} // namespace wb
