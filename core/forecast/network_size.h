#pragma once

#include "core/learners/network_engine.h"

namespace wb {

/// From a network's largest layers, without building it.
struct NetworkSize {
    double weights = 0;
    double attentionScores = 0; ///< Held for one sample, over all heads and layers.
    double multiplications = 0; ///< Of one sample's way forward.
};

NetworkSize sizeOf(const NetworkSettings& network, const SampleShape& shape);

} // namespace wb
