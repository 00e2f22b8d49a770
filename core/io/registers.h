#pragma once

#include "core/table/table.h"

namespace wb {

/// Whether the first readings count up, as a meter's register does.
bool looksLikeRegister(const Column& column, Seconds step);

/// Replaces each reading by its rise since the row before, across rollovers. Returns how many rows have no
/// value because the register fell or was reset.
Index differenceRegister(Series& values);

} // namespace wb
