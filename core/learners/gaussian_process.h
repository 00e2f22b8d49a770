#pragma once

#include "core/base/numbers.h"
#include "core/learners/regressor.h"
#include "core/learners/scaling.h"

#include <cstdint>

namespace wb {

struct GaussianProcessSettings {
    /// How much one standard deviation of an input is expected to move the target, give or take a factor of
    /// ten. Zero takes it from the target's spread.
    double typicalEffect = 0;
    /// The noise of a similar measurement, which the data can overrule; zero if there is none.
    double typicalNoise = 0;
    /// Empty for the training inputs' own mean and standard deviation.
    Scaling scaling;
};

/// A constant, plus a slope and a bend for each input, plus a quadratic and a smooth part over all of them,
/// plus noise. The sizes of these parts are averaged over their posterior rather than set to the likeliest,
/// which keeps the uncertainty honest with a handful of rows. The kernel has finite rank, so time and memory
/// are linear in the rows. Row weights are not used.
class GaussianProcess : public Regressor {
public:
    static constexpr Index kDraws = 960;

    GaussianProcess(GaussianProcessSettings settings, std::uint64_t seed)
        : settings_(std::move(settings)), seed_(seed) {}

    void fit(const Dataset& data, const Control& control) override;
    Eigen::VectorXd predict(const Eigen::MatrixXd& inputs) const override;

    /// For each row, `kDraws` draws of how far the noise-free truth lies from the prediction. A column is one
    /// draw of the whole function.
    Eigen::MatrixXd deviations(const Eigen::MatrixXd& inputs) const;
    /// `weights` times `deviations(inputs)`, without forming those.
    Eigen::RowVectorXd deviationsOfSum(const Eigen::MatrixXd& inputs, const Eigen::VectorXd& weights) const;
    /// How much each training target counts in the prediction at `point`; these sum to 1.
    Eigen::VectorXd influenceOn(const Eigen::RowVectorXd& point) const;
    /// The noise's standard deviation.
    double noise() const { return noise_; }

private:
    /// The first is the constant.
    Eigen::MatrixXd featuresOf(const Eigen::MatrixXd& inputs) const;
    Eigen::VectorXd timesFeatures(const Eigen::MatrixXd& inputs, const Eigen::VectorXd& weights) const;
    Eigen::MatrixXd triangleOf(const Dataset& data, const Control& control) const;

    GaussianProcessSettings settings_;
    std::uint64_t seed_;
    Scaling scaling_;
    Eigen::MatrixXd waves_; ///< A column per wave of the smooth part: its frequencies, then its phase.
    Eigen::MatrixXd inputs_;
    Eigen::MatrixXd precision_; ///< Of the weights at the typical sizes, times the noise's variance.
    Eigen::VectorXd weights_;
    Eigen::MatrixXd weightDeviations_;
    double noise_ = 0;
};

} // namespace wb
