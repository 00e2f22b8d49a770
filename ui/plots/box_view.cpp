#include "ui/plots/box_view.h"

#include "core/report/sheet.h"
#include "ui/export/export_menu.h"
#include "ui/plots/category_chart.h"
#include "ui/plots/colours.h"
#include "ui/plots/drawable.h"
#include "ui/plots/figure_export.h"
#include "ui/plots/spoken_names.h"

#include <QBoxPlotSeries>
#include <QChartView>
#include <QGridLayout>
#include <QScatterSeries>
#include <QToolTip>

#include <algorithm>
#include <array>

namespace wb {
namespace {

/// In QBoxSet's order.
std::array<double, 5> linesOf(const Box& box) {
    return {box.whiskers.low, box.quartiles.low, box.median, box.quartiles.high, box.whiskers.high};
}

} // namespace

void drawInto(QChartView& view, const BoxChart& chart) {
    auto* boxes = new QBoxPlotSeries;
    auto* outliers = new QScatterSeries;
    outliers->setMarkerSize(4);
    outliers->setColor(colourOf(Colour::Muted));
    outliers->setBorderColor(Qt::transparent);
    Series values;
    for (const Box& box : chart.boxes) {
        values.append_range(linesOf(box));
        values.append_range(box.outliers);
    }
    const ValueScale scale(values, false);
    const auto isInReach = [](double value) { return liesIn(reachOf(), value); };
    CategoryFrame frame{.title = chart.title};
    for (const Box& box : chart.boxes) {
        if (!std::ranges::all_of(linesOf(box), isInReach)) {
            continue;
        }
        auto* drawn = new QBoxSet;
        for (const double value : linesOf(box)) {
            drawn->append(scale.positionOf(value));
        }
        drawn->setBrush(tintOf(box.tone, 0.3));
        drawn->setPen(QPen(colourOf(box.tone), 1.4 * appearance().lineScale()));
        const QString tip =
            BoxView::tr("Median %1; half lie between %2 and %3")
                .arg(numberText(box.median), numberText(box.quartiles.low), numberText(box.quartiles.high));
        QObject::connect(drawn, &QBoxSet::hovered, drawn, [tip](bool inside) {
            QToolTip::showText(QCursor::pos(), inside ? tip : QString());
        });
        for (const double value : box.outliers) {
            if (isInReach(value)) {
                outliers->append(boxes->count(), scale.positionOf(value));
            }
        }
        boxes->append(drawn);
        frame.categories.push_back(box.name);
    }
    showCategoryChart(view, frame, scale, {boxes, outliers});
}

BoxView::BoxView(const QString& objectName) {
    setObjectName(objectName);
    setProperty("look", "card");
    setWidgetResizable(true);
    viewport()->setAutoFillBackground(false);
    ExportMenu::addTo(
        this, {.hasContent = [this] { return !charts_.empty(); }, .picture = [this] { return picture(); }});
    followAppearance(this, [this] { setCharts(charts_); });
}

QPicture BoxView::picture() const {
    const QList<QChartView*> views = widget()->findChildren<QChartView*>();
    return pictureOf(widget()->size(), [&](QPainter& painter) {
        for (qsizetype at = 0; at < views.size(); ++at) {
            paintPicture(painter, views[at]->geometry(), pictureOf(charts_.at(at), views[at]->size()));
        }
    });
}

void BoxView::setCharts(std::vector<BoxChart> charts) {
    charts_ = std::move(charts);
    setAccessibleName(spokenName(charts_));
    drawn_ = false;
    if (isVisible()) {
        draw();
    }
}

void BoxView::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    if (!drawn_) {
        draw();
    }
}

void BoxView::draw() {
    drawn_ = true;
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    const int columns = charts_.size() == 4 || appearance().presenting ? 2 : 3;
    for (int position = 0; position < std::ssize(charts_); ++position) {
        auto* view = new QChartView(content);
        view->setMinimumSize(200, 180);
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        drawInto(*view, charts_[position]);
        grid->addWidget(view, position / columns, position % columns);
    }
    setWidget(content);
    content->setAutoFillBackground(false);
}

} // namespace wb
