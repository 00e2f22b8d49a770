#pragma once

#include "core/learners/network_engine.h"

#include <span>

namespace wb::neural {

/// Each task's loss, summed over the targets that are known.
class LossTally {
public:
    LossTally(Loss loss, const SampleShape& shape);

    /// `outputs` and `targets` are [sample][task][lead].
    void add(std::span<const float> outputs, std::span<const float> targets);
    void add(const LossTally& other);

    bool isEmpty() const;
    /// NaN for a task with no known target.
    std::vector<double> means() const;
    /// The weighted sum of the means that exist.
    double total(const std::vector<double>& taskWeights) const;

private:
    Loss loss_;
    SampleShape shape_;
    std::vector<double> sums_;
    std::vector<Index> counts_;
};

/// The gradient of a batch's LossTally::total, for any part of the batch.
class LossGradient {
public:
    /// `targets` are those of the whole batch.
    LossGradient(Loss loss, const SampleShape& shape, const std::vector<double>& taskWeights,
                 std::span<const float> targets);

    void write(std::span<const float> outputs, std::span<const float> targets, float* gradient) const;

private:
    Loss loss_;
    SampleShape shape_;
    std::vector<double> scales_; ///< Per task: its weight over its count of known targets.
};

} // namespace wb::neural
