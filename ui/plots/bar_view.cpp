#include "ui/plots/bar_view.h"

#include "core/report/sheet.h"
#include "ui/export/export_menu.h"
#include "ui/plots/category_chart.h"
#include "ui/plots/colours.h"
#include "ui/plots/drawable.h"
#include "ui/plots/figure_export.h"
#include "ui/plots/spoken_names.h"

#include <QBarSeries>
#include <QBarSet>
#include <QChartView>
#include <QGuiApplication>
#include <QStackedBarSeries>
#include <QToolTip>
#include <QVBoxLayout>

namespace wb {

BarView::BarView(const QString& objectName) : view_(new QChartView) {
    setObjectName(objectName);
    setProperty("look", "card");
    setAttribute(Qt::WA_StyledBackground);
    setFocusPolicy(Qt::StrongFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(3, 3, 3, 3);
    layout->addWidget(view_);
    ExportMenu::addTo(this, {.hasContent = [this] { return !chart_.sets.empty(); },
                             .picture = [this] { return pictureOf(chart_, view_->size()); }});
    followAppearance(this, [this] {
        view_->setFont(QGuiApplication::font());
        setChart(chart_);
    });
}

void BarView::setChart(BarChart chart) {
    chart_ = std::move(chart);
    setAccessibleName(spokenName(chart_));
    drawInto(*view_, chart_);
}

void drawInto(QChartView& view, const BarChart& chart) {
    auto* series = chart.overlaid ? static_cast<QAbstractBarSeries*>(new QStackedBarSeries) : new QBarSeries;
    series->setBarWidth(0.7);
    Series values;
    for (const BarChart::Set& set : chart.sets) {
        values.append_range(set.values);
    }
    const ValueScale scale(values, true);
    for (const BarChart::Set& set : chart.sets) {
        auto* bars = new QBarSet(chartLabel(set.name));
        for (const double value : set.values) {
            bars->append(liesIn(reachOf(), value) ? scale.positionOf(value) : 0);
        }
        bars->setColor(colourOf(set.tone));
        bars->setBorderColor(Qt::transparent);
        QObject::connect(bars, &QBarSet::hovered, bars, [heights = set.values](bool inside, int index) {
            QToolTip::showText(QCursor::pos(), inside ? numberText(heights.at(index)) : QString());
        });
        series->append(bars);
    }
    showCategoryChart(view,
                      {chart.title, chart.categories,
                       chart.upright                  ? -90
                       : chart.categories.size() > 12 ? -60
                                                      : 0,
                       chart.valueLabel, chart.sets.size() > 1},
                      scale, {series});
}

} // namespace wb
