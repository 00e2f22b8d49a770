#pragma once

#include "core/report/chart.h"

class QAbstractAxis;
class QAbstractSeries;
class QChartView;

// The frame that bar charts and box plots share.

namespace wb {

/// Qt Charts reads every label as HTML.
QString chartLabel(const Message& message);

/// The axis of values, which runs on to round numbers. Qt Charts is given positions, counted in ticks,
/// because its own ranges fail for values that are tiny, or close beside their size.
class ValueScale {
public:
    ValueScale(const Series& values, bool includesZero);

    double positionOf(double value) const { return value / step_ - origin_; }
    QAbstractAxis* newAxis() const;
    /// Empty unless there are no values, or some are beyond reach.
    const Message& notice() const { return notice_; }

private:
    double step_ = 1;
    // In steps from zero.
    double first_ = 0;
    double last_ = 0;
    double origin_ = 0;
    Message notice_;
};

struct CategoryFrame {
    Message title;
    std::vector<Message> categories;
    int categoryAngle = 0;
    Message valueLabel;
    bool hasLegend = false;
};

/// Replaces the view's chart with one that owns `series`, whose values are positions on `scale`.
void showCategoryChart(QChartView& view, const CategoryFrame& frame, const ValueScale& scale,
                       const std::vector<QAbstractSeries*>& series);

} // namespace wb
