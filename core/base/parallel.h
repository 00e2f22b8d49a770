#pragma once

#include "core/base/numbers.h"

#include <functional>

namespace wb {

/// The most threads that a computation uses: every core, unless set.
int threadCount();
/// Zero restores the default.
void setThreadCount(int count);

/// Calls `body` for each index below `count`, spread over the threads, and rethrows the first exception.
/// A call from inside another runs on its caller's thread. Each index should be worth tens of microseconds.
void parallelFor(Index count, const std::function<void(Index)>& body);

} // namespace wb
