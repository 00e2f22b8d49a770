#include "ui/plots/clipping_device.h"

#include <QPaintEngine>
#include <QPainterPath>
#include <QRegularExpression>

namespace wb {
namespace {

/// The part of the line inside the box, by Liang and Barsky's method.
std::optional<QLineF> partInside(const QLineF& line, const QRectF& box) {
    double enters = 0;
    double leaves = 1;
    for (const auto& [outwards, room] :
         {std::pair(-line.dx(), line.x1() - box.left()), std::pair(line.dx(), box.right() - line.x1()),
          std::pair(-line.dy(), line.y1() - box.top()), std::pair(line.dy(), box.bottom() - line.y1())}) {
        if (outwards < 0) {
            enters = std::max(enters, room / outwards);
        } else if (outwards > 0) {
            leaves = std::min(leaves, room / outwards);
        } else if (room < 0) {
            return std::nullopt;
        }
    }
    return enters <= leaves ? std::optional(QLineF(line.pointAt(enters), line.pointAt(leaves)))
                            : std::nullopt;
}

QPainterPath outlineInside(const QPainterPath& path, const QRectF& box) {
    QPainterPath cut;
    for (const QPolygonF& points : path.toSubpathPolygons()) {
        for (qsizetype at = 1; at < points.size(); ++at) {
            if (const std::optional<QLineF> part = partInside({points[at - 1], points[at]}, box)) {
                if (cut.isEmpty() || cut.currentPosition() != part->p1()) {
                    cut.moveTo(part->p1());
                }
                cut.lineTo(part->p2());
            }
        }
    }
    return cut;
}

class ClippingEngine : public QPaintEngine {
public:
    explicit ClippingEngine(QPainter& target) : QPaintEngine(AllFeatures), target_(target) {}

    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState&) override {}

    void drawPath(const QPainterPath& path) override { draw(path, painter()->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode) {
            path.closeSubpath();
        }
        draw(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

    using QPaintEngine::drawEllipse;
    void drawEllipse(const QRectF& place) override {
        if (clip().contains(place.center())) {
            use(painter()->pen(), painter()->brush());
            target_.drawEllipse(place);
        }
    }

    void drawPixmap(const QRectF& place, const QPixmap& pixmap, const QRectF& source) override {
        use(target_.pen(), target_.brush());
        target_.drawPixmap(place, pixmap, source);
    }

    void drawTextItem(const QPointF& baseline, const QTextItem& item) override {
        if (clip().contains(baseline + QPointF(item.width(), -item.ascent()) / 2)) {
            use(painter()->pen(), target_.brush());
            if (target_.font() != item.font()) {
                target_.setFont(item.font());
            }
            // Qt would write these as they are, and XML allows none of them.
            static const QRegularExpression illegal(QStringLiteral(R"([\p{Cc}\x{FFFE}\x{FFFF}])"));
            target_.drawText(baseline, item.text().remove(illegal));
        }
    }

private:
    QRectF clip() const {
        return painter()->hasClipping() ? painter()->clipBoundingRect() : QRectF(-1e9, -1e9, 2e9, 2e9);
    }

    /// Each change of state costs the file some hundred bytes, so only true changes are passed on.
    void use(const QPen& pen, const QBrush& brush) {
        if (target_.transform() != painter()->transform()) {
            target_.setTransform(painter()->transform());
        }
        if (target_.brush() != brush) {
            target_.setBrush(brush);
        }
        target_.setPen(pen);
    }

    void draw(const QPainterPath& path, const QBrush& brush) {
        const QRectF box = clip();
        const QRectF bounds = path.controlPointRect();
        if (box.contains(bounds.topLeft()) && box.contains(bounds.bottomRight())) {
            use(painter()->pen(), brush);
            target_.drawPath(path);
            return;
        }
        QPainterPath frame;
        frame.addRect(box);
        if (brush.style() != Qt::NoBrush) {
            use(Qt::NoPen, brush);
            target_.drawPath(path.intersected(frame));
        }
        if (painter()->pen().style() != Qt::NoPen) {
            use(painter()->pen(), {});
            target_.drawPath(outlineInside(path, box));
        }
    }

    QPainter& target_;
};

} // namespace

ClippingDevice::ClippingDevice(QPainter& target)
    : target_(target), engine_(std::make_unique<ClippingEngine>(target)) {}

ClippingDevice::~ClippingDevice() = default;

QPaintEngine* ClippingDevice::paintEngine() const {
    return engine_.get();
}

int ClippingDevice::metric(PaintDeviceMetric which) const {
    const QPaintDevice& device = *target_.device();
    switch (which) {
    case PdmWidth:
        return device.width();
    case PdmHeight:
        return device.height();
    case PdmDpiX:
    case PdmDpiY:
    case PdmPhysicalDpiX:
    case PdmPhysicalDpiY:
        return device.logicalDpiX();
    case PdmDevicePixelRatioScaled:
        return static_cast<int>(devicePixelRatioFScale());
    default:
        return 1;
    }
}

} // namespace wb
