#pragma once

#include "core/base/numbers.h"

#include <span>

// Two series that merely grow correlate closely, so these tests ask their changes from row to row to agree
// too.

namespace wb {

/// Whether one is the other in another unit, up to rounding.
bool isRescaled(std::span<const double> first, std::span<const double> second);

bool areNearDuplicates(std::span<const double> first, std::span<const double> second);

} // namespace wb
