#pragma once

#include "core/forecast/history.h"

namespace wb {

/// Says which inputs lack readings that the forecast from `known` would have used. `last` is the row of the
/// last load reading.
Warnings gapWarnings(const Fitted& fitted, const History& history, const Known& known, Index last);

} // namespace wb
