#pragma once

#include "core/learners/compositions.h"
#include "core/learners/network_engine.h"
#include "core/neural/layers.h"

#include <memory>

namespace wb::neural {

class Network {
public:
    virtual ~Network() = default;

    /// From windows [step][sample][channel] to [sample][tasks * leads].
    virtual Tensor forward(const Tensor& windows, Pass& pass) const = 0;
    /// The most tokens of a sample that attend to each other, at a cost that grows with their square.
    virtual Index tokens() const { return 0; }
};

/// What a network is built from.
struct Blueprint {
    const NetworkSettings& settings;
    const SampleShape& shape;
    Parameters& parameters;
};

/// Builds the architecture that `settings` names, declaring its weights.
std::unique_ptr<Network> buildNetwork(const NetworkSettings& settings, const SampleShape& shape,
                                      Parameters& parameters);

std::unique_ptr<Network> composedNetwork(const Blueprint& plan, Composition composition);
std::unique_ptr<Network> transformer(const Blueprint& plan);
std::unique_ptr<Network> invertedTransformer(const Blueprint& plan);
std::unique_ptr<Network> informer(const Blueprint& plan);
std::unique_ptr<Network> autoformer(const Blueprint& plan);

} // namespace wb::neural
