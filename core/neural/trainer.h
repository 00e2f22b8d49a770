#pragma once

#include "core/neural/network.h"

namespace wb::neural {

/// Trains any architecture, as NetworkEngine::train describes. There must be a weight for each task.
TrainedNetwork train(const NetworkSettings& network, const TrainingSettings& settings,
                     const Samples& training, const Samples& validation, const TrainingMonitor& monitor);

} // namespace wb::neural
