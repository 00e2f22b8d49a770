#include "ui/plots/category_chart.h"

#include "core/report/sheet.h"
#include "ui/plots/colours.h"

#include <QBarCategoryAxis>
#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>

namespace wb {
namespace {

/// With round ticks in the product's number format.
QCategoryAxis* valueAxisFor(const CategoryFrame& frame) {
    auto* axis = new QCategoryAxis;
    axis->setRange(frame.values.low,
                   frame.values.high > frame.values.low ? frame.values.high : frame.values.low + 1);
    axis->applyNiceNumbers();
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setStartValue(axis->min() - 1);
    const double step = (axis->max() - axis->min()) / (axis->tickCount() - 1);
    const int decimals = std::max(0, -static_cast<int>(std::floor(std::log10(step) + 1e-6)));
    for (int tick = 0; tick < axis->tickCount(); ++tick) {
        const double value = (std::round(axis->min() / step) + tick) * step;
        axis->append(decimals > 8 || step > 1e11 ? numberText(value)
                                                 : QLocale(QLocale::English).toString(value, 'f', decimals),
                     std::clamp(value, axis->min(), axis->max()));
    }
    axis->setTitleText(chartLabel(frame.valueLabel));
    return axis;
}

QBarCategoryAxis* categoryAxisFor(const CategoryFrame& frame) {
    auto* axis = new QBarCategoryAxis;
    for (const Message& category : frame.categories) { // Qt Charts needs even blank labels to differ.
        axis->append(category.isEmpty() ? QString(axis->count() + 1, u' ') : chartLabel(category));
    }
    axis->setGridLineVisible(false);
    axis->setTruncateLabels(false);
    axis->setLabelsAngle(frame.categoryAngle);
    return axis;
}

} // namespace

QString chartLabel(const Message& message) {
    return message.text().toHtmlEscaped();
}

void showCategoryChart(QChartView& view, const CategoryFrame& frame,
                       const std::vector<QAbstractSeries*>& series) {
    QFont small = view.font();
    small.setPointSizeF(small.pointSizeF() * 0.92);
    QFont bold = small;
    bold.setBold(true);
    auto* drawn = new QChart;
    for (QAbstractSeries* each : series) {
        drawn->addSeries(each);
    }
    const std::array<std::pair<QAbstractAxis*, Qt::Alignment>, 2> axes{
        {{categoryAxisFor(frame), Qt::AlignBottom}, {valueAxisFor(frame), Qt::AlignLeft}}};
    for (const auto& [axis, side] : axes) {
        axis->setLabelsFont(small);
        axis->setTitleFont(small);
        axis->setLabelsColor(colourOf(Colour::Muted));
        axis->setTitleBrush(colourOf(Colour::Muted));
        axis->setLinePenColor(colourOf(Colour::Axis));
        axis->setGridLineColor(colourOf(Colour::Grid));
        drawn->addAxis(axis, side);
        for (QAbstractSeries* each : series) {
            each->attachAxis(axis);
        }
    }
    drawn->setTitle(chartLabel(frame.title));
    drawn->setTitleFont(bold);
    drawn->setTitleBrush(colourOf(Tone::ink()));
    drawn->legend()->setVisible(frame.hasLegend);
    drawn->legend()->setFont(small);
    drawn->legend()->setLabelColor(colourOf(Colour::Muted));
    drawn->setBackgroundVisible(false);
    drawn->setMargins({4, 4, 8, 2});
    drawn->layout()->setContentsMargins(0, 0, 0, 0);
    const std::unique_ptr<QChart> replaced(view.chart());
    view.setChart(drawn);
    view.setRenderHint(QPainter::Antialiasing);
    view.setBackgroundBrush(colourOf(Colour::Card));
    view.setFrameShape(QFrame::NoFrame);
    view.setFocusPolicy(Qt::NoFocus);
}

} // namespace wb
