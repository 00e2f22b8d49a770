#pragma once

#include "core/report/chart.h"
#include "ui/plots/qcustomplot_keywords.h"

namespace wb {

/// The outer edges of this many cells.
Interval edgesOf(Interval centres, Index cells);

/// Draws a heat map's cells. The plot owns it.
class CellMap : public QCPColorMap {
public:
    /// `heatMap` fills its grid, and outlives this.
    CellMap(QCPAxis& x, QCPAxis& y, const HeatMap& heatMap, QCPColorScale& scale);

    /// The colour of a cell that is not missing.
    QColor colourAt(double value);

protected:
    void updateMapImage() override;
    void draw(QCPPainter* painter) override;

private:
    double withinScale(double value) const;
    Index cellShownAt(int column, int row) const;

    const HeatMap& heatMap_;
};

} // namespace wb
