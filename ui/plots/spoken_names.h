#pragma once

#include "core/report/box_chart.h"
#include "core/report/sheet.h"

// What a screen reader calls a plot or a table.

namespace wb {

QString spokenName(const Chart& chart);
QString spokenName(const BarChart& chart);
QString spokenName(const std::vector<BoxChart>& charts);
QString spokenName(const Sheet& sheet);

} // namespace wb
