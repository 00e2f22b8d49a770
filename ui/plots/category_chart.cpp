#include "ui/plots/category_chart.h"

#include "core/report/sheet.h"
#include "ui/plots/colours.h"
#include "ui/plots/drawable.h"
#include "ui/plots/thinning.h"

#include <QBarCategoryAxis>
#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>

#include <algorithm>

namespace wb {
namespace {

/// Gives two to five steps over `size`.
double roundStepFor(double size) {
    const double magnitude = std::pow(10.0, std::floor(std::log10(size)));
    const double leading = size / magnitude;
    return magnitude * (leading <= 1 ? 0.2 : leading <= 2 ? 0.5 : leading <= 5 ? 1 : 2);
}

QBarCategoryAxis* categoryAxisFor(const CategoryFrame& frame) {
    auto* axis = new QBarCategoryAxis;
    for (const Message& category : frame.categories) {
        // Qt Charts passes over a label that is empty or repeated, which would shift those after it.
        const QString label = chartLabel(category);
        const bool isTaken = label.isEmpty() || axis->categories().contains(label);
        axis->append(isTaken ? label + QString(axis->count() + 1, u' ') : label);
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

ValueScale::ValueScale(const Series& values, bool includesZero) {
    const std::optional<Interval> extremes = extremesOf(values, reachOf());
    const auto isBeyond = [](double value) { return !isMissing(value) && !liesIn(reachOf(), value); };
    notice_ = std::ranges::any_of(values, isBeyond) ? beyondReachNotice()
              : extremes                            ? Message()
                                                    : noValuesNotice();
    Interval shown = extremes.value_or(Interval());
    if (includesZero) {
        shown = {std::min(shown.low, 0.0), std::max(shown.high, 0.0)};
    }
    if (!hasWidth(shown)) {
        shown.high = padded(shown, 0).high;
    }
    step_ = roundStepFor(shown.high - shown.low);
    first_ = std::floor(shown.low / step_);
    last_ = std::ceil(shown.high / step_);
    origin_ = std::clamp(0.0, first_, last_);
}

QAbstractAxis* ValueScale::newAxis() const {
    auto* axis = new QCategoryAxis;
    axis->setRange(first_ - origin_, last_ - origin_);
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setStartValue(axis->min() - 1);
    axis->setTruncateLabels(false); // Else a low chart shows dots for its numbers.
    const int decimals = std::max(0, -static_cast<int>(std::floor(std::log10(step_) + 1e-6)));
    for (int tick = 0; tick <= last_ - first_; ++tick) {
        const double value = (first_ + tick) * step_;
        axis->append(decimals > 8 || step_ > 1e11 ? numberText(value, 11)
                                                  : QLocale(QLocale::English).toString(value, 'f', decimals),
                     first_ - origin_ + tick);
    }
    return axis;
}

void showCategoryChart(QChartView& view, const CategoryFrame& frame, const ValueScale& scale,
                       const std::vector<QAbstractSeries*>& series) {
    QFont small = view.font();
    small.setPointSizeF(small.pointSizeF() * 0.92);
    QFont bold = small;
    bold.setBold(true);
    auto* drawn = new QChart;
    for (QAbstractSeries* each : series) {
        drawn->addSeries(each);
    }
    QAbstractAxis* values = scale.newAxis();
    values->setTitleText(chartLabel(frame.valueLabel));
    const std::array<std::pair<QAbstractAxis*, Qt::Alignment>, 2> axes{
        {{categoryAxisFor(frame), Qt::AlignBottom}, {values, Qt::AlignLeft}}};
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
    QStringList title{chartLabel(frame.title), chartLabel(scale.notice())};
    title.removeAll(QString());
    drawn->setTitle(title.join("<br>"));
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
