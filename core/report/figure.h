#pragma once

#include "core/report/box_chart.h"

#include <variant>

namespace wb {

/// Any plot.
using Figure = std::variant<Chart, BarChart, BoxChart>;

} // namespace wb
