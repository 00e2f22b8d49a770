#pragma once

#include "core/base/message.h"

#include <QCborArray>
#include <QCborMap>
#include <QCborValue>

#include <algorithm>
#include <bit>
#include <functional>
#include <optional>
#include <utility>

// Values to and from CBOR, for projects, models and fingerprints. A struct takes part by naming its members:
//
//     void fields(auto& field) { field("name", name); field("values", values); }
//
// The names are part of the file format. A name that a file lacks leaves the member at its default.
//
// A file may come from anyone. So a struct whose users count on sizes, positions or ranges also has
//
//     bool isSound() const { return values.size() == times.size(); }
//
// which is asked once its members, each sound itself, have been read.

namespace wb {

template <class T>
QCborValue encode(const T& value);
template <class T>
void decode(const QCborValue& stored, T& value);

/// Throws an Error unless `valid`; for stored values of the wrong type or size.
void requireStored(bool valid);

/// For `isSound`: whether each of `lists` has `size` items.
bool allOfSize(std::integral auto size, const auto&... lists) {
    return (std::cmp_equal(lists.size(), size) && ...);
}

/// For `isSound`: whether every list among `lists`, or its member that `project` names, has `size` items.
template <class Projection = std::identity>
bool eachOfSize(std::integral auto size, const auto& lists, Projection project = {}) {
    return std::ranges::all_of(lists, [size](const auto& list) { return allOfSize(size, list); }, project);
}

/// For `isSound`: whether every one of `positions` is that of an item in a list of `size`.
bool allBelow(std::integral auto size, const auto& positions) {
    return std::ranges::all_of(positions, [size](auto at) { return at >= 0 && std::cmp_less(at, size); });
}

namespace archive {

static_assert(std::endian::native == std::endian::little, "packed arrays are little-endian");

template <class T>
concept List = requires(T list) { list.emplace_back(); };
template <class T>
concept PackedList = List<T> && std::is_arithmetic_v<typename T::value_type>;
template <class T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;
template <class T>
concept OptionGroup = requires(T options) { options.declare(); };
template <class T>
concept Checked = requires(const T value) { value.isSound(); };

/// Specialised, with `write` and `read`, for another library's type.
template <class T>
struct Adapter {};
template <class T>
concept Adapted = requires(T value) { Adapter<T>::write(value); };

struct Writer {
    QCborMap map;
    void operator()(const char* key, const auto& value) { map.insert(QLatin1String(key), encode(value)); }
};

struct Reader {
    QCborMap map;
    void operator()(const char* key, auto& value) const {
        if (const QCborValue stored = map.value(QLatin1String(key)); !stored.isUndefined()) {
            decode(stored, value);
        }
    }
};

} // namespace archive

template <class T>
QCborValue encode(const T& value) {
    if constexpr (std::same_as<T, bool> || std::same_as<T, QString> || std::same_as<T, QByteArray> ||
                  std::same_as<T, QCborMap>) {
        return QCborValue(value);
    } else if constexpr (std::integral<T>) {
        return static_cast<qint64>(value);
    } else if constexpr (std::floating_point<T>) {
        return static_cast<double>(value);
    } else if constexpr (std::is_enum_v<T>) {
        return choiceOf(value).key;
    } else if constexpr (std::same_as<T, std::string>) {
        return QString::fromStdString(value);
    } else if constexpr (archive::Adapted<T>) {
        return archive::Adapter<T>::write(value);
    } else if constexpr (archive::Optional<T>) {
        return value ? encode(*value) : QCborValue(nullptr);
    } else if constexpr (archive::PackedList<T>) {
        return QByteArray(reinterpret_cast<const char*>(value.data()),
                          value.size() * sizeof(typename T::value_type));
    } else if constexpr (archive::List<T>) {
        QCborArray array;
        for (const auto& item : value) {
            array.append(encode(item));
        }
        return array;
    } else if constexpr (archive::OptionGroup<T>) {
        return valuesOf(T(value).declare());
    } else {
        archive::Writer writer;
        const_cast<T&>(value).fields(writer); // One list serves both directions; the writer changes nothing.
        return writer.map;
    }
}

template <class T>
void decode(const QCborValue& stored, T& value) {
    if constexpr (std::same_as<T, bool>) {
        requireStored(stored.isBool());
        value = stored.toBool();
    } else if constexpr (std::same_as<T, QString>) {
        requireStored(stored.isString());
        value = stored.toString();
    } else if constexpr (std::same_as<T, QByteArray>) {
        requireStored(stored.isByteArray());
        value = stored.toByteArray();
    } else if constexpr (std::same_as<T, QCborMap>) {
        requireStored(stored.isMap());
        value = stored.toMap();
    } else if constexpr (std::integral<T>) {
        value = static_cast<T>(stored.toInteger());
        requireStored(stored.isInteger() && static_cast<qint64>(value) == stored.toInteger());
    } else if constexpr (std::floating_point<T>) {
        requireStored(stored.isDouble() || stored.isInteger());
        value = static_cast<T>(stored.toDouble());
    } else if constexpr (std::is_enum_v<T>) {
        value = static_cast<T>(indexOfChoice(choicesOf(value), stored.toString()));
    } else if constexpr (std::same_as<T, std::string>) {
        requireStored(stored.isString());
        value = stored.toString().toStdString();
    } else if constexpr (archive::Adapted<T>) {
        archive::Adapter<T>::read(stored, value);
    } else if constexpr (archive::Optional<T>) {
        if (stored.isNull()) {
            value.reset();
        } else {
            decode(stored, value.emplace());
        }
    } else if constexpr (archive::PackedList<T>) {
        const QByteArray bytes = stored.toByteArray();
        requireStored(stored.isByteArray() && bytes.size() % sizeof(typename T::value_type) == 0);
        value.resize(bytes.size() / sizeof(typename T::value_type));
        std::ranges::copy(bytes, reinterpret_cast<char*>(value.data()));
    } else if constexpr (archive::List<T>) {
        requireStored(stored.isArray());
        value.clear();
        const QCborArray array = stored.toArray();
        for (const QCborValue item : array) {
            decode(item, value.emplace_back());
        }
    } else if constexpr (archive::OptionGroup<T>) {
        requireStored(stored.isMap());
        assignValues(value.declare(), stored.toMap());
    } else {
        requireStored(stored.isMap());
        archive::Reader reader{stored.toMap()};
        value.fields(reader);
        if constexpr (archive::Checked<T>) {
            requireStored(value.isSound());
        }
    }
}

template <class T>
T decoded(const QCborValue& stored) {
    T value{};
    decode(stored, value);
    return value;
}

} // namespace wb
