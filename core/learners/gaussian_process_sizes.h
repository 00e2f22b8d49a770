#pragma once

#include "core/base/control.h"
#include "core/base/random.h"

#include <Eigen/Core>

namespace wb {

/// Features whose weights share one standard deviation, their size.
struct FeatureGroup {
    Index first = 0;
    Index count = 0;
    double typicalShare = 1; ///< Of the size that all groups have in common.
};

/// A linear model without a constant, rotated so that it has no more rows than features, plus one.
struct SizeProblem {
    Eigen::MatrixXd features;
    Eigen::VectorXd targets;
    Index emptyRows = 0; ///< Further rows that the rotation left all zero.
    std::vector<FeatureGroup> groups;
    double typicalEffect = 0;
    double typicalNoise = 0; ///< Zero if unknown.
};

/// One draw from the posterior of the sizes.
struct SizeDraw {
    Eigen::VectorXd sizes; ///< One per feature.
    double noise = 0;
    Eigen::MatrixXd root; ///< Its lower triangle is the Cholesky factor of the targets' covariance.
};

/// By Metropolis sampling of the marginal likelihood.
std::vector<SizeDraw> drawSizes(const SizeProblem& problem, Index count, Random& random,
                                const Control& control);

} // namespace wb
