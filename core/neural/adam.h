#pragma once

#include "core/neural/team.h"

#include <span>

namespace wb::neural {

/// One span for each of a network's weight arrays.
using Arrays = std::vector<std::span<float>>;

/// AdamW with PyTorch's constants, which also keeps a moving average of the weights.
class Adam {
public:
    /// `averages`, shaped like `weights`, follow them over about `averagingSteps`; 1 or less copies them.
    Adam(Arrays weights, Arrays averages, double weightDecay, double averagingSteps);

    /// One step down the sum of `gradients`. Each member of `team` updates its own share of the weights.
    void step(const std::vector<Arrays>& gradients, double learningRate, Team& team);

private:
    Arrays weights_;
    Arrays averages_;
    double weightDecay_;
    double averageDecay_;
    std::vector<float> means_;
    std::vector<float> squares_;
    double steps_ = 0;
};

} // namespace wb::neural
