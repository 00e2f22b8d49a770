#pragma once

#include "core/base/files.h"

#include <QStringList>

namespace wb {

/// A CSV file of an invented region, 1988 to 2024: its electricity use, then 33 drivers. Three of them drive
/// it, and one is the target rescaled. The rest are independent of it, though many rise as it does and some
/// nearly duplicate each other. Each seed gives a region with its own pace of growth and of slowing.
/// In the default one the three stand out clearly; in many, twenty years are too few for that.
Source simulatedRegion(std::uint64_t seed = 30);

/// The drivers that matter.
QStringList plantedDrivers();

} // namespace wb
