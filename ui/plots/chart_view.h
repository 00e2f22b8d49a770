#pragma once

#include "core/report/chart.h"

#include <QWidget>

#include <memory>

class QCustomPlot;
class QLabel;
class QScrollArea;

namespace wb {

class ExportMenu;
class PanelPlot;

/// Draws a Chart. The wheel zooms, a drag pans, a double click shows everything, and the line below reads out
/// the values under the pointer. Plus, minus, the arrow keys and Home zoom and pan too.
class ChartView : public QWidget {
    Q_OBJECT

public:
    explicit ChartView(const QString& objectName);
    ~ChartView() override;

    /// The zoom is kept if the new chart spans the same x range.
    void setChart(Chart chart);
    const Chart& chart() const { return chart_; }

    /// Zooms `panel` and those linked to it.
    void zoomTo(Interval x, int panel = 0);
    Interval visibleRange(int panel = 0) const;
    /// With the x ranges in view.
    Chart zoomedChart() const;

    /// A drag then selects a range, and a drag with the right button pans.
    void setSelectsRanges(bool selects);

    /// The widget that takes the mouse, and where a data point lies on it.
    QWidget* canvas() const;
    QPoint positionOf(int panel, double x, double y) const;

Q_SIGNALS:
    void rangeSelected(int panel, double from, double to);
    void cellClicked(int panel, int row, int column);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        int panel = 0;
        QPoint from;
        Interval range;
        bool selects = false;
    };

    std::optional<int> panelAt(QPoint position) const;
    std::optional<Interval> extentOf(int panel) const;
    Interval draggedRange(QPoint to) const;
    void zoomAt(QPoint position, double notches);
    void moveTo(QPoint position);
    void release(QPoint position);
    void readOut(std::optional<QPoint> position);

    Chart chart_;
    QCustomPlot* plot_;
    QScrollArea* scroller_;
    QLabel* readOut_;
    ExportMenu* exports_ = nullptr;
    std::vector<std::unique_ptr<PanelPlot>> panels_;
    std::vector<std::optional<Interval>> extents_;
    std::optional<Drag> drag_;
    bool selectsRanges_ = false;
};

} // namespace wb
