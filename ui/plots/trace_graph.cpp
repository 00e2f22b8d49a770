#include "ui/plots/trace_graph.h"

#include <algorithm>
#include <array>
#include <ranges>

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

/// QCustomPlot draws nothing in a pixel whose first value is missing, which would hide much of a patchy
/// series.
Points withoutGapsWithinPixels(const Points& points, const QCPAxis& axis) {
    const auto pixelOf = [&](std::size_t at) { return std::floor(axis.coordToPixel(points.x[at])); };
    Points kept;
    std::size_t nextValue = 0;
    for (std::size_t at = 0; at < points.x.size(); ++at) {
        while (nextValue < points.x.size() && (nextValue < at || isMissing(points.y[nextValue]))) {
            ++nextValue;
        }
        const bool hidesValue = at > 0 && at < nextValue && nextValue < points.x.size() &&
                                pixelOf(at) == pixelOf(nextValue) &&
                                std::abs(pixelOf(at) - pixelOf(at - 1)) <= 1;
        if (!hidesValue) {
            kept.x.push_back(points.x[at]);
            kept.y.push_back(points.y[at]);
        }
    }
    return kept;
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
        fill(*this, withoutGapsWithinPixels(pointsInView(trace_.y, Kept::Outline), *keyAxis()));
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

void TraceGraph::fill(QCPGraph& graph, const Points& points) const {
    // Lines run on past the edges, but not so far that pixel positions overflow.
    const QCPRange across = keyAxis()->range();
    const QCPRange up = valueAxis()->range();
    const double aside = (trace_.isMarkers() ? 1 : 1e5) * across.size();
    const double beyond = (trace_.fitted ? 20 : trace_.isMarkers() ? -0.03 : 1) * up.size();
    QVector<QCPGraphData> pairs;
    pairs.reserve(std::ssize(points.x));
    for (const auto [x, y] : std::views::zip(points.x, points.y)) {
        if (!isMissing(x) && (!isMissing(y) || lineStyle() == lsLine)) {
            pairs.emplace_back(std::clamp(x, across.lower - aside, across.upper + aside),
                               std::clamp(y, up.lower - beyond, up.upper + beyond));
        }
    }
    graph.data()->set(pairs, std::ranges::is_sorted(pairs, {}, &QCPGraphData::key));
}

void TraceGraph::drawLinePlot(QCPPainter* painter, const QVector<QPointF>& lines) const {
    if (pen().style() == Qt::NoPen) {
        return;
    }
    // An enlarged picture's lines are wide, and Qt is slow to fill the outline of a long zigzag at once.
    const bool inPieces = painter->modes().testFlag(QCPPainter::pmVectorized) &&
                          pen().style() == Qt::SolidLine && lines.size() > 400;
    const qsizetype length = inPieces ? 16 : lines.size();
    for (qsizetype from = 0; from + 1 < lines.size(); from += length) {
        QCPGraph::drawLinePlot(painter, lines.mid(from, length + 1));
    }
    // A value between two gaps is on no line.
    const auto isGap = [&lines](qsizetype at) {
        return at < 0 || at >= lines.size() || isMissing(lines[at].y());
    };
    for (qsizetype at = 0; at < lines.size(); ++at) {
        if (isGap(at - 1) && !isGap(at) && isGap(at + 1)) {
            painter->drawLine(QLineF(lines[at] - QPointF(1, 0), lines[at] + QPointF(1, 0)));
        }
    }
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
