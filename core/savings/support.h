#pragma once

#include "core/base/numbers.h"
#include "core/learners/scaling.h"

namespace wb::savings {

/// The region that a period's readings cover: within each factor's range and, given enough rows to tell, no
/// further from their centre, allowing for their correlations, than the furthest of them.
class Support {
public:
    /// There is at least one row.
    explicit Support(const Eigen::MatrixXd& points);

    double least(Index factor) const { return least_(factor); }
    double most(Index factor) const { return most_(factor); }
    bool spans(Index factor, double value) const;
    bool holds(const Eigen::RowVectorXd& point) const;

private:
    Eigen::VectorXd distancesOf(const Eigen::MatrixXd& points) const;

    Eigen::RowVectorXd least_;
    Eigen::RowVectorXd most_;
    Scaling scaling_;
    Eigen::MatrixXd precision_;
    double furthest_ = std::numeric_limits<double>::infinity();
};

} // namespace wb::savings
