#pragma once

#include "core/base/numbers.h"
#include "core/learners/regressor.h"
#include "core/savings/period.h"

#include <memory>

namespace wb::savings {

/// What the readings say about both plants' energy, which is positive, and how surely.
class Posterior {
public:
    virtual ~Posterior() = default;

    virtual Eigen::VectorXd energy(Period period, const Eigen::MatrixXd& points) const = 0;
    /// Equally likely pairs of true energies at one point.
    virtual Both<Eigen::ArrayXd> drawsAt(const Eigen::RowVectorXd& point) const = 0;
    /// For each point, draws of the error in the logarithm of the new plant's energy.
    virtual Eigen::MatrixXd deviations(const Eigen::MatrixXd& points) const = 0;
    /// Of a commissioning reading, as a share of it.
    virtual double noise() const = 0;
    /// With the same baseline.
    virtual std::shared_ptr<const Posterior> with(const Dataset& commissioning,
                                                  const Control& control) const = 0;
};

/// The ratio model: a Gaussian process of the logarithm of baseline energy, plus another of the log ratio of
/// the commissioning readings to it. The second expects a ratio that changes little, unless the data
/// disagree. Where the baseline has few rows, and fewer than commissioning, the two exchange parts.
std::shared_ptr<const Posterior> fitRatioModel(const Both<Dataset>& data, int seed, const Control& control);

/// Old energy over new energy for the same work, known from elsewhere.
struct AssumedRatio {
    double ratio = 1;
    double spread = 0; ///< The standard deviation of its logarithm.
};

/// The commissioning readings' own model, times a constant ratio. Baseline rows, if any, sharpen that ratio.
std::shared_ptr<const Posterior> fitAssumedModel(const Both<Dataset>& data, AssumedRatio assumed, int seed,
                                                 const Control& control);

} // namespace wb::savings
