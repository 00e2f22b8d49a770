#include "ui/plots/bar_view.h"

#include "core/report/sheet.h"
#include "ui/plots/category_chart.h"
#include "ui/plots/colours.h"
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
    followAppearance(this, [this] {
        view_->setFont(QGuiApplication::font());
        setChart(chart_);
    });
}

void BarView::setChart(BarChart chart) {
    chart_ = std::move(chart);
    setAccessibleName(spokenName(chart_));
    auto* series = chart_.overlaid ? static_cast<QAbstractBarSeries*>(new QStackedBarSeries) : new QBarSeries;
    series->setBarWidth(0.7);
    Interval values;
    for (const BarChart::Set& set : chart_.sets) {
        auto* bars = new QBarSet(chartLabel(set.name));
        for (const double value : set.values) {
            bars->append(isMissing(value) ? 0 : value);
            values = {std::fmin(values.low, value), std::fmax(values.high, value)};
        }
        bars->setColor(colourOf(set.tone));
        bars->setBorderColor(Qt::transparent);
        connect(bars, &QBarSet::hovered, this, [heights = set.values](bool inside, int index) {
            QToolTip::showText(QCursor::pos(), inside ? numberText(heights.at(index)) : QString());
        });
        series->append(bars);
    }
    showCategoryChart(*view_,
                      {chart_.title, chart_.categories,
                       chart_.upright                  ? -90
                       : chart_.categories.size() > 12 ? -60
                                                       : 0,
                       chart_.valueLabel, values, chart_.sets.size() > 1},
                      {series});
}

} // namespace wb
