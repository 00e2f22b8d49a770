#pragma once

#include <Eigen/Core>

namespace wb {

/// Takes each column to (value - offset) / unit, and back. A constant column becomes zeros, with unit 1.
struct Scaling {
    Eigen::RowVectorXd offset;
    Eigen::RowVectorXd unit;

    /// To mean 0 and standard deviation 1. `weights` is empty for equal weights.
    static Scaling standard(const Eigen::MatrixXd& values, const Eigen::VectorXd& weights = {});
    /// To the range 0 to 1.
    static Scaling minMax(const Eigen::MatrixXd& values);

    Eigen::MatrixXd apply(const Eigen::MatrixXd& values) const;
    Eigen::MatrixXd undo(const Eigen::MatrixXd& scaled) const;

    void fields(auto& field) {
        field("offset", offset);
        field("unit", unit);
    }
};

} // namespace wb
