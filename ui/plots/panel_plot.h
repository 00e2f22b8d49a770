#pragma once

#include "core/report/chart.h"
#include "ui/plots/qcustomplot_keywords.h"

namespace wb {

/// One panel of a chart as QCustomPlot objects, which the plot owns.
class PanelPlot {
public:
    /// `panel` outlives this. Panels in the same `margins` line up at the left and right.
    PanelPlot(QCustomPlot& plot, const Panel& panel, QCPLayoutGrid& cell, QCPMarginGroup& margins,
              bool labelsX);
    PanelPlot(const PanelPlot&) = delete;
    PanelPlot& operator=(const PanelPlot&) = delete;

    /// As it is drawn, which is after any repair.
    const Panel& panel() const { return panel_; }
    QCPAxisRect& area() const { return *area_; }
    QCPAxis& xAxis() const { return *area_->axis(QCPAxis::atBottom); }
    QCPAxis& yAxis() const { return *area_->axis(QCPAxis::atLeft); }

    /// The whole x range; none if nothing is drawn.
    std::optional<Interval> extent() const;
    /// Shows this part of the x axis, and fits the y axis to the data in it.
    void showRange(Interval x);
    /// Puts the legend beside the title if `width` has room, else below it, on as many lines as it needs.
    void fitHeader(int width);
    /// Slants the named ticks of the x axis if they are long, or too many for `width`.
    void fitTicks(int width) const;
    /// What the panel needs for its header and for the label of its y axis.
    int leastHeight() const;
    /// Draws the cursor line there, or hides it.
    void placeCursor(std::optional<double> x);
    /// Shades a range that is being dragged out, or hides it.
    void placeSelection(std::optional<Interval> x);

private:
    void addHeader(QCPLayoutGrid& cell);
    void addTrace(const Trace& trace);
    void addHeatMap(const HeatMap& heatMap, QCPLayoutGrid& cell);
    void addShade(const Shade& shade);
    void addNotice(const Message& notice);
    QCPItemRect* addStrip(const QString& layer);
    template <class Item>
    Item* addItem(const QString& layer);
    std::optional<Interval> valuesIn(Interval x) const;

    QCustomPlot& plot_;
    std::optional<Panel> repaired_;
    const Panel& panel_;
    QCPAxisRect* area_;
    QCPLayoutGrid* header_ = nullptr;
    QCPLegend* legend_ = nullptr;
    QCPItemRect* cursor_ = nullptr;
    QCPItemRect* selection_ = nullptr;
};

} // namespace wb
