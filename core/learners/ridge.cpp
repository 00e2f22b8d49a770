#include "core/learners/ridge.h"

#include <Eigen/Eigenvalues>

#include <algorithm>

namespace wb {
namespace {

using Eigen::ArrayXd;
using Eigen::MatrixXd;
using Eigen::VectorXd;

ArrayXd inverseEnergies(const ArrayXd& energies, double penalty) {
    return (energies > 1e-12 * energies.maxCoeff()).select(1 / (energies + penalty), 0);
}

/// A weighted, centred problem along its principal axes, where every penalty is a division.
struct RotatedRidge {
    MatrixXd inputs;
    VectorXd targets;
    ArrayXd energies;
    ArrayXd interceptLeverage;

    double leaveOneOutError(double penalty) const {
        const VectorXd inverses = inverseEnergies(energies, penalty);
        const VectorXd slopes = inverses.cwiseProduct(inputs.transpose() * targets);
        const ArrayXd leverage = (inputs.cwiseAbs2() * inverses).array() + interceptLeverage;
        return ((targets - inputs * slopes).array() / (1 - leverage).max(1e-9)).square().sum();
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
    const VectorXd targets = roots.array() * (data.targets.array() - intercept_);
    MatrixXd products = MatrixXd::Zero(inputs.cols(), inputs.cols());
    products.selfadjointView<Eigen::Lower>().rankUpdate(inputs.transpose());
    const Eigen::SelfAdjointEigenSolver<MatrixXd> solver(products);
    const MatrixXd& axes = solver.eigenvectors();
    const ArrayXd energies = solver.eigenvalues();
    const double penalty =
        penalty_
            ? *penalty_
            : RotatedRidge{inputs * axes, targets, energies, weights / weights.sum()}.bestPenalty(control);
    slopes_ = axes * inverseEnergies(energies, penalty)
                         .matrix()
                         .cwiseProduct(axes.transpose() * (inputs.transpose() * targets));
}

VectorXd RidgeRegressor::predict(const MatrixXd& inputs) const {
    return (scaling_.apply(inputs) * slopes_).array() + intercept_;
}

} // namespace wb
