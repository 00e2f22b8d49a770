#include "core/base/option.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>
#include <QRegularExpression>

namespace wb {
namespace {

QCborValue parseNumber(const QString& typed) {
    bool valid = false;
    const double number = typed.trimmed().toDouble(&valid);
    if (!valid) {
        throw Error(Message::tr("\"%1\" is not a number.").arg(typed));
    }
    const bool whole = number == std::trunc(number) && std::abs(number) < 1e15;
    return whole ? QCborValue(static_cast<qint64>(number)) : QCborValue(number);
}

/// Items lie between commas; one that holds a comma is quoted.
QStringList splitItems(const QString& typed) {
    static const QRegularExpression item(QStringLiteral(R"re(\s*"((?:[^"]|"")*)"\s*(?=,|$)|[^,]+)re"));
    QStringList items;
    for (const QRegularExpressionMatch& match : item.globalMatch(typed)) {
        items << (match.hasCaptured(1) ? match.captured(1).replace("\"\"", "\"")
                                       : match.captured().trimmed());
    }
    items.removeAll(QString());
    return items;
}

QString itemText(const QCborValue& item) {
    if (!item.isString()) {
        return QString::number(item.toDouble(), 'f', QLocale::FloatingPointShortest);
    }
    QString text = item.toString();
    return text.contains(u',') ? u'"' + text.replace("\"", "\"\"") + u'"' : text;
}

} // namespace

template <class T>
Option Option::numberList(const char* key, std::vector<T>& member, T minimum, T maximum) {
    Option option = bound(Kind::Numbers, key, member).within(minimum, maximum);
    option.whole_ = std::integral<T>;
    option.read_ = [&member] {
        QCborArray array;
        for (const T item : member) {
            array.append(encode(item));
        }
        return QCborValue(array);
    };
    option.write_ = [&member](const QCborValue& stored) {
        requireStored(stored.isArray());
        member.clear();
        for (const QCborValue item : stored.toArray()) {
            member.push_back(decoded<T>(item));
        }
    };
    return option;
}

Option Option::flag(const char* key, bool& member) {
    return bound(Kind::Flag, key, member);
}

Option Option::integer(const char* key, int& member, int minimum, int maximum) {
    Option option = bound(Kind::Integer, key, member).within(minimum, maximum);
    option.whole_ = true;
    return option;
}

Option Option::number(const char* key, double& member, double minimum, double maximum) {
    return bound(Kind::Number, key, member).within(minimum, maximum);
}

Option Option::text(const char* key, QString& member) {
    return bound(Kind::Text, key, member);
}

Option Option::integers(const char* key, std::vector<int>& member, int minimum, int maximum) {
    return numberList(key, member, minimum, maximum);
}

Option Option::numbers(const char* key, std::vector<double>& member, double minimum, double maximum) {
    return numberList(key, member, minimum, maximum);
}

Option Option::names(const char* key, QStringList& member) {
    return bound(Kind::Names, key, member);
}

Option Option::ranges(const char* key, QStringList& member) {
    Option option = names(key, member);
    option.holdsRanges = true;
    return option;
}

Option Option::choice(const char* key, QString& member, Choices choices) {
    Option option = bound(Kind::Choice, key, member);
    option.choices = std::move(choices);
    return option;
}

Option Option::titled(Message newLabel, Message newHelp) && {
    label = std::move(newLabel);
    help = std::move(newHelp);
    return std::move(*this);
}

Option Option::in(Message newUnit) && {
    unit = std::move(newUnit);
    return std::move(*this);
}

Option Option::automatic(Message description) && {
    automaticLabel = std::move(description);
    return std::move(*this);
}

Option Option::advanced() && {
    isAdvanced = true;
    return std::move(*this);
}

Option Option::editedByPage() && {
    hasOwnEditor = true;
    return std::move(*this);
}

Option Option::onlyFor(const char* choiceKey, const char* value) && {
    condition = {QLatin1String(choiceKey), QLatin1String(value)};
    return std::move(*this);
}

Option Option::within(double low, double high) && {
    minimum = low;
    maximum = high;
    return std::move(*this);
}

void Option::checkNumber(const QCborValue& number) const {
    const double given = number.toDouble(std::nan(""));
    if (std::isnan(given) || given < minimum || given > maximum) {
        throw Error(
            Message::tr("%1 is not between %2 and %3.").arg(given, 12).arg(minimum, 12).arg(maximum, 12));
    }
    if (whole_ && !number.isInteger()) {
        throw Error(Message::tr("%1 is not a whole number.").arg(given));
    }
}

Error Option::named(const Message& cause) const {
    return Error(Message::tr("%1 (--%2): %3").arg(label).arg(key).arg(cause));
}

void Option::assign(const QCborValue& newValue) const {
    try {
        if (kind == Kind::Integer || kind == Kind::Number) {
            checkNumber(newValue);
        } else if (kind == Kind::Numbers) {
            for (const QCborValue item : newValue.toArray()) {
                checkNumber(item);
            }
        } else if (kind == Kind::Choice) {
            indexOfChoice(choices, newValue.toString());
        }
        write_(newValue);
    } catch (const Error& error) {
        throw named(error.message());
    }
}

QString Option::valueText() const {
    const QCborValue current = value();
    switch (kind) {
    case Kind::Flag:
        return current.toBool() ? "yes" : "no";
    case Kind::Integer:
    case Kind::Number:
        return itemText(current);
    case Kind::Text:
    case Kind::Choice:
        return current.toString();
    case Kind::Numbers:
    case Kind::Names: {
        QStringList items;
        for (const QCborValue item : current.toArray()) {
            items << itemText(item);
        }
        return items.join(u',');
    }
    case Kind::Structured:
        break;
    }
    return QString::fromUtf8(QJsonDocument::fromVariant(current.toVariant()).toJson(QJsonDocument::Compact));
}

QCborValue Option::parse(const QString& typed) const {
    switch (kind) {
    case Kind::Flag:
        return indexOfChoice({{"no"}, {"yes"}}, typed) == 1;
    case Kind::Integer:
    case Kind::Number:
        return parseNumber(typed);
    case Kind::Text:
    case Kind::Choice:
        return typed;
    case Kind::Names:
        return QCborArray::fromStringList(splitItems(typed));
    case Kind::Numbers: {
        QCborArray array;
        for (const QString& item : splitItems(typed)) {
            array.append(parseNumber(item));
        }
        return array;
    }
    case Kind::Structured:
        break;
    }
    QJsonParseError failure;
    const QJsonDocument document = QJsonDocument::fromJson(typed.toUtf8(), &failure);
    if (document.isNull()) {
        throw Error(Message::tr("The value is not JSON: %1.").arg(failure.errorString()));
    }
    return QCborValue::fromVariant(document.toVariant());
}

void Option::assignText(const QString& typed) const {
    QCborValue parsed;
    try {
        parsed = parse(typed);
    } catch (const Error& error) {
        throw named(error.message());
    }
    assign(parsed);
}

QCborMap valuesOf(const Options& options) {
    QCborMap values;
    for (const Option& option : options) {
        values.insert(option.key, option.value());
    }
    return values;
}

void assignValues(const Options& options, const QCborMap& values) {
    for (const Option& option : options) {
        if (values.contains(option.key)) {
            option.assign(values.value(option.key));
        }
    }
}

} // namespace wb
