#pragma once

#include "core/neural/network.h"
#include "core/neural/team.h"

namespace wb::neural {

/// A network with its weights.
class Model {
public:
    Model(const NetworkSettings& settings, const SampleShape& shape, Parameters parameters);

    const Parameters& parameters() const { return parameters_; }
    /// The most samples to train on in one pass, which bounds memory and the wait for a cancel.
    Index largestPass() const;
    /// How many samples `predict` takes in each pass.
    Index predictionPass() const;

    /// Returns [sample][tasks * leads] for the samples numbered in `chosen`.
    Tensor forward(const Samples& samples, std::span<const Index> chosen, Pass pass) const;
    /// Returns [sample][task][lead], incomplete if cancelled.
    std::vector<float> predict(const Samples& samples, Team& team, const std::stop_token& cancel = {}) const;
    /// As `NetworkEngine::attention`.
    std::vector<float> attention(const Samples& samples) const;

private:
    SampleShape shape_;
    Parameters parameters_;
    std::unique_ptr<Network> network_;
};

} // namespace wb::neural
