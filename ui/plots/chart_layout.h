#pragma once

#include "ui/plots/panel_plot.h"

// How a chart's panels lie together, on the screen and in exports alike.

namespace wb {

/// Replaces all that `plot` holds. `chart` outlives the panels.
std::vector<std::unique_ptr<PanelPlot>> layOutPanels(QCustomPlot& plot, const Chart& chart);

/// Arranges the panels for a plot of this size, and returns the least height at which all can be read.
int fitPanels(QCustomPlot& plot, const Chart& chart, const std::vector<std::unique_ptr<PanelPlot>>& panels,
              QSize size);

/// Gives the panels their places in a plot of this size. Ticks are spaced for the panels' sizes, so this
/// comes before drawing.
void placePanels(QCustomPlot& plot, QSize size);

/// The panel, and those that share its zoom.
std::vector<int> linkedPanels(const Chart& chart, int panel);

/// What spans the extents of the linked panels; none if nothing is drawn in them.
std::optional<Interval> linkedExtent(const Chart& chart, const std::vector<std::optional<Interval>>& extents,
                                     int panel);

} // namespace wb
