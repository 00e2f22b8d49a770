#pragma once

#include "core/report/figure.h"

#include <QImage>
#include <QPicture>

// Figures for paper and files. They are drawn on white in the light colours, whatever the window's theme, and
// need a QApplication but no visible window.
//
//     paintPicture(painter, place, pictureOf(figure, {640, 280}));
//     const QByteArray svg = svgOf(pictureOf(figure, {640, 280}));

namespace wb {

/// Records the figure as vectors, on the GUI thread. `size` is in pixels of 1/96 inch, and text is about 12
/// of them high. A long series keeps only the points that can be told apart at this size.
QPicture pictureOf(const Figure& figure, QSize size);
/// The same, with each panel zoomed to its x range in `views`.
QPicture pictureOf(const Chart& chart, const std::vector<Interval>& views, QSize size);
/// Records what `paint` draws between the origin and `size`, for a plot that is no Figure.
QPicture pictureOf(QSize size, const std::function<void(QPainter&)>& paint);

// The rest may run on any thread. A picture's size is that of its `boundingRect`.

/// Stretches the picture over `place`, at any resolution of the painter's device.
void paintPicture(QPainter& painter, const QRectF& place, const QPicture& picture);

/// With `scale` dots for each pixel of the picture, or fewer if a side would exceed 32,000.
QImage imageOf(const QPicture& picture, double scale = 3);
QByteArray pngOf(const QPicture& picture, double scale = 3);
QByteArray svgOf(const QPicture& picture);
/// One page of the picture's size.
QByteArray pdfOf(const QPicture& picture);

} // namespace wb
