#include "core/savings/support.h"

#include <Eigen/Cholesky>

namespace wb::savings {

Support::Support(const Eigen::MatrixXd& points)
    : least_(points.colwise().minCoeff()), most_(points.colwise().maxCoeff()),
      scaling_(Scaling::standard(points)) {
    const Eigen::MatrixXd scaled = scaling_.apply(points);
    const Eigen::MatrixXd identity = Eigen::MatrixXd::Identity(points.cols(), points.cols());
    const Eigen::MatrixXd correlations = scaled.transpose() * scaled / points.rows() + 0.01 * identity;
    precision_ = correlations.llt().solve(identity);
    if (points.rows() >= 3 * points.cols()) {
        furthest_ = 1.2 * distancesOf(points).maxCoeff();
    }
}

Eigen::VectorXd Support::distancesOf(const Eigen::MatrixXd& points) const {
    const Eigen::MatrixXd scaled = scaling_.apply(points);
    return (scaled * precision_).cwiseProduct(scaled).rowwise().sum();
}

bool Support::spans(Index factor, double value) const {
    const double rounding = 1e-9 * std::abs(value);
    return value >= least_(factor) - rounding && value <= most_(factor) + rounding;
}

bool Support::holds(const Eigen::RowVectorXd& point) const {
    for (Index factor = 0; factor < point.size(); ++factor) {
        if (!spans(factor, point(factor))) {
            return false;
        }
    }
    return distancesOf(point)(0) <= furthest_;
}

} // namespace wb::savings
