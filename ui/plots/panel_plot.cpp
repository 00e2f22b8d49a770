#include "ui/plots/panel_plot.h"

#include "core/report/sheet.h"
#include "ui/plots/axis_ticker.h"
#include "ui/plots/cell_map.h"
#include "ui/plots/colours.h"
#include "ui/plots/diagram_item.h"
#include "ui/plots/drawable.h"
#include "ui/plots/trace_graph.h"

namespace wb {
namespace {

void widen(std::optional<Interval>& interval, std::optional<Interval> more) {
    if (more) {
        interval = interval
                       ? Interval{std::min(interval->low, more->low), std::max(interval->high, more->high)}
                       : more;
    }
}

void styleAxis(QCPAxis& drawn, const Axis& axis, const QFont& font) {
    drawn.setLabel(axis.label.text());
    drawn.setTicker(tickerFor(axis, &drawn));
    drawn.setScaleType(axis.scale == Axis::Scale::Logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    drawn.setRangeReversed(axis.reversed);
    drawn.setLabelFont(font);
    drawn.setTickLabelFont(font);
    drawn.setLabelColor(colourOf(Colour::Muted));
    drawn.setTickLabelColor(colourOf(Colour::Muted));
    drawn.setBasePen(QPen(colourOf(Colour::Axis), 0));
    drawn.setTickPen(QPen(colourOf(Colour::Axis), 0));
    drawn.setTickLength(0, 3);
    drawn.setSubTicks(false);
    drawn.setTickLabelPadding(3);
    drawn.setLabelPadding(4);
    drawn.grid()->setPen(QPen(colourOf(Colour::Grid), 0));
    drawn.grid()->setZeroLinePen(QPen(colourOf(Tone::faint()), 0));
}

void showOn(QCPAxis& axis, Interval range) {
    axis.setRange(range.low, range.high);
    axis.setTicks(true);
}

/// Shrinks them to their cells, and hides them once they would be too small to read.
void fitCellTexts(const QList<QCPItemText*>& texts, QFont font, QSizeF cell) {
    const QFontMetricsF metrics(font);
    const double share = std::min(
        {0.9, (cell.width() - 2) / metrics.horizontalAdvance("-0.00"), cell.height() / metrics.ascent()});
    const double points = share * font.pointSizeF();
    constexpr double leastPoints = 5.5;
    font.setPointSizeF(std::max(points, leastPoints));
    for (QCPItemText* text : texts) {
        text->setFont(font);
        text->setVisible(points >= leastPoints);
    }
}

Index namedTraces(const Panel& panel) {
    return std::ranges::count_if(panel.traces, [](const Trace& trace) { return !trace.name.isEmpty(); });
}

double lineWidthOf(const Trace& trace) {
    // Pens wider than a pixel are slow on dense series.
    const bool isDense = trace.x.size() > 400 || trace.style == Trace::Style::Stems;
    const double width = isDense || trace.isMarkers() ? 1 : 1.6;
    return width * appearance().lineScale();
}

QCPScatterStyle markerOf(const Trace& trace) {
    const QColor colour = colourOf(trace.tone);
    switch (trace.style) {
    case Trace::Style::Rings:
        return {QCPScatterStyle::ssCircle, colour, 7};
    case Trace::Style::Crosses:
        return {QCPScatterStyle::ssCross, colour, 6};
    case Trace::Style::Triangles:
        return {QCPScatterStyle::ssTriangle, colourOf(Colour::Card), colour, 12};
    case Trace::Style::Dots:
    case Trace::Style::LineAndDots:
    case Trace::Style::Stems:
        return {QCPScatterStyle::ssDisc, colour,
                trace.x.size() > 400  ? 2.0
                : trace.x.size() > 70 ? 3.0
                                      : 4.5};
    default:
        return {};
    }
}

void place(QCPItemRect& strip, std::optional<Interval> x) {
    strip.setVisible(x.has_value());
    if (x) {
        strip.topLeft->setCoords(x->low, -0.02);
        strip.bottomRight->setCoords(x->high, 1.02);
    }
}

} // namespace

PanelPlot::PanelPlot(QCustomPlot& plot, const Panel& panel, QCPLayoutGrid& cell, QCPMarginGroup& margins,
                     bool labelsX)
    : plot_(plot), repaired_(repairOf(panel)), panel_(repaired_ ? *repaired_ : panel),
      area_(new QCPAxisRect(&plot)) {
    cell.setRowSpacing(0);
    cell.setColumnSpacing(4);
    addHeader(cell);
    cell.addElement(cell.rowCount(), 0, area_);
    area_->setMarginGroup(QCP::msLeft | QCP::msRight, &margins);
    area_->setMinimumMargins({8, 5, panel_.heatMap ? 4 : 26, 3});
    area_->setMinimumSize(40, 16);
    styleAxis(xAxis(), panel_.x, plot.font());
    styleAxis(yAxis(), panel_.y, plot.font());
    for (QCPAxis* axis : {&xAxis(), &yAxis()}) {
        axis->setLayer("axes");
        axis->grid()->setLayer("grid");
        axis->setTicks(false); // Until it is given a range.
    }
    if (!labelsX) {
        xAxis().setTickLabels(false);
        xAxis().setLabel({});
    }
    if (panel_.diagram) {
        drawDiagramIn(*area_, *panel_.diagram);
    }
    if (panel_.heatMap) {
        addHeatMap(*panel_.heatMap, cell);
    }
    for (const Shade& shade : panel_.shades) {
        if (liesIn(reachOf(panel_.x.scale), shade.x)) {
            addShade(shade);
        }
    }
    for (const Trace& trace : panel_.traces) {
        addTrace(trace);
    }
    if (const Message notice = noticeFor(panel_); !notice.isEmpty()) {
        addNotice(notice);
    }
    cursor_ = addStrip("overlay");
    cursor_->setPen(QPen(colourOf(Colour::Muted), 1, Qt::DotLine));
    selection_ = addStrip("overlay");
    selection_->setPen(QPen(colourOf(Tone::palette(0)), 0));
    QColor veiled = colourOf(Tone::palette(0));
    veiled.setAlpha(45);
    selection_->setBrush(veiled);
}

void PanelPlot::addHeader(QCPLayoutGrid& cell) {
    const bool hasLegend = panel_.hasLegend && namedTraces(panel_) >= 2;
    if (panel_.title.isEmpty() && !hasLegend) {
        return;
    }
    header_ = new QCPLayoutGrid;
    header_->setRowSpacing(0);
    cell.addElement(0, 0, header_);
    cell.setRowStretchFactor(0, 0.001);
    QFont bold = plot_.font();
    bold.setBold(true);
    auto* title = new QCPTextElement(&plot_, panel_.title.text(), bold);
    title->setTextFlags(Qt::AlignLeft | Qt::AlignVCenter);
    title->setTextColor(colourOf(Tone::ink()));
    title->setMargins({8, 0, 4, 0});
    header_->addElement(0, 0, title);
    if (hasLegend) {
        legend_ = new QCPLegend;
        header_->addElement(0, 1, legend_);
        legend_->setLayer("legend");
        legend_->setFillOrder(QCPLayoutGrid::foColumnsFirst);
        legend_->setFont(plot_.font());
        legend_->setTextColor(colourOf(Colour::Muted));
        legend_->setBorderPen(Qt::NoPen);
        legend_->setBrush(Qt::NoBrush);
        legend_->setIconSize(scaled(16), QFontMetrics(plot_.font()).height());
        legend_->setIconTextPadding(4);
        legend_->setRowSpacing(0);
        legend_->setMargins({8, 0, 24, 0});
    }
}

void PanelPlot::fitHeader(int width) {
    if (legend_ == nullptr) {
        return;
    }
    const auto widthOf = [](const QCPLayoutElement* element) {
        return element->minimumOuterSizeHint().width();
    };
    const auto entries = static_cast<int>(namedTraces(panel_));
    for (int lines = 1; lines <= entries; ++lines) {
        legend_->setWrap((entries + lines - 1) / lines);
        legend_->setFillOrder(QCPLayoutGrid::foColumnsFirst);
        if (widthOf(legend_) <= width) {
            break;
        }
    }
    header_->take(legend_);
    header_->simplify();
    if (widthOf(header_) + header_->columnSpacing() + widthOf(legend_) <= width) {
        header_->addElement(0, 1, legend_);
        header_->setColumnStretchFactor(1, 0.001);
    } else {
        header_->addElement(1, 0, legend_);
    }
}

void PanelPlot::fitTicks(int width) const {
    const QFontMetrics metrics(plot_.font());
    const bool crowded = std::ranges::any_of(panel_.x.ticks, [&](const auto& tick) {
        const QString text = tick.second.text();
        return text.size() > 7 ||
               metrics.horizontalAdvance(text) * std::ssize(panel_.x.ticks) > width * 3 / 5;
    });
    xAxis().setTickLabelRotation(crowded ? -35 : 0);
}

int PanelPlot::leastHeight() const {
    const int label = QFontMetrics(plot_.font()).size(0, yAxis().label()).width();
    // A label may reach a little beyond its axis, beside the header.
    const int header = header_ != nullptr ? header_->minimumOuterSizeHint().height() : 0;
    return std::max(header + scaled(header > 0 ? 60 : 38), label + 4);
}

template <class Item>
Item* PanelPlot::addItem(const QString& layer) {
    auto* item = new Item(&plot_);
    item->setLayer(layer);
    item->setClipAxisRect(area_);
    item->setClipToAxisRect(true);
    for (QCPItemPosition* position : item->positions()) {
        position->setAxes(&xAxis(), &yAxis());
        position->setAxisRect(area_);
    }
    return item;
}

QCPItemRect* PanelPlot::addStrip(const QString& layer) {
    auto* strip = addItem<QCPItemRect>(layer);
    strip->topLeft->setTypeY(QCPItemPosition::ptAxisRectRatio);
    strip->bottomRight->setTypeY(QCPItemPosition::ptAxisRectRatio);
    strip->setAntialiased(false);
    strip->setVisible(false);
    return strip;
}

void PanelPlot::addShade(const Shade& shade) {
    const bool isLine = shade.x.low == shade.x.high;
    QCPItemRect* strip = addStrip(isLine ? "main" : "background");
    place(*strip, shade.x);
    strip->setPen(QPen(tintOf(shade.tone, isLine ? 0.7 : 0.18), 1));
    strip->setBrush(tintOf(shade.tone, 0.18));
    if (!shade.label.isEmpty()) {
        auto* label = addItem<QCPItemText>("axes");
        label->position->setTypeY(QCPItemPosition::ptAxisRectRatio);
        label->position->setCoords(shade.x.low, 0);
        label->setPositionAlignment(Qt::AlignLeft | Qt::AlignTop);
        label->setPadding({4, 1, 0, 0});
        label->setText(shade.label.text());
        label->setFont(plot_.font());
        label->setColor(colourOf(Colour::Muted));
    }
}

void PanelPlot::addNotice(const Message& notice) {
    auto* text = addItem<QCPItemText>("axes");
    text->position->setType(QCPItemPosition::ptAxisRectRatio);
    text->position->setCoords(0.5, 0.5);
    text->setText(notice.text());
    text->setFont(plot_.font());
    text->setColor(colourOf(Colour::Muted));
}

void PanelPlot::addTrace(const Trace& trace) {
    auto* graph = new TraceGraph(xAxis(), yAxis(), trace);
    graph->setPen(QPen(colourOf(trace.tone), lineWidthOf(trace),
                       trace.style == Trace::Style::Dashed ? Qt::DashLine : Qt::SolidLine));
    QCPScatterStyle marker = markerOf(trace);
    marker.setSize(marker.size() * appearance().textScale());
    graph->setScatterStyle(marker);
    if (trace.isMarkers()) {
        graph->setLineStyle(QCPGraph::lsNone);
    } else if (trace.style == Trace::Style::Stems) {
        graph->setLineStyle(QCPGraph::lsImpulse);
    } else if (trace.style == Trace::Style::Band) {
        QCPGraph* upper = plot_.addGraph(&xAxis(), &yAxis());
        upper->setPen(Qt::NoPen);
        graph->setPen(Qt::NoPen);
        graph->setBrush(tintOf(trace.tone, trace.tone.kind == Tone::Kind::Faint ? 0.45 : 0.22));
        graph->setAntialiasedFill(false);
        graph->setChannelFillGraph(upper);
    }
    graph->setName(trace.name.text());
    if (legend_ != nullptr && !trace.name.isEmpty()) {
        graph->addToLegend(legend_);
    }
}

void PanelPlot::addHeatMap(const HeatMap& heatMap, QCPLayoutGrid& cell) {
    auto* scale = new QCPColorScale(&plot_);
    cell.addElement(cell.rowCount() - 1, 1, scale);
    auto* level = new QCPMarginGroup(&plot_);
    area_->setMarginGroup(QCP::msTop | QCP::msBottom, level);
    scale->setMarginGroup(QCP::msTop | QCP::msBottom, level);
    scale->setBarWidth(10);
    styleAxis(*scale->axis(), {.label = heatMap.scaleLabel}, plot_.font());

    auto* map = new CellMap(xAxis(), yAxis(), heatMap, *scale);

    const Interval across = edgesOf(heatMap.x, heatMap.columns);
    const Interval up = edgesOf(heatMap.y, heatMap.rows);
    const auto point = [&](double row, double column) {
        return QPointF(std::lerp(across.low, across.high, column / static_cast<double>(heatMap.columns)),
                       std::lerp(up.low, up.high, row / static_cast<double>(heatMap.rows)));
    };
    QList<QCPItemText*> values;
    for (Index at = 0; heatMap.showValues && at < std::ssize(heatMap.values); ++at) {
        const double value = heatMap.values[at];
        const auto [row, column] = std::div(at, heatMap.columns);
        auto* text = addItem<QCPItemText>("main");
        text->position->setCoords(point(static_cast<double>(row) + 0.5, static_cast<double>(column) + 0.5));
        text->setText(decimalText(value, 2));
        values << text;
        text->setColor(isMissing(value) ? colourOf(Colour::Text) : textColourOn(map->colourAt(value)));
    }
    QObject::connect(
        &plot_, &QCustomPlot::afterLayout, area_,
        [area = area_, values, columns = heatMap.columns, rows = heatMap.rows, font = plot_.font()] {
            fitCellTexts(
                values, font,
                {area->width() / static_cast<double>(columns), area->height() / static_cast<double>(rows)});
        });
    if (heatMap.outlined) {
        const auto row = static_cast<double>(heatMap.outlined->first);
        const auto column = static_cast<double>(heatMap.outlined->second);
        auto* outline = addItem<QCPItemRect>("main");
        outline->topLeft->setCoords(point(row, column));
        outline->bottomRight->setCoords(point(row + 1, column + 1));
        outline->setPen(QPen(textColourOn(Qt::white), 2));
    }
}

std::optional<Interval> PanelPlot::extent() const {
    if (const std::optional<Interval> given = givenRangeOf(panel_.x)) {
        return given;
    }
    if (panel_.heatMap) {
        return edgesOf(panel_.heatMap->x, panel_.heatMap->columns);
    }
    std::optional<Interval> whole;
    for (const Trace& trace : panel_.traces) {
        if (trace.isMarkers()) {
            widen(whole, extremesOf(trace.x, reachOf(panel_.x.scale)));
        } else if (!trace.x.empty()) {
            widen(whole, Interval{trace.x.front(), trace.x.back()});
        }
    }
    return whole ? std::optional(padded(*whole, 0.01, panel_.x.scale)) : std::nullopt;
}

std::optional<Interval> PanelPlot::valuesIn(Interval x) const {
    const Interval reach = reachOf(panel_.y.scale);
    std::optional<Interval> values;
    for (const Trace& trace : panel_.traces) {
        if (trace.style == Trace::Style::Stems && liesIn(reach, 0.0)) {
            widen(values, Interval());
        }
        if (trace.fitted && trace.isMarkers()) {
            for (std::size_t at = 0; at < trace.x.size(); ++at) {
                if (liesIn(x, trace.x[at])) {
                    widen(values, extremesOf({&trace.y[at], 1}, reach));
                }
            }
        } else if (trace.fitted) {
            const Rows rows = rowsWithin(trace.x, x);
            for (const std::span<const double> edge : {std::span(trace.y), std::span(trace.upper)}) {
                if (!edge.empty()) {
                    widen(values, extremesOf(edge.subspan(rows.begin, rows.size()), reach));
                }
            }
        }
    }
    return values ? std::optional(padded(*values, 0.07, panel_.y.scale)) : std::nullopt;
}

void PanelPlot::showRange(Interval x) {
    showOn(xAxis(), x);
    const std::optional<Interval> given = givenRangeOf(panel_.y);
    const std::optional<Interval> y = given            ? given
                                      : panel_.heatMap ? edgesOf(panel_.heatMap->y, panel_.heatMap->rows)
                                                       : valuesIn(x);
    if (y) {
        showOn(yAxis(), *y);
    }
}

void PanelPlot::placeCursor(std::optional<double> x) {
    place(*cursor_, x ? std::optional(Interval{*x, *x}) : std::nullopt);
}

void PanelPlot::placeSelection(std::optional<Interval> x) {
    place(*selection_, x);
}

} // namespace wb
