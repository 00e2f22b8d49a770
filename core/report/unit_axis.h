#pragma once

#include "core/report/chart.h"

namespace wb {

/// For a panel whose title names the quantity.
inline Axis unitAxis(const QString& unit) {
    return {unit.isEmpty() ? Message::tr("Value") : Message::verbatim(unit)};
}

} // namespace wb
