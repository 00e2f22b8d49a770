#pragma once

#include "core/learners/regressor.h"
#include "core/learners/scaling.h"

#include <optional>

namespace wb {

/// Weighted least squares on standardised inputs, with an unpenalised intercept.
class RidgeRegressor : public Regressor {
public:
    /// `penalty` is scikit-learn's alpha, for weights that average 1; zero is plain least squares, of least
    /// norm where the inputs do not settle it. Without one, it is chosen by leave-one-out error.
    explicit RidgeRegressor(std::optional<double> penalty = {}) : penalty_(penalty) {}

    void fit(const Dataset& data, const Control& control) override;
    Eigen::VectorXd predict(const Eigen::MatrixXd& inputs) const override;

    void fields(auto& field) {
        field("scaling", scaling_);
        field("slopes", slopes_);
        field("intercept", intercept_);
    }
    bool isSound() const { return slopes_.size() == scaling_.width(); }

private:
    std::optional<double> penalty_;
    Scaling scaling_;
    Eigen::VectorXd slopes_;
    double intercept_ = 0;
};

} // namespace wb
