#pragma once

#include "core/base/numbers.h"

#include <QJsonArray>

#include <algorithm>

namespace wb {

/// A missing value is printed as null.
inline QJsonArray jsonOf(const Series& values) {
    QJsonArray array;
    std::ranges::for_each(values, [&](double value) { array.append(value); });
    return array;
}

} // namespace wb
