#include "ui/plots/chart_view.h"

#include "ui/export/export_menu.h"
#include "ui/export/result_scope.h"
#include "ui/forms/widgets.h"
#include "ui/plots/axis_ticker.h"
#include "ui/plots/chart_layout.h"
#include "ui/plots/colours.h"
#include "ui/plots/figure_export.h"
#include "ui/plots/read_out.h"
#include "ui/plots/spoken_names.h"
#include "ui/session/session.h"

#include <QPointer>
#include <QScrollArea>

namespace wb {
namespace {

/// A drag shorter than this is a click.
constexpr int kClickPixels = 4;
/// A chart of more takes long enough to build that the window would stall.
constexpr Index kMostRowsBuiltAtOnce = 50'000;

Interval rangeOf(const PanelPlot& panel) {
    return {panel.xAxis().range().lower, panel.xAxis().range().upper};
}

} // namespace

ChartView::ChartView(const QString& objectName)
    : plot_(new QCustomPlot), scroller_(new QScrollArea), readOut_(plainLabel({}, "readout")) {
    setObjectName(objectName);
    setProperty("look", "card");
    setAttribute(Qt::WA_StyledBackground);
    setFocusPolicy(Qt::StrongFocus);
    plot_->setFocusPolicy(Qt::NoFocus);
    plot_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    scroller_->setFocusPolicy(Qt::NoFocus);
    plot_->setAutoAddPlottableToLegend(false);
    plot_->setPlottingHint(QCP::phFastPolylines);
    plot_->plotLayout()->clear();
    plot_->setViewport(
        {0, 0, 1, 1}); // A new plot replots by itself, and would fill buffers that nobody sees.
    plot_->installEventFilter(this);
    scroller_->setWidget(plot_);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    readOut_->setWordWrap(false);
    readOut_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(3, 3, 3, 3);
    layout->setSpacing(0);
    layout->addWidget(scroller_, 1);
    layout->addWidget(readOut_);
    exports_ = ExportMenu::addTo(
        this, {.hasContent = [this] { return !chart_.panels.empty() && awaited_ == nullptr; },
               .picture = [this] { return picture(); }});
    followAppearance(this, [this] {
        plot_->setFont(plotFont());
        plot_->setBackground(colourOf(Colour::Card));
        removePanels();
        if (isVisible()) {
            addPanels();
        }
    });
}

ChartView::~ChartView() = default;

void ChartView::setChart(Chart chart) {
    awaited_.reset();
    removePanels();
    chart_ = std::move(chart);
    setAccessibleName(spokenName(chart_));
    if (isVisible()) {
        addPanels();
    }
}

void ChartView::buildChart(Index rows, std::function<Chart()> build) {
    if (rows <= kMostRowsBuiltAtOnce) {
        setChart(build());
        return;
    }
    drag_.reset();
    awaited_ = std::make_shared<Chart>();
    ResultScope::around(this)->session().runTask(
        tr("Drawing"), [built = awaited_, build = std::move(build)](const Control&) { *built = build(); },
        [view = QPointer(this), built = awaited_] {
            if (view != nullptr && view->awaited_ == built) {
                view->setChart(std::move(*built));
            }
        });
}

void ChartView::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    addPanels();
}

void ChartView::removePanels() {
    if (std::exchange(hasPanels_, false)) {
        lastZoom_ = panels_.empty() ? Zoom() : Zoom{extentOf(0), rangeOf(*panels_.front())};
        drag_.reset();
        panels_ = layOutPanels(*plot_, {});
        extents_.clear();
    }
}

void ChartView::addPanels() {
    if (std::exchange(hasPanels_, true)) {
        return;
    }
    panels_ = layOutPanels(*plot_, chart_);
    std::ranges::transform(panels_, std::back_inserter(extents_), &PanelPlot::extent);
    for (int index = 0; index < std::ssize(panels_); ++index) {
        if (const std::optional<Interval> extent = extentOf(index)) {
            const bool keep =
                extent == lastZoom_.extent && (index == 0 || (chart_.linked && index % chart_.columns == 0));
            panels_[index]->showRange(keep ? lastZoom_.view : *extent);
        }
    }
    fit();
    readOut(std::nullopt);
}

void ChartView::fit() {
    plot_->setMinimumHeight(fitPanels(*plot_, chart_, panels_, plot_->size()));
    placePanels(*plot_, plot_->size());
    redraw();
}

