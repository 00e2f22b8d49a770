#include "core/report/sheet.h"

#include <QLocale>

#include <algorithm>

namespace wb {

QString numberText(double value, int digits) {
    if (isMissing(value)) {
        return QStringLiteral("–");
    }
    if (std::isinf(value)) {
        return value > 0 ? QStringLiteral("∞") : QStringLiteral("-∞");
    }
    const double size = std::abs(value);
    if (size < 1e-4 || size >= 1e12) {
        return QString::number(value + 0.0, 'g', digits);
    }
    const int decimals =
        value == std::trunc(value) ? 0 : digits - 1 - static_cast<int>(std::floor(std::log10(size)));
    static const QLocale grouped(QLocale::English);
    return grouped.toString(value, 'f', std::max(0, decimals));
}

QString decimalText(double value, int decimals) {
    return std::abs(value) < 1e12 ? QString::number(value, 'f', decimals) : numberText(value);
}

Cell Cell::number(double value, int digits) {
    return number(value, Message::verbatim(numberText(value, digits)));
}

Cell Cell::number(double value, Message text, Message aspect) {
    return {.text = std::move(text), .numeric = true, .value = value, .exact = {{value, std::move(aspect)}}};
}

Cell Cell::range(Message text, double lower, double upper) {
    return {.text = std::move(text),
            .numeric = true,
            .exact = {{lower, Message::tr("lower bound")}, {upper, Message::tr("upper bound")}}};
}

Cell Cell::time(const Clock& clock, Seconds utc) {
    return {.text = Message::verbatim(clock.display(utc)), .iso = clock.iso(utc)};
}

Cell Cell::date(const QString& iso) {
    return {.text = Message::verbatim(iso), .iso = iso};
}

Cell Cell::count(Index value) {
    return number(static_cast<double>(value));
}

Cell Cell::percent(double value, int decimals) {
    const QString text = isMissing(value) ? numberText(value) : decimalText(value, decimals) + u'%';
    return number(value, Message::verbatim(text), Message::verbatim("%"));
}

Cell Cell::load(const QString& name, Index position) {
    return {.text = Message::verbatim(name), .tone = Tone::palette(position)};
}

} // namespace wb
