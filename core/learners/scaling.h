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

    Eigen::Index width() const { return offset.size(); }
    /// Throws an Error for values of another width, as when a saved model is damaged.
    Eigen::MatrixXd apply(const Eigen::MatrixXd& values) const;
    Eigen::MatrixXd undo(const Eigen::MatrixXd& scaled) const;

    void fields(auto& field) {
        field("offset", offset);
        field("unit", unit);
    }
    bool isSound() const { return unit.size() == width() && (unit.array() > 0).all(); }
};

} // namespace wb
