#pragma once

#include "core/report/chart.h"

class QAbstractSeries;
class QChartView;
class QWidget;

// The frame that bar charts and box plots share.

namespace wb {

/// Qt Charts reads every label as HTML.
QString chartLabel(const Message& message);

struct CategoryFrame {
    Message title;
    std::vector<Message> categories;
    int categoryAngle = 0;
    Message valueLabel;
    Interval values; ///< The axis runs on to round numbers.
    bool hasLegend = false;
};

/// Replaces the view's chart with one that owns `series`.
void showCategoryChart(QChartView& view, const CategoryFrame& frame,
                       const std::vector<QAbstractSeries*>& series);

} // namespace wb
