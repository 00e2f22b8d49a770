#include "core/learners/scaling.h"

#include "core/base/archive.h"

namespace wb {
namespace {

/// A spread as small as the values' rounding error is none.
Scaling scalingWithSpread(const Eigen::RowVectorXd& offset, const Eigen::RowVectorXd& spread) {
    return {offset, (spread.array() > 1e-12 * offset.array().abs()).select(spread, 1.0)};
}

} // namespace

Scaling Scaling::standard(const Eigen::MatrixXd& values, const Eigen::VectorXd& weights) {
    Eigen::RowVectorXd shares = Eigen::RowVectorXd::Ones(values.rows());
    if (weights.size() > 0) {
        shares = weights.transpose();
    }
    shares /= shares.sum();
    const Eigen::RowVectorXd mean = shares * values;
    const Eigen::MatrixXd squares = (values.rowwise() - mean).cwiseAbs2();
    return scalingWithSpread(mean, (shares * squares).cwiseSqrt());
}

Scaling Scaling::minMax(const Eigen::MatrixXd& values) {
    const Eigen::RowVectorXd least = values.colwise().minCoeff();
    return scalingWithSpread(least, values.colwise().maxCoeff() - least);
}

Eigen::MatrixXd Scaling::apply(const Eigen::MatrixXd& values) const {
    requireStored(values.cols() == width());
    return (values.rowwise() - offset).array().rowwise() / unit.array();
}

Eigen::MatrixXd Scaling::undo(const Eigen::MatrixXd& scaled) const {
    return (scaled.array().rowwise() * unit.array()).rowwise() + offset.array();
}

} // namespace wb
