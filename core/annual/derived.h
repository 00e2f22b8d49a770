#pragma once

#include "core/annual/region.h"

#include <map>

namespace wb::annual {

/// The drivers that were worked out from the target, or that add up to it, each with a
/// clause that says so. It looks at the training years only.
std::map<QString, Message> derivedDrivers(const Region& region);

} // namespace wb::annual