/// The replot waits for the painting, so that all the changes before it share one.
void ChartView::redraw() {
    needsReplot_ = true;
    plot_->update();
}

QPicture ChartView::picture() {
    addPanels();
    std::vector<Interval> views;
    std::ranges::transform(panels_, std::back_inserter(views),
                           [](const auto& panel) { return rangeOf(*panel); });
    return pictureOf(chart_, views, plot_->size());
}

std::optional<Interval> ChartView::extentOf(int panel) const {
    return linkedExtent(chart_, extents_, panel);
}

void ChartView::zoomTo(Interval x, int panel) {
    addPanels();
    const std::optional<Interval> whole = extentOf(panel);
    if (!whole) {
        return;
    }
    const double size =
        std::clamp(x.high - x.low, (whole->high - whole->low) * 1e-6, whole->high - whole->low);
    const double low = std::max(whole->low, std::min(x.low, whole->high - size));
    for (const int linked : linkedPanels(chart_, panel)) {
        panels_[linked]->showRange({low, low + size});
    }
    redraw();
}

Interval ChartView::visibleRange(int panel) {
    addPanels();
    return rangeOf(*panels_.at(panel));
}

void ChartView::setSelectsRanges(bool selects) {
    selectsRanges_ = selects;
    readOut(std::nullopt);
}

QWidget* ChartView::canvas() const {
    return plot_;
}

QPoint ChartView::positionOf(int panel, double x, double y) {
    addPanels();
    const PanelPlot& drawn = *panels_.at(panel);
    return {qRound(drawn.xAxis().coordToPixel(x)), qRound(drawn.yAxis().coordToPixel(y))};
}

std::optional<int> ChartView::panelAt(QPoint position) const {
    for (int panel = 0; panel < std::ssize(panels_); ++panel) {
        if (!chart_.panels[panel].diagram && panels_[panel]->area().rect().contains(position)) {
            return panel;
        }
    }
    return std::nullopt;
}

bool ChartView::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        fit();
        return true; // The plot itself would replot at once.
    }
    if (event->type() == QEvent::Leave) {
        readOut(std::nullopt);
    } else if (event->type() == QEvent::Paint && std::exchange(needsReplot_, false)) {
        plot_->replot(QCustomPlot::rpQueuedRefresh);
    }
    if (event->type() == QEvent::ContextMenu) {
        // It comes with the press, which may start a drag, so the menu waits for the release.
        return static_cast<QContextMenuEvent*>(event)->reason() == QContextMenuEvent::Mouse;
    }
    if (!event->isSinglePointEvent()) {
        return false;
    }
    if (awaited_ != nullptr) {
        return true; // The page no longer knows the old chart's panels.
    }
    const auto* pointer = static_cast<QSinglePointEvent*>(event);
    const QPoint position = pointer->position().toPoint();
    const std::optional<int> panel = panelAt(position);
    if (event->type() == QEvent::MouseMove) {
        moveTo(position);
    } else if (event->type() == QEvent::MouseButtonRelease && pointer->button() == Qt::RightButton &&
               (!drag_ || (position - drag_->from).manhattanLength() < kClickPixels)) {
        drag_.reset();
        exports_->popup(pointer->globalPosition().toPoint());
    } else if (event->type() == QEvent::MouseButtonRelease && drag_) {
        release(position);
    } else if (event->type() == QEvent::MouseButtonPress && panel) {
        drag_ = {*panel, position, visibleRange(*panel),
                 selectsRanges_ && pointer->button() == Qt::LeftButton};
    } else if (event->type() == QEvent::MouseButtonDblClick && panel && extentOf(*panel)) {
        zoomTo(*extentOf(*panel), *panel);
    } else if (event->type() == QEvent::Wheel) {
        event->setAccepted(panel.has_value());
        zoomAt(position, static_cast<QWheelEvent*>(event)->angleDelta().y() / 120.0);
    } else {
        return false;
    }
    return true;
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    // How far each end of the view moves, as a share of its width.
    static const QHash<int, Interval> moves{{Qt::Key_Plus, {0.15, -0.15}}, {Qt::Key_Equal, {0.15, -0.15}},
                                            {Qt::Key_Minus, {-0.2, 0.2}},  {Qt::Key_Left, {-0.2, -0.2}},
                                            {Qt::Key_Right, {0.2, 0.2}},   {Qt::Key_Home, {-1e6, 1e6}}};
    if (!moves.contains(event->key())) {
        QWidget::keyPressEvent(event);
        return;
    }
    const Interval move = moves[event->key()];
    for (int panel = 0; panel < std::ssize(panels_); ++panel) {
        if (!chart_.linked || panel < chart_.columns) {
            const auto [low, high] = visibleRange(panel);
            zoomTo({low + move.low * (high - low), high + move.high * (high - low)}, panel);
        }
    }
}

