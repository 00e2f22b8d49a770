#pragma once

#include "core/base/control.h"

#include <Eigen/Core>

namespace wb {

/// Rows of finite inputs with one finite target each.
struct Dataset {
    Eigen::MatrixXd inputs;
    Eigen::VectorXd targets;
    Eigen::VectorXd weights; ///< Not negative, at any scale; empty for equal weights.
};

/// The data's weights, or ones.
inline Eigen::VectorXd weightsOf(const Dataset& data) {
    return data.weights.size() > 0 ? data.weights : Eigen::VectorXd::Ones(data.targets.size()).eval();
}

/// A model of one target. It scales its own inputs and target, so their units do not matter while their
/// squares fit a double, and takes its settings and seed in its constructor. `predict` is safe to call from
/// many threads. A model that can be saved throws an Error there for inputs that do not suit its state.
class Regressor {
public:
    virtual ~Regressor() = default;

    virtual void fit(const Dataset& data, const Control& control) = 0;
    virtual Eigen::VectorXd predict(const Eigen::MatrixXd& inputs) const = 0;
};

} // namespace wb
