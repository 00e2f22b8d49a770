#include "ui/plots/chart_layout.h"

namespace wb {

std::vector<std::unique_ptr<PanelPlot>> layOutPanels(QCustomPlot& plot, const Chart& chart) {
    QCPLayoutGrid& grid = *plot.plotLayout();
    plot.clearPlottables();
    plot.clearItems();
    grid.clear();
    qDeleteAll(plot.findChildren<QCPMarginGroup*>(Qt::FindDirectChildrenOnly));

    const auto count = static_cast<int>(chart.panels.size());
    std::vector<QCPMarginGroup*> margins(chart.columns);
    std::ranges::generate(margins, [&plot] { return new QCPMarginGroup(&plot); });
    grid.setRowSpacing(chart.linked ? 0 : 6);
    grid.setMargins({0, 4, 0, 0});
    std::vector<std::unique_ptr<PanelPlot>> panels;
    panels.reserve(count);
    for (int index = 0; index < count; ++index) {
        const auto [row, column] = std::div(index, chart.columns);
        auto* cell = new QCPLayoutGrid;
        grid.addElement(row, column, cell);
        const bool labelsX = !chart.linked || index + chart.columns >= count;
        panels.push_back(
            std::make_unique<PanelPlot>(plot, chart.panels[index], *cell, *margins[column], labelsX));
    }
    return panels;
}

int fitPanels(QCustomPlot& plot, const Chart& chart, const std::vector<std::unique_ptr<PanelPlot>>& panels,
              QSize size) {
    const int width = size.width() / chart.columns - 5;
    int tallest = 0;
    for (const auto& panel : panels) {
        panel->fitHeader(width);
        panel->fitTicks(width);
        tallest = std::max(tallest, panel->leastHeight());
    }
    QCPLayoutGrid& grid = *plot.plotLayout();
    const int rows = grid.rowCount();
    const int xLabels = 2 * QFontMetrics(plot.font()).height() + 4;
    const int least = rows * tallest + (chart.linked ? 1 : rows) * xLabels;
    if (chart.linked && rows > 1) {
        // Room for the x axis's labels, so that the lowest panel is as tall as the others.
        grid.setRowStretchFactor(rows - 1,
                                 1 + 1.0 * xLabels * rows / (std::max(size.height(), least) - xLabels));
    }
    return least;
}

void placePanels(QCustomPlot& plot, QSize size) {
    plot.setViewport({{}, size});
    for (const auto phase :
         {QCPLayoutElement::upPreparation, QCPLayoutElement::upMargins, QCPLayoutElement::upLayout}) {
        plot.plotLayout()->update(phase);
    }
}

std::vector<int> linkedPanels(const Chart& chart, int panel) {
    std::vector<int> linked;
    for (int other = 0; other < std::ssize(chart.panels); ++other) {
        if (other == panel || (chart.linked && other % chart.columns == panel % chart.columns)) {
            linked.push_back(other);
        }
    }
    return linked;
}

std::optional<Interval> linkedExtent(const Chart& chart, const std::vector<std::optional<Interval>>& extents,
                                     int panel) {
    std::optional<Interval> whole;
    for (const int linked : linkedPanels(chart, panel)) {
        if (const std::optional<Interval>& extent = extents[linked]) {
            whole = whole ? Interval{std::min(whole->low, extent->low), std::max(whole->high, extent->high)}
                          : extent;
        }
    }
    return whole;
}

} // namespace wb
