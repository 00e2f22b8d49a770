#include "tests/support/damage.h"

#include <QCborArray>
#include <QCborMap>
#include <QStringList>

#include <limits>

namespace wb::test {

std::vector<Place> placesIn(const QCborValue& whole) {
    std::vector<Place> places;
    const QList<QCborValue> keys = whole.toArray().isEmpty() ? whole.toMap().keys() : QList{QCborValue(0)};
    for (const QCborValue& key : keys) {
        places.push_back({key});
        for (Place inner : placesIn(valueAt(whole, {key}))) {
            inner.insert(inner.begin(), key);
            places.push_back(std::move(inner));
        }
    }
    return places;
}

QString textOf(const Place& place) {
    QStringList keys;
    for (const QCborValue& key : place) {
        keys << key.toVariant().toString();
    }
    return keys.join(u'/');
}

QCborValue valueAt(const QCborValue& whole, const Place& place) {
    QCborValue value = whole;
    for (const QCborValue& key : place) {
        value = value.isArray() ? value.toArray().at(key.toInteger()) : value.toMap().value(key);
    }
    return value;
}

QCborValue withValueAt(const QCborValue& whole, const Place& place, const QCborValue& value) {
    if (place.empty()) {
        return value;
    }
    const QCborValue& key = place.front();
    const QCborValue inner = withValueAt(valueAt(whole, {key}), {place.begin() + 1, place.end()}, value);
    if (whole.isArray()) {
        QCborArray array = whole.toArray();
        array[key.toInteger()] = inner;
        return array;
    }
    QCborMap map = whole.toMap();
    map.insert(key, inner);
    return map;
}

std::vector<QCborValue> damagedForms(const QCborValue& value) {
    const QByteArray bytes = value.toByteArray();
    QCborArray shorter = value.toArray();
    switch (value.type()) {
    case QCborValue::Integer:
        return {0, -1, value.toInteger() ^ 1, 2'000'000'000, std::numeric_limits<qint64>::max()};
    case QCborValue::Double:
        return {0.0, -1.0, 1e300, std::numeric_limits<double>::quiet_NaN()};
    case QCborValue::ByteArray:
        return {QByteArray(),
                bytes.left(bytes.size() - 8),
                bytes + bytes + QByteArray(8, 0),
                QByteArray(bytes.size(), 0),
                QByteArray(bytes.size(), '\x7F'),
                QByteArray(bytes.size(), '\xFF')};
    case QCborValue::String:
        return {QString(""), QString("?")};
    case QCborValue::False:
    case QCborValue::True:
        return {!value.toBool()};
    case QCborValue::Map:
        return {QCborMap(), nullptr};
    case QCborValue::Array:
        if (shorter.isEmpty()) {
            return {QCborArray{QCborMap()}, QCborArray{""}, QCborArray{QByteArray()}};
        }
        shorter.removeLast();
        return {QCborArray(), shorter, value.toArray() + value.toArray().first()};
    default:
        return {QCborMap()};
    }
}

} // namespace wb::test
