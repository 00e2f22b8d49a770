#include "ui/plots/diagram_item.h"

#include "ui/plots/colours.h"
#include "ui/plots/qcustomplot_keywords.h"

#include <ranges>

namespace wb {
namespace {

/// A row for each layer: its text at the left, and its nodes at the right.
class DiagramItem : public QCPAbstractItem {
public:
    DiagramItem(QCPAxisRect& area, const Diagram& diagram)
        : QCPAbstractItem(area.parentPlot()), diagram_(diagram) {
        setClipAxisRect(&area);
    }

    double selectTest(const QPointF&, bool, QVariant*) const override { return -1; }

private:
    void draw(QCPPainter* painter) override {
        const QFontMetricsF metrics(parentPlot()->font());
        const QRectF whole = clipAxisRect()->rect();
        line_ = metrics.height();
        rowHeight_ =
            std::min((whole.height() - line_ / 2) / static_cast<double>(diagram_.layers.size()), 6 * line_);
        double text = 0;
        for (const Diagram::Layer& layer : diagram_.layers) {
            const double title = 1.1 * metrics.horizontalAdvance(layer.title.text());
            const double detail = metrics.horizontalAdvance(layer.detail.text());
            text = std::max(text, hasTwoLines() ? std::max(title, detail) : title + line_ + detail);
        }
        nodes_ = whole.adjusted(std::min(text + line_, 0.55 * whole.width()), 0, 0, 0);
        for (const auto [row, layer] : std::views::enumerate(diagram_.layers)) {
            drawText(*painter, row, layer, whole.left());
            drawLinks(*painter, row, layer, false);
            drawLinks(*painter, row, layer, true);
        }
        for (const auto [row, layer] : std::views::enumerate(diagram_.layers)) {
            drawNodes(*painter, row, layer);
        }
    }

    bool hasTwoLines() const { return rowHeight_ >= 2 * line_; }
    double spacingIn(Index row) const {
        return nodes_.width() / static_cast<double>(diagram_.layers[row].nodes);
    }
    QPointF nodeAt(Index row, Index node) const {
        return {nodes_.left() + spacingIn(row) * (static_cast<double>(node) + 0.5),
                nodes_.top() + rowHeight_ * (static_cast<double>(row) + 0.5)};
    }

    /// Returns the width that the text took.
    static double write(QPainter& painter, const QRectF& place, Qt::Alignment alignment,
                        const Message& text) {
        const QString shown =
            painter.fontMetrics().elidedText(text.text(), Qt::ElideRight, qRound(place.width()));
        painter.drawText(place, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip, shown);
        return painter.fontMetrics().horizontalAdvance(shown);
    }

    void drawText(QCPPainter& painter, Index row, const Diagram::Layer& layer, double left) const {
        QFont font = parentPlot()->font();
        QRectF place(left, nodeAt(row, 0).y() - (hasTwoLines() ? line_ : line_ / 2), nodes_.left() - left,
                     line_);
        font.setBold(true);
        painter.setFont(font);
        painter.setPen(colourOf(Tone::ink()));
        const double taken = write(painter, place, Qt::AlignLeft, layer.title);
        painter.setFont(parentPlot()->font());
        write(painter,
              hasTwoLines() ? place.translated(0, line_) : place.adjusted(taken + line_ / 2, 0, 0, 0),
              Qt::AlignLeft, layer.detail);
    }

    void drawLinks(QCPPainter& painter, Index row, const Diagram::Layer& layer, bool strong) const {
        painter.setPen(QPen(tintOf(layer.tone, strong ? 0.8 : 0.16), line_ / (strong ? 14 : 20)));
        for (const Diagram::Link& link : layer.links) {
            if (link.strong == strong) {
                painter.drawLine(QLineF(nodeAt(row - 1, link.from), nodeAt(row, link.to)));
            }
        }
    }

    void drawFlow(QCPPainter& painter, Index row, const Diagram::Layer& layer, double radius) const {
        painter.setPen(QPen(colourOf(layer.tone), line_ / 14));
        const auto arrow = [&](QPointF from, QPointF to) {
            const QPointF back(std::copysign(1.6 * radius, from.x() - to.x()), 0);
            const QPointF tip = to - 1.6 * back;
            painter.drawLine(QLineF(from, tip + back));
            painter.drawPolygon(QPolygonF(
                {tip, tip + back + QPointF(0, 0.7 * radius), tip + back - QPointF(0, 0.7 * radius)}));
        };
        const QPointF first = nodeAt(row, 0);
        const QPointF last = nodeAt(row, layer.nodes - 1);
        const QPointF aside(0, layer.flow == Diagram::Flow::BothWays ? 1.7 * radius : 0);
        arrow(first - aside, last - aside);
        if (layer.flow == Diagram::Flow::BothWays) {
            arrow(last + aside, first + aside);
        }
    }

    void drawNodes(QCPPainter& painter, Index row, const Diagram::Layer& layer) const {
        const bool named = !layer.names.empty();
        const double radius = std::min(
            {0.3 * spacingIn(row), 0.3 * rowHeight_, line_ * (named || layer.nodes == 1 ? 0.45 : 0.24)});
        painter.setBrush(colourOf(layer.tone));
        if (layer.flow != Diagram::Flow::None) {
            drawFlow(painter, row, layer, radius);
        }
        for (Index node = 0; node < layer.nodes; ++node) {
            const QPointF centre = nodeAt(row, node);
            painter.setPen(Qt::NoPen);
            painter.setBrush(colourOf(named ? Tone::palette(node) : layer.tone));
            painter.drawEllipse(centre, radius, radius);
            if (named) {
                painter.setPen(colourOf(Tone::ink()));
                write(painter, {centre.x() - spacingIn(row) / 2, centre.y() + radius, spacingIn(row), line_},
                      Qt::AlignHCenter, layer.names[node]);
            }
        }
    }

    const Diagram& diagram_;
    double line_ = 0; ///< The height of a line of text, which every size follows.
    double rowHeight_ = 0;
    QRectF nodes_;
};

} // namespace

void drawDiagramIn(QCPAxisRect& area, const Diagram& diagram) {
    for (QCPAxis* axis : area.axes()) {
        axis->setVisible(false);
    }
    new DiagramItem(area, diagram); // The plot owns it.
}

} // namespace wb
