#pragma once

#include "core/report/chart.h"

#include <QPointF>

namespace wb {

/// The row and column of the cell at a point in data coordinates.
std::optional<std::pair<Index, Index>> cellAt(const HeatMap& heatMap, QPointF point);

/// The x of the line's point that lies nearest to `x`; none if the panel has no line.
std::optional<double> nearestSample(const Panel& panel, double x);

/// "Name value" for each named line, or the only line, that has a point at exactly `x`.
QStringList valuesAt(const Panel& panel, double x);

/// What lies under a point of a panel without lines.
QString pointText(const Panel& panel, QPointF point);

} // namespace wb
