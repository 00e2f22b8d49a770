#pragma once

#include "core/report/chart.h"

#include <QWidget>

#include <functional>
#include <memory>

class QCustomPlot;
class QPicture;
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

    /// The zoom is kept if the new chart spans the same x range. A hidden view draws it once shown.
    void setChart(Chart chart);
    /// The same for a chart of a table's `rows`. If they are many, `build` runs on a worker thread, so it
    /// holds its own share of the data; the old chart stays meanwhile. The view is within a ResultScope.
    void buildChart(Index rows, std::function<Chart()> build);
    const Chart& chart() const { return chart_; }

    /// Zooms `panel` and those linked to it.
    void zoomTo(Interval x, int panel = 0);
    Interval visibleRange(int panel = 0);

    /// A drag then selects a range, and a drag with the right button pans.
    void setSelectsRanges(bool selects);

    /// The widget that takes the mouse, and where a data point lies on it.
    QWidget* canvas() const;
    QPoint positionOf(int panel, double x, double y);

Q_SIGNALS:
    void rangeSelected(int panel, double from, double to);
    void cellClicked(int panel, int row, int column);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    struct Drag {
        int panel = 0;
        QPoint from;
        Interval range;
        bool selects = false;
    };

    /// The first panel's extent, and the part of it in view.
    struct Zoom {
        std::optional<Interval> extent;
        Interval view;
    };

    void removePanels();
    /// Unless they are there.
    void addPanels();
    void fit();
    void redraw();
    QPicture picture();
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
    Zoom lastZoom_;
    /// Where a worker puts the chart that is to come.
    std::shared_ptr<Chart> awaited_;
    bool hasPanels_ = false;
    bool needsReplot_ = true;
    bool selectsRanges_ = false;
};

} // namespace wb
