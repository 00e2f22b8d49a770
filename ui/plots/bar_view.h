#pragma once

#include "core/report/chart.h"

#include <QWidget>

class QChartView;

namespace wb {

void drawInto(QChartView& view, const BarChart& chart);

/// Draws a BarChart. Pointing at a bar shows its value.
class BarView : public QWidget {
public:
    explicit BarView(const QString& objectName);

    void setChart(BarChart chart);
    const BarChart& chart() const { return chart_; }

private:
    BarChart chart_;
    QChartView* view_;
};

} // namespace wb
