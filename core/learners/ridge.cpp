#include "core/learners/ridge.h"

#include "core/learners/tree.h"

#include <Eigen/Eigenvalues>

namespace wb {
namespace {

using Eigen::ArrayXd;
using Eigen::MatrixXd;
using Eigen::VectorXd;

/// A weighted, centred problem along its principal axes, where every penalty is a division.
struct RotatedRidge {
    MatrixXd inputs;
    VectorXd targets;
    ArrayXd energies;
    ArrayXd interceptLeverage;

    VectorXd inverseEnergies(double penalty) const {
        return (energies > 1e-12 * energies.maxCoeff()).select(1 / (energies + penalty), 0);
    }

    VectorXd slopes(double penalty) const {
        return inverseEnergies(penalty).cwiseProduct(inputs.transpose() * targets);
    }

    double leaveOneOutError(double penalty) const {
        const ArrayXd leverage = (inputs.cwiseAbs2() * inverseEnergies(penalty)).array() + interceptLeverage;
        return ((targets - inputs * slopes(penalty)).array() / (1 - leverage).max(1e-9)).square().sum();
    }

    double bestPenalty(const Control& control) const {
        std::pair best{std::numeric_limits<double>::infinity(), 1.0};
        for (int step = -8; step <= 8; ++step) {
            control.throwIfCancelled();
            const double penalty = std::pow(10, step / 2.0);
            best = std::min(best, {leaveOneOutError(penalty), penalty});
        }
        return best.second;
    }
};

} // namespace

void RidgeRegressor::fit(const Dataset& data, const Control& control) {
    VectorXd weights = weightsOf(data);
    weights /= weights.mean();
    scaling_ = Scaling::standard(data.inputs, weights);
    intercept_ = weights.dot(data.targets) / weights.sum();
    slopes_.resize(data.inputs.cols());
    if (slopes_.size() == 0) {
        return;
    }
    const VectorXd roots = weights.cwiseSqrt();
    const MatrixXd inputs = roots.asDiagonal() * scaling_.apply(data.inputs);
    const Eigen::SelfAdjointEigenSolver<MatrixXd> axes(inputs.transpose() * inputs);
    const RotatedRidge problem{inputs * axes.eigenvectors(),
                               roots.array() * (data.targets.array() - intercept_), axes.eigenvalues(),
                               weights / weights.sum()};
    slopes_ = axes.eigenvectors() * problem.slopes(penalty_ ? *penalty_ : problem.bestPenalty(control));
}

VectorXd RidgeRegressor::predict(const MatrixXd& inputs) const {
    return (scaling_.apply(inputs) * slopes_).array() + intercept_;
}

} // namespace wb
