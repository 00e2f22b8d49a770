#pragma once

#include "core/metered/meter.h"

namespace wb {

/// The time that each row covers, on the clock of `zone`; of no length where that is unknown.
std::vector<TimeSpan> spansOf(const MeterFile& file, const QString& zone, BillDate billDate);

} // namespace wb
