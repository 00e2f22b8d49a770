#pragma once

#include "core/base/numbers.h"

namespace wb {

inline constexpr Index kMostRows = 20'000'000;
inline constexpr Index kMostColumns = 4096;
inline constexpr Index kMostCells = 200'000'000;

inline bool withinLimits(Index rows, Index columns) {
    return rows <= kMostRows && columns <= kMostColumns && rows * columns <= kMostCells;
}

/// Whether gaps may swell the cells that were `read` to so many: the larger the table, the fuller it must be.
/// A mistyped year or step would otherwise fill the memory with missing rows.
bool isInProportion(Index cells, Index read);

/// Throws an Error that states the limits for a table that would pass them.
void requireWithinLimits(Index rows, Index columns);
/// Likewise, and for a table that is out of proportion to the cells that were `read`.
void requireInProportion(Index rows, Index columns, Index read);

} // namespace wb
