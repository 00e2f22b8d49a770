#include "ui/plots/axis_ticker.h"

#include "core/report/sheet.h"

namespace wb {
namespace {

int ticksThatFit(const QCPAxis* drawn) {
    const QRect area = drawn->axisRect()->rect();
    const double line = QFontMetricsF(drawn->tickLabelFont()).height();
    if (drawn->orientation() == Qt::Horizontal) {
        return std::max(area.width() < 11 * line ? 2 : 3, static_cast<int>(area.width() / (6 * line)));
    }
    const double lines = area.height() / line;
    return lines < 2 ? 1 : lines < 4 ? 2 : std::max(3, static_cast<int>(lines / 2.4));
}

QString tickText(double tick) {
    const QString text = numberText(tick, 7);
    static const QRegularExpression trailingZeros(R"(\.?0+$)");
    return text.contains(u'.') && !text.contains(u'e') ? QString(text).remove(trailingZeros) : text;
}

/// Four digits are not grouped, since they may be a year.
QString wholeText(double value) {
    return std::abs(value) < 10'000 && value == std::round(value) ? QString::number(value) : tickText(value);
}

class NumberTicker : public QCPAxisTicker {
public:
    NumberTicker(const QCPAxis* drawn, bool whole) : drawn_(drawn), whole_(whole) {}

protected:
    double getTickStep(const QCPRange& range) override {
        const double rough = range.size() / ticksThatFit(drawn_);
        double magnitude = 1;
        const double step = pickClosest(getMantissa(rough, &magnitude), {1, 2, 5, 10}) * magnitude;
        return whole_ ? std::max(1.0, step) : step;
    }
    int getSubTickCount(double) override { return 0; }
    QString getTickLabel(double tick, const QLocale&, QChar, int) override {
        return whole_ ? wholeText(tick) : tickText(tick);
    }

private:
    const QCPAxis* drawn_;
    bool whole_;
};

class LogarithmicTicker : public QCPAxisTickerLog {
protected:
    /// Within two decades, powers of ten alone would leave the axis nearly bare.
    QVector<double> createTickVector(double step, const QCPRange& range) override {
        const double decades = std::log10(range.upper / range.lower);
        if (!std::isfinite(decades) || decades >= 2.5) {
            return QCPAxisTickerLog::createTickVector(step, range);
        }
        const QVector<double> multiples =
            decades < 0.8 ? QVector<double>{1, 1.5, 2, 3, 4, 5, 6, 8} : QVector<double>{1, 2, 5};
        QVector<double> ticks;
        for (int power = qFloor(std::log10(range.lower)); power <= qCeil(std::log10(range.upper)); ++power) {
            for (const double multiple : multiples) {
                ticks << multiple * std::pow(10.0, power);
            }
        }
        return ticks;
    }
    int getSubTickCount(double) override { return 0; }
    QString getTickLabel(double tick, const QLocale&, QChar, int) override { return tickText(tick); }
};

/// QCustomPlot's own date ticker places ticks by the computer's zone.
class TimeTicker : public QCPAxisTicker {
public:
    TimeTicker(const QCPAxis* drawn, const QString& zone) : drawn_(drawn), clock_(zone) {}

protected:
    double getTickStep(const QCPRange& range) override {
        static const QVector<double> steps{
            kMinute,    5 * kMinute, 15 * kMinute, 30 * kMinute, kHour,       3 * kHour,    6 * kHour,
            12 * kHour, kDay,        2 * kDay,     7 * kDay,     14 * kDay,   kMonth,       2 * kMonth,
            3 * kMonth, 6 * kMonth,  12 * kMonth,  24 * kMonth,  60 * kMonth, 120 * kMonth, 600 * kMonth};
        const double rough = 0.8 * range.size() / ticksThatFit(drawn_);
        step_ = static_cast<Seconds>(*std::min(std::ranges::lower_bound(steps, rough), steps.end() - 1));
        return static_cast<double>(step_);
    }

    QVector<double> createTickVector(double, const QCPRange& range) override {
        QVector<double> ticks;
        const auto add = [&](Seconds wall) { ticks << static_cast<double>(clock_.utcOf(wall).first); };
        const auto from = static_cast<Seconds>(range.lower);
        const auto to = static_cast<Seconds>(range.upper);
        if (step_ < kMonth) {
            constexpr Seconds firstMonday = 4 * kDay;
            for (Seconds count = (clock_.wall(from) - firstMonday) / step_ - 1;
                 firstMonday + count * step_ <= clock_.wall(to); ++count) {
                add(firstMonday + count * step_);
            }
            return ticks;
        }
        const auto months = static_cast<int>(step_ / kMonth);
        for (int month = clock_.local(from).year * 12 / months * months; month / 12 <= clock_.local(to).year;
             month += months) {
            add(QDate(1970, 1, 1).daysTo(QDate(month / 12, month % 12 + 1, 1)) * kDay);
        }
        return ticks;
    }

    int getSubTickCount(double) override { return 0; }

    QString getTickLabel(double tick, const QLocale&, QChar, int) override {
        const QString text = clock_.display(static_cast<Seconds>(tick));
        if (step_ < kDay) {
            return text.endsWith("00:00") ? text.left(10) : text.right(5);
        }
        return text.left(step_ < kMonth ? 10 : step_ < 12 * kMonth ? 7 : 4);
    }

private:
    static constexpr Seconds kMonth = 30 * kDay;

    const QCPAxis* drawn_;
    Clock clock_;
    Seconds step_ = kDay;
};

} // namespace

QSharedPointer<QCPAxisTicker> tickerFor(const Axis& axis, const QCPAxis* drawn) {
    if (!axis.ticks.empty()) {
        const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        for (const auto& [position, label] : axis.ticks) {
            ticker->addTick(position, label.text());
        }
        return ticker;
    }
    if (axis.scale == Axis::Scale::Time) {
        return QSharedPointer<TimeTicker>::create(drawn, axis.zone);
    }
    if (axis.scale == Axis::Scale::Logarithmic) {
        return QSharedPointer<LogarithmicTicker>::create();
    }
    return QSharedPointer<NumberTicker>::create(drawn, axis.scale == Axis::Scale::Whole);
}

QString positionText(const Axis& axis, double position) {
    if (axis.scale == Axis::Scale::Time) {
        return Clock(axis.zone).display(std::llround(position));
    }
    const auto tick = std::ranges::find(axis.ticks, position, &std::pair<double, Message>::first);
    if (tick != axis.ticks.end()) {
        return tick->second.text();
    }
    return axis.scale == Axis::Scale::Whole ? wholeText(position) : numberText(position);
}

} // namespace wb
