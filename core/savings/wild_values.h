#pragma once

#include "core/savings/reference.h"

namespace wb::savings {

/// The range of a factor's readings without those that stand far apart from all the others, as after a
/// slipped decimal point or a logger's error code. Unbounded where the readings are too few or too alike to
/// tell.
Span credibleSpan(const Variable& factor);

} // namespace wb::savings
