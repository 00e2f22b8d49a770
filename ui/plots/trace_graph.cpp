#include "ui/plots/trace_graph.h"

#include <algorithm>
#include <array>

namespace wb {
namespace {

/// One marker for each marker's worth of area, which keeps a file small.
QVector<QPointF> markersApart(const QVector<QPointF>& markers, double size, const QRectF& area) {
    QSet<QPoint> taken;
    QVector<QPointF> kept;
    for (const QPointF& place : markers) {
        if (const QPoint cell = area.contains(place) ? (place / size).toPoint() : QPoint(-1, -1);
            cell.x() >= 0 && !taken.contains(cell)) {
            taken << cell;
            kept << place;
        }
    }
    return kept;
}

/// Copies a picture of the marker to each place, which is many times faster than drawing its shape. There is
/// one for each offset within a pixel, because whole pixels would draw stripes through rounded readings.
void stampMarkers(QCPPainter& painter, const QVector<QPointF>& markers, const QCPScatterStyle& style,
                  const QPen& pen) {
    constexpr int kOffsets = 4;
    const double ratio = painter.device()->devicePixelRatioF();
    const int reach = qCeil((style.size() / 2 + pen.widthF()) * ratio);
    std::array<QImage, kOffsets * kOffsets> stamps;
    painter.setAntialiasing(false);
    for (const QPointF& place : markers) {
        const QPoint fine = (place * ratio * kOffsets).toPoint();
        const QPoint offset(fine.x() & (kOffsets - 1), fine.y() & (kOffsets - 1));
        QImage& stamp = stamps.at(offset.y() * kOffsets + offset.x());
        if (stamp.isNull()) {
            stamp = QImage(2 * reach + 3, 2 * reach + 3, QImage::Format_ARGB32_Premultiplied);
            stamp.setDevicePixelRatio(ratio);
            stamp.fill(Qt::transparent);
            QCPPainter brush(&stamp);
            brush.setAntialiasing(true);
            style.applyTo(&brush, pen);
            style.drawShape(&brush, (QPointF(reach, reach) + QPointF(offset) / kOffsets) / ratio);
        }
        painter.drawImage((QPointF(fine - offset) / kOffsets - QPointF(reach, reach)) / ratio, stamp);
    }
}

} // namespace

TraceGraph::TraceGraph(QCPAxis& x, QCPAxis& y, const Trace& trace) : QCPGraph(&x, &y), trace_(trace) {}

void TraceGraph::draw(QCPPainter* painter) {
    if (trace_.isMarkers()) {
        setAdaptiveSampling(trace_.x.size() > 30000 && !painter->modes().testFlag(QCPPainter::pmVectorized));
        fill(*this, {trace_.x, trace_.y});
    } else if (channelFillGraph() != nullptr) {
        fill(*this, pointsInView(trace_.y, Kept::Lowest));
        fill(*channelFillGraph(), pointsInView(trace_.upper, Kept::Highest));
    } else {
        fill(*this, pointsInView(trace_.y, Kept::Outline));
    }
    QCPGraph::draw(painter);
}

Points TraceGraph::pointsInView(const Series& y, Kept kept) const {
    const QCPAxis& axis = *keyAxis();
    const Rows rows = rowsWithin(trace_.x, {axis.range().lower, axis.range().upper});
    const QRect area = axis.axisRect()->rect();
    // QCustomPlot thins a line further, to the pixel. It would make a band's edges zigzag, which fills
    // slowly.
    const int slices = std::max(area.width(), 1) * (kept == Kept::Outline ? 4 : 1);
    if (rows.size() <= slices * (kept == Kept::Outline ? 4 : 2)) {
        const Index begin = std::max<Index>(rows.begin - 1, 0);
        const Index end = std::min(rows.end + 1, std::ssize(y));
        return {{trace_.x.begin() + begin, trace_.x.begin() + end}, {y.begin() + begin, y.begin() + end}};
    }
    Series edges(slices + 1);
    for (int edge = 0; edge <= slices; ++edge) {
        edges[edge] = axis.pixelToCoord(area.left() + 1.0 * area.width() * edge / slices);
    }
    if (axis.rangeReversed()) {
        std::ranges::reverse(edges);
    }
    return thinned(trace_.x, y, edges, kept);
}

void TraceGraph::fill(QCPGraph& graph, Points points) const {
    if (!trace_.fitted) {
        // Lines run on past the edge, but not so far that pixel positions overflow.
        const QCPRange shown = valueAxis()->range();
        const double beyond = (trace_.isMarkers() ? -0.03 : 1) * shown.size();
        for (double& value : points.y) {
            value = std::clamp(value, shown.lower - beyond, shown.upper + beyond);
        }
    }
    QVector<QCPGraphData> pairs(std::ssize(points.x));
    for (qsizetype at = 0; at < pairs.size(); ++at) {
        pairs[at] = {points.x[at], points.y[at]};
    }
    graph.data()->set(pairs, std::ranges::is_sorted(points.x));
}

void TraceGraph::drawScatterPlot(QCPPainter* painter, const QVector<QPointF>& scatters,
                                 const QCPScatterStyle& style) const {
    if (!painter->modes().testFlag(QCPPainter::pmVectorized) && scatters.size() > 400) {
        stampMarkers(*painter, scatters, style, pen());
    } else if (trace_.isMarkers() && trace_.x.size() >= 2000 &&
               painter->modes().testFlag(QCPPainter::pmVectorized)) {
        QCPGraph::drawScatterPlot(painter,
                                  markersApart(scatters, style.size(), keyAxis()->axisRect()->rect()), style);
    } else {
        QCPGraph::drawScatterPlot(painter, scatters, style);
    }
}

} // namespace wb
