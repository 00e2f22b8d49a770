#pragma once

#include "core/learners/dbn_settings.h"
#include "core/learners/rbm.h"
#include "core/learners/regressor.h"
#include "core/learners/scaling.h"

namespace wb {

/// A deep belief network: RBMs pre-trained one above another on min-max scaled inputs, then fine-tuned
/// under a linear output by back-propagation with Adam. Every step takes all the rows, so it suits small
/// tables. `fit` publishes a `DbnEpoch` for each step.
class DbnRegressor : public Regressor {
public:
    DbnRegressor(DbnSettings settings, std::uint64_t seed) : settings_(std::move(settings)), seed_(seed) {}

    void fit(const Dataset& data, const Control& control) override;
    Eigen::VectorXd predict(const Eigen::MatrixXd& inputs) const override;

    void fields(auto& field) {
        field("inputScaling", inputScaling_);
        field("targetScaling", targetScaling_);
        field("layers", layers_);
    }
    bool isSound() const;

private:
    void pretrain(Eigen::MatrixXf visible, Random& random, const Control& control);

    DbnSettings settings_;
    std::uint64_t seed_;
    Scaling inputScaling_;
    Scaling targetScaling_;
    std::vector<SigmoidLayer> layers_; ///< The last is the output, and is read without its sigmoid.
};

} // namespace wb
