#pragma once

#include "core/report/box_chart.h"

#include <QScrollArea>

class QChartView;
class QPicture;

namespace wb {

void drawInto(QChartView& view, const BoxChart& chart);

/// Draws box plots in a grid, each on its own scale. Pointing at a box shows its values.
class BoxView : public QScrollArea {
    Q_OBJECT

public:
    explicit BoxView(const QString& objectName);

    void setCharts(std::vector<BoxChart> charts);
    const std::vector<BoxChart>& charts() const { return charts_; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void draw();
    QPicture picture() const;

    std::vector<BoxChart> charts_;
    bool drawn_ = false;
};

} // namespace wb
