#pragma once

#include "core/base/numbers.h"
#include "core/learners/regressor.h"
#include "core/learners/scaling.h"

#include <cstdint>

namespace wb {

/// In units of the standardised inputs and target. The defaults are libsvm's.
struct SvrSettings {
    double cost = 1;
    double epsilon = 0.1;
    double gamma = 0;     ///< Of the Gaussian kernel; zero for one over the number of inputs.
    Index maxRows = 1500; ///< libsvm cannot be interrupted, so larger data are sampled.
};

/// Support vector regression by libsvm. libsvm takes no row weights, so weighted rows are resampled.
class SvrRegressor : public Regressor {
public:
    SvrRegressor(const SvrSettings& settings, std::uint64_t seed) : settings_(settings), seed_(seed) {}

    void fit(const Dataset& data, const Control& control) override;
    Eigen::VectorXd predict(const Eigen::MatrixXd& inputs) const override;

    void fields(auto& field) {
        field("inputScaling", inputScaling_);
        field("targetScaling", targetScaling_);
        field("supportVectors", supportVectors_);
        field("coefficients", coefficients_);
        field("gamma", gamma_);
        field("intercept", intercept_);
    }
    bool isSound() const;

private:
    SvrSettings settings_;
    std::uint64_t seed_;
    Scaling inputScaling_;
    Scaling targetScaling_;
    Eigen::MatrixXd supportVectors_;
    Eigen::VectorXd coefficients_;
    double gamma_ = 0;
    double intercept_ = 0;
};

} // namespace wb
