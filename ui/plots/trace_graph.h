#pragma once

#include "core/report/chart.h"
#include "ui/plots/qcustomplot_keywords.h"
#include "ui/plots/thinning.h"

namespace wb {

/// Draws a trace, and holds no more of its points than the view can show. The plot owns it.
class TraceGraph : public QCPGraph {
public:
    /// `trace` needs no repair, and outlives it.
    TraceGraph(QCPAxis& x, QCPAxis& y, const Trace& trace);

protected:
    void draw(QCPPainter* painter) override;
    void drawLinePlot(QCPPainter* painter, const QVector<QPointF>& lines) const override;
    void drawScatterPlot(QCPPainter* painter, const QVector<QPointF>& scatters,
                         const QCPScatterStyle& style) const override;

private:
    Points pointsInView(const Series& y, Kept kept) const;
    void fill(QCPGraph& graph, const Points& points) const;

    const Trace& trace_;
};

} // namespace wb
