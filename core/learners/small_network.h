#pragma once

#include "core/learners/regressor.h"
#include "core/learners/scaling.h"

#include <cstdint>

namespace wb {

struct SmallNetworkSettings {
    int units = 5;
    int steps = 2000;
    double rate = 0.01;
    double momentum = 0.9;
};

/// One layer of tanh units and a linear output, trained by full-batch gradient descent with momentum on the
/// weighted mean squared error. `fit` throws an Error if that diverges.
class SmallNetwork : public Regressor {
public:
    SmallNetwork(const SmallNetworkSettings& settings, std::uint64_t seed)
        : settings_(settings), seed_(seed) {}

    /// A network whose `fit` starts from this one's weights and scaling, and takes this many steps.
    SmallNetwork continued(int steps) const;

    void fit(const Dataset& data, const Control& control) override;
    Eigen::VectorXd predict(const Eigen::MatrixXd& inputs) const override;

private:
    void start(const Dataset& data);

    SmallNetworkSettings settings_;
    std::uint64_t seed_;
    Scaling inputScaling_;
    Scaling targetScaling_;
    /// A column per unit: its input weights, its bias, its output weight, and its share of the output's bias.
    Eigen::MatrixXf parameters_;
};

} // namespace wb
