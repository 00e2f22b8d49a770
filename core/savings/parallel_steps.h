#pragma once

#include "core/base/control.h"
#include "core/base/parallel.h"

#include <atomic>

namespace wb::savings {

/// `parallelFor`, with progress and cancelling between its calls.
inline void parallelSteps(Index count, const Control& control, const std::function<void(Index)>& body) {
    std::atomic<Index> done = 0;
    parallelFor(count, [&](Index at) {
        control.throwIfCancelled();
        body(at);
        control.advance(static_cast<double>(++done) / static_cast<double>(count));
    });
}

} // namespace wb::savings
