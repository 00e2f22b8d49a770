#pragma once

#include "core/metered/stepped.h"

// A saving is a change in use, so only what no building could have done is removed here. The load study's
// detectors would also take real peaks, shutdowns and the works themselves.

namespace wb {

/// Removes the pieces that lie far beyond the range of nearly all, as a meter's error codes do, and counts
/// them.
Index removeWild(Stepped& series);

/// Removes each week or more at one value, other than zero, from a series that hardly ever repeats otherwise.
std::vector<TimeSpan> removeStuck(Stepped& series);

} // namespace wb
