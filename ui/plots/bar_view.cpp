#include "ui/plots/bar_view.h"

#include "core/report/sheet.h"
#include "ui/plots/colours.h"

#include <QBarCategoryAxis>
#include <QBarSeries>
#include <QBarSet>
#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QStackedBarSeries>
#include <QToolTip>
#include <QVBoxLayout>

namespace wb {
namespace {

/// Qt Charts reads every label as HTML.
QString chartLabel(const Message& message) {
    return message.text().toHtmlEscaped();
}

/// From zero, with round ticks in the product's number format.
QCategoryAxis* valueAxisFor(const BarChart& chart) {
    Interval values;
    for (const BarChart::Set& set : chart.sets) {
        for (const double value : set.values) {
            values = {std::fmin(values.low, value), std::fmax(values.high, value)};
        }
    }
    auto* axis = new QCategoryAxis;
    axis->setRange(values.low, values.high > values.low ? values.high : values.low + 1);
    axis->applyNiceNumbers();
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setStartValue(axis->min() - 1);
    for (int tick = 0; tick < axis->tickCount(); ++tick) {
        const double value = std::lerp(axis->min(), axis->max(), tick / (axis->tickCount() - 1.0));
        axis->append(numberText(value, 3), value);
    }
    axis->setTitleText(chartLabel(chart.valueLabel));
    return axis;
}

} // namespace

BarView::BarView(const QString& objectName) : view_(new QChartView) {
    setObjectName(objectName);
    setProperty("look", "card");
    setAttribute(Qt::WA_StyledBackground);
    view_->setRenderHint(QPainter::Antialiasing);
    view_->setBackgroundBrush(Qt::white);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(3, 3, 3, 3);
    layout->addWidget(view_);
}

void BarView::setChart(BarChart chart) {
    chart_ = std::move(chart);
    auto* series = chart_.overlaid ? static_cast<QAbstractBarSeries*>(new QStackedBarSeries) : new QBarSeries;
    series->setBarWidth(0.7);
    for (const BarChart::Set& set : chart_.sets) {
        auto* bars = new QBarSet(chartLabel(set.name));
        for (const double value : set.values) {
            bars->append(isMissing(value) ? 0 : value);
        }
        bars->setColor(colourOf(set.tone));
        bars->setBorderColor(Qt::transparent);
        connect(bars, &QBarSet::hovered, this, [values = set.values](bool inside, int index) {
            QToolTip::showText(QCursor::pos(), inside ? numberText(values.at(index)) : QString());
        });
        series->append(bars);
    }
    auto* categories = new QBarCategoryAxis;
    for (const Message& category : chart_.categories) { // Qt Charts needs even blank labels to differ.
        categories->append(category.isEmpty() ? QString(categories->count() + 1, u' ')
                                              : chartLabel(category));
    }
    categories->setGridLineVisible(false);
    categories->setTruncateLabels(false);
    categories->setLabelsAngle(chart_.upright ? -90 : chart_.categories.size() > 12 ? -60 : 0);

    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.92);
    QFont bold = small;
    bold.setBold(true);
    auto* drawn = new QChart;
    drawn->addSeries(series);
    const std::array<std::pair<QAbstractAxis*, Qt::Alignment>, 2> axes{
        {{categories, Qt::AlignBottom}, {valueAxisFor(chart_), Qt::AlignLeft}}};
    for (const auto& [axis, side] : axes) {
        axis->setLabelsFont(small);
        axis->setTitleFont(small);
        axis->setLabelsColor(kAxisTextColour);
        axis->setTitleBrush(kAxisTextColour);
        axis->setLinePenColor(kAxisColour);
        axis->setGridLineColor(kGridColour);
        drawn->addAxis(axis, side);
        series->attachAxis(axis);
    }
    drawn->setTitle(chartLabel(chart_.title));
    drawn->setTitleFont(bold);
    drawn->setTitleBrush(colourOf(Tone::ink()));
    drawn->legend()->setVisible(chart_.sets.size() > 1);
    drawn->legend()->setFont(small);
    drawn->setMargins({4, 4, 8, 2});
    drawn->layout()->setContentsMargins(0, 0, 0, 0);
    const std::unique_ptr<QChart> replaced(view_->chart());
    view_->setChart(drawn);
}

} // namespace wb
