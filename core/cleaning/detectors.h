#pragma once

#include "core/base/control.h"
#include "core/cleaning/verdicts.h"
#include "core/table/table.h"

#include <span>

namespace wb {

/// Runs the detectors that `options` and the column's role call for, one row at a time.
Verdicts findFaults(const Column& column, Seconds step, const CleanOptions& options, const Control& control);

/// The paper's smoothed Z-score over the `lag` readings before each one.
void findByZScore(std::span<const double> values, Index lag, double threshold, double influence,
                  Verdicts& verdicts);

} // namespace wb
