#pragma once

#include "core/base/numbers.h"
#include "core/savings/method_options.h"
#include "core/savings/period.h"

// Rows, steps, units, rounds and repeats multiply, so settings that are each in range could run for days.

namespace wb::savings {

/// Roughly how many hours one core takes to fit the new plant's model by `method`, given the old plant's.
double hoursToFit(Method method, const MethodOptions& options, Both<Index> rows, Index factors);

/// Throws an Error that says what to lower, for more than an hour.
void requireBearable(double hours);

} // namespace wb::savings