void ChartView::zoomAt(QPoint position, double notches) {
    if (const std::optional<int> panel = panelAt(position); panel && extentOf(*panel)) {
        QCPAxis& axis = panels_[*panel]->xAxis();
        axis.scaleRange(std::pow(0.75, notches), axis.pixelToCoord(position.x()));
        zoomTo(visibleRange(*panel), *panel);
    }
}

Interval ChartView::draggedRange(QPoint to) const {
    const PanelPlot& panel = *panels_[drag_->panel];
    const auto coordinate = [&](int x) {
        return std::clamp(panel.xAxis().pixelToCoord(x), drag_->range.low, drag_->range.high);
    };
    return {coordinate(std::min(drag_->from.x(), to.x())), coordinate(std::max(drag_->from.x(), to.x()))};
}

void ChartView::moveTo(QPoint position) {
    if (drag_ && drag_->selects) {
        panels_[drag_->panel]->placeSelection(draggedRange(position));
    } else if (drag_ && (position - drag_->from).manhattanLength() >= kClickPixels) {
        QCPAxis& axis = panels_[drag_->panel]->xAxis();
        axis.setRange(drag_->range.low, drag_->range.high);
        const int shift = drag_->from.x() - position.x();
        const QRect area = panels_[drag_->panel]->area().rect();
        zoomTo(
            {axis.pixelToCoord(area.left() + shift), axis.pixelToCoord(area.left() + area.width() + shift)},
            drag_->panel);
    }
    readOut(position);
}

void ChartView::release(QPoint position) {
    const Drag drag = *drag_;
    const Interval range = draggedRange(position);
    drag_.reset();
    PanelPlot& panel = *panels_[drag.panel];
    panel.placeSelection(std::nullopt);
    readOut(position);
    if (std::abs(position.x() - drag.from.x()) >= kClickPixels) {
        if (drag.selects) {
            Q_EMIT rangeSelected(drag.panel, range.low, range.high);
        }
    } else if (panel.panel().heatMap) {
        const QPointF point(panel.xAxis().pixelToCoord(position.x()),
                            panel.yAxis().pixelToCoord(position.y()));
        if (const auto cell = cellAt(*panel.panel().heatMap, point)) {
            Q_EMIT cellClicked(drag.panel, static_cast<int>(cell->first), static_cast<int>(cell->second));
        }
    }
}

void ChartView::readOut(std::optional<QPoint> position) {
    for (const auto& panel : panels_) {
        panel->placeCursor(std::nullopt);
    }
    const bool zoomable = !chart_.panels.empty() && chart_.panels.front().x.scale == Axis::Scale::Time;
    QString text = selectsRanges_
                       ? tr("Drag to select, right-drag to pan, scroll to zoom, double-click to see all")
                   : zoomable ? tr("Scroll to zoom, drag to pan, double-click to see all")
                   : isSignalConnected(QMetaMethod::fromSignal(&ChartView::cellClicked))
                       ? tr("Click a cell to choose it")
                       : QString();
    if (const std::optional<int> index = position ? panelAt(*position) : std::nullopt) {
        const PanelPlot& hovered = *panels_[*index];
        const QPointF point(hovered.xAxis().pixelToCoord(position->x()),
                            hovered.yAxis().pixelToCoord(position->y()));
        const std::optional<double> sample =
            hovered.panel().heatMap ? std::nullopt : nearestSample(hovered.panel(), point.x());
        text = sample ? positionText(hovered.panel().x, *sample) : pointText(hovered.panel(), point);
        for (const int linked : sample ? linkedPanels(chart_, *index) : std::vector<int>()) {
            panels_[linked]->placeCursor(sample);
            // With many lines, only the panel under the pointer fits the read-out.
            if (linked == *index || chart_.panels[linked].traces.size() == 1) {
                text += "     " + valuesAt(panels_[linked]->panel(), *sample).join("     ");
            }
        }
    }
    readOut_->setText(text);
    if (plot_->isVisible() && !needsReplot_) {
        plot_->layer("overlay")->replot();
    }
}

} // namespace wb
