#include "ui/plots/figure_export.h"

#include "ui/plots/bar_view.h"
#include "ui/plots/box_view.h"
#include "ui/plots/chart_layout.h"
#include "ui/plots/clipping_device.h"
#include "ui/plots/colours.h"

#include <QBuffer>
#include <QChartView>
#include <QGraphicsLayout>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <new>

namespace wb {
namespace {

constexpr int kPixelsPerInch = 96;
/// QPainter draws nothing beyond 2^15 dots.
constexpr double kLongestImageSide = 32'000;

/// Qt's images report a lack of memory by their results, which would end as an empty file.
void requireMemory(bool succeeded) {
    if (!succeeded) {
        throw std::bad_alloc();
    }
}

/// The same on every screen and in presentation mode. Without hinting, text keeps its width when scaled.
QFont figureFont() {
    QFont font(QApplication::font().family());
    font.setPointSizeF(9.0 * kPixelsPerInch / QPicture().logicalDpiY());
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

void record(QCPPainter& painter, const Chart& chart, QSize size, const std::vector<Interval>& views = {}) {
    QCustomPlot plot;
    plot.setFont(figureFont());
    plot.setAutoAddPlottableToLegend(false);
    const std::vector<std::unique_ptr<PanelPlot>> panels = layOutPanels(plot, chart);
    fitPanels(plot, chart, panels, size);
    std::vector<std::optional<Interval>> extents(views.begin(), views.end());
    if (views.empty()) {
        std::ranges::transform(panels, std::back_inserter(extents), &PanelPlot::extent);
    }
    for (int panel = 0; panel < std::ssize(panels); ++panel) {
        if (const std::optional<Interval> extent = linkedExtent(chart, extents, panel)) {
            panels[panel]->showRange(*extent);
        }
    }
    placePanels(plot, size);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
    plot.toPainter(&painter, size.width(), size.height());
}

template <class CategoryChart>
void record(QCPPainter& painter, const CategoryChart& chart, QSize size) {
    QChartView view;
    view.setFont(figureFont());
    drawInto(view, chart);
    view.chart()->resize(size);
    view.chart()->layout()->activate();
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF whole({}, size);
    view.scene()->render(&painter, whole, whole);
}

QPicture recorded(QSize size, const std::function<void(QCPPainter&)>& paint) {
    const LightColours light;
    QPicture picture;
    QCPPainter painter(&picture);
    painter.setFont(figureFont());
    painter.fillRect(QRect({}, size), Qt::white);
    paint(painter);
    painter.end();
    picture.setBoundingRect({{}, size});
    return picture;
}

void paintWhole(QPaintDevice& device, QSizeF size, const QPicture& picture) {
    QPainter painter(&device);
    paintPicture(painter, {{}, size}, picture);
}

QByteArray bytesFrom(const std::function<void(QBuffer&)>& write) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(buffer);
    return buffer.data();
}

} // namespace

QPicture pictureOf(const Figure& figure, QSize size) {
    return recorded(size, [&](QCPPainter& painter) {
        std::visit([&](const auto& chart) { record(painter, chart, size); }, figure);
    });
}

QPicture pictureOf(const Chart& chart, const std::vector<Interval>& views, QSize size) {
    return recorded(size, [&](QCPPainter& painter) { record(painter, chart, size, views); });
}

QPicture pictureOf(QSize size, const std::function<void(QPainter&)>& paint) {
    return recorded(size, paint);
}

void paintPicture(QPainter& painter, const QRectF& place, const QPicture& picture) {
    // Playing moves a position that copies share, and scales by the device's resolution.
    QPicture own;
    own.setData(picture.data(), picture.size());
    const QSizeF size = picture.boundingRect().size();
    const QPaintDevice& device = *painter.device();
    painter.save();
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.translate(place.topLeft());
    painter.scale(place.width() / size.width() * own.logicalDpiX() / device.logicalDpiX(),
                  place.height() / size.height() * own.logicalDpiY() / device.logicalDpiY());
    own.play(&painter);
    painter.restore();
}

QImage imageOf(const QPicture& picture, double scale) {
    const QSize size = picture.boundingRect().size();
    scale = std::min(scale, kLongestImageSide / std::max(size.width(), size.height()));
    QImage image(size * scale, QImage::Format_RGB32);
    requireMemory(!image.isNull());
    image.fill(Qt::white);
    paintWhole(image, image.size(), picture);
    const int dotsPerMetre = qRound(scale * kPixelsPerInch / 0.0254);
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    return image;
}

QByteArray pngOf(const QPicture& picture, double scale) {
    return bytesFrom([&](QBuffer& buffer) { requireMemory(imageOf(picture, scale).save(&buffer, "PNG")); });
}

QByteArray svgOf(const QPicture& picture) {
    return bytesFrom([&](QBuffer& buffer) {
        const QRect whole = picture.boundingRect();
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(kPixelsPerInch);
        svg.setSize(whole.size());
        svg.setViewBox(whole);
        QPainter painter(&svg);
        ClippingDevice clipping(painter);
        paintWhole(clipping, whole.size(), picture);
    });
}

QByteArray pdfOf(const QPicture& picture) {
    return bytesFrom([&](QBuffer& buffer) {
        const QSizeF inches = QSizeF(picture.boundingRect().size()) / kPixelsPerInch;
        QPdfWriter pdf(&buffer);
        pdf.setCreator(QStringLiteral("Wattbench"));
        pdf.setPageSize(QPageSize(inches, QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintWhole(pdf, QSizeF(pdf.width(), pdf.height()), picture);
    });
}

} // namespace wb
