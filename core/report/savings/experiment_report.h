#pragma once

#include "core/report/box_chart.h"
#include "core/report/sheet.h"
#include "core/savings/experiments.h"

namespace wb::savings {

/// What was computed, and what the paper reports.
Message experimentCaption(const Experiment& experiment);
/// The numbers of any exhibit.
Sheet experimentSheet(const Experiment& experiment);
/// Empty but for figures 4 and 5.
std::vector<BoxChart> experimentBoxes(const Experiment& experiment);
/// Empty but for figures 6 to 10.
Chart experimentChart(const Experiment& experiment);

} // namespace wb::savings
