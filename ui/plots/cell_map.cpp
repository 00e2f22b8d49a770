#include "ui/plots/cell_map.h"

#include "ui/plots/colours.h"
#include "ui/plots/drawable.h"
#include "ui/plots/thinning.h"

#include <algorithm>

namespace wb {
namespace {

QCPColorGradient gradientOf(const HeatMap& heatMap) {
    // ColorBrewer's red-blue, and viridis.
    const QList<QRgb> stops = heatMap.diverging
                                  ? QList<QRgb>{0x2166ac, 0x92c5de, 0xf7f7f7, 0xf4a582, 0xb2182b}
                                  : QList<QRgb>{0x440154, 0x3b528b, 0x21918c, 0x5ec962, 0xfde725};
    QCPColorGradient gradient;
    for (qsizetype stop = 0; stop < stops.size(); ++stop) {
        gradient.setColorStopAt(static_cast<double>(stop) / static_cast<double>(stops.size() - 1),
                                QColor(stops[stop]));
    }
    gradient.setNanHandling(QCPColorGradient::nhTransparent);
    return gradient;
}

Interval colouredRangeOf(const HeatMap& heatMap) {
    return padded(liesIn(reachOf(), heatMap.scale)
                      ? heatMap.scale
                      : extremesOf(heatMap.values, reachOf()).value_or(Interval()),
                  0);
}

} // namespace

Interval edgesOf(Interval centres, Index cells) {
    const double half = cells > 1 ? (centres.high - centres.low) / static_cast<double>(cells - 1) / 2 : 0.5;
    return {centres.low - half, centres.high + half};
}

CellMap::CellMap(QCPAxis& x, QCPAxis& y, const HeatMap& heatMap, QCPColorScale& scale)
    : QCPColorMap(&x, &y), heatMap_(heatMap) {
    const Interval coloured = colouredRangeOf(heatMap);
    setColorScale(&scale);
    setGradient(gradientOf(heatMap));
    setDataRange({coloured.low, coloured.high});
    setInterpolate(false);
    setAntialiased(false); // It would shift the cells by half a pixel.

    // QCustomPlot cannot size a lone row or column, so that is drawn as two.
    const auto centres = [](Interval given, Index count) {
        return count > 1 ? QCPRange(given.low, given.high) : QCPRange(given.low - 0.25, given.low + 0.25);
    };
    const auto columns = static_cast<int>(std::max<Index>(heatMap.columns, 2));
    const auto rows = static_cast<int>(std::max<Index>(heatMap.rows, 2));
    data()->setSize(columns, rows);
    data()->setRange(centres(heatMap.x, heatMap.columns), centres(heatMap.y, heatMap.rows));
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            data()->setCell(column, row, withinScale(heatMap.values[cellShownAt(column, row)]));
        }
    }
}

QColor CellMap::colourAt(double value) {
    return mGradient.color(withinScale(value), dataRange());
}

/// A colour's number is an int, so a value far above the scale would overflow it, and look the lowest.
double CellMap::withinScale(double value) const {
    return std::clamp(value, mDataRange.lower, mDataRange.upper);
}

Index CellMap::cellShownAt(int column, int row) const {
    return row % heatMap_.rows * heatMap_.columns + column % heatMap_.columns;
}

void CellMap::updateMapImage() {
    QCPColorMap::updateMapImage();
    if (heatMap_.greyed.empty()) {
        return;
    }
    const int columns = data()->keySize();
    const int rows = data()->valueSize();
    const QSize cell(mMapImage.width() / columns, mMapImage.height() / rows);
    QColor veil = colourOf(Colour::Border);
    veil.setAlpha(225);
    QPainter painter(&mMapImage);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop); // Missing cells stay blank.
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            if (heatMap_.greyed[cellShownAt(column, row)]) {
                const QPoint corner(column * cell.width(), (rows - 1 - row) * cell.height());
                painter.fillRect(QRect(corner, cell), veil);
            }
        }
    }
}

void CellMap::draw(QCPPainter* painter) {
    if (!painter->modes().testFlag(QCPPainter::pmVectorized)) {
        QCPColorMap::draw(painter);
        return;
    }
    // QCustomPlot would record a QPixmap of four times as many dots, which QPicture compresses on the
    // window's thread.
    constexpr double kDotsPerPixel = 1.5;
    const QRect area = clipRect();
    if (area.isEmpty()) {
        return;
    }
    QImage cells(area.size() * kDotsPerPixel, QImage::Format_ARGB32_Premultiplied);
    cells.fill(Qt::transparent);
    QCPPainter brush(&cells);
    brush.scale(1.0 * cells.width() / area.width(), 1.0 * cells.height() / area.height());
    brush.translate(-area.topLeft());
    QCPColorMap::draw(&brush);
    brush.end();
    painter->drawImage(area, cells);
}

} // namespace wb
