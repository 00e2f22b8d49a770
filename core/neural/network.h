#pragma once

#include "core/learners/network_engine.h"
#include "core/neural/layers.h"

#include <memory>

namespace wb::neural {

class Network {
public:
    virtual ~Network() = default;

    /// From windows [step][sample][channel] to [sample][tasks * leads].
    virtual Tensor forward(const Tensor& windows, Pass& pass) const = 0;
};

/// Builds a network, declaring its weights.
using Architecture = std::unique_ptr<Network> (*)(const NetworkSettings&, const SampleShape&, Parameters&);

std::unique_ptr<Network> tcnTpaBiLstm(const NetworkSettings& settings, const SampleShape& shape,
                                      Parameters& parameters);

} // namespace wb::neural
