#pragma once

#include "core/report/chart.h"

class QCPAxisRect;

namespace wb {

/// Fills `area` with the diagram, in place of its axes. The diagram must outlive the plot's items.
void drawDiagramIn(QCPAxisRect& area, const Diagram& diagram);

} // namespace wb
