#pragma once

#include "core/base/random.h"
#include "core/metered/baseline.h"

namespace wb {

/// Draws the errors of predicted totals, from circular blocks of a model's residuals. The model is linear in
/// the energies, so refitting it to a draw is one product with its influence.
///
/// Plain blocks give too narrow an interval, for three reasons that are each corrected: the fit has absorbed
/// part of the slow noise, blocks cut the correlation at their ends, and there are few of them.
class BlockBootstrap {
public:
    BlockBootstrap(const PeriodModel& model, MeterInterval interval, double level);

    Index blockLength() const { return block_; }

    /// [draw][total]: the error that the fit leaves in the predicted total of the rows before each of `ends`.
    Eigen::MatrixXd fitErrors(const Design& conditions, const std::vector<Index>& ends, Random& random,
                              const Control& control) const;
    /// Likewise, the noise that those rows would have had of their own.
    Eigen::MatrixXd noise(const Design& conditions, const std::vector<Index>& ends, Random& random,
                          const Control& control) const;

private:
    Eigen::VectorXd noiseSizes(const Design& conditions) const;
    double absorbedShare() const;
    Eigen::MatrixXd drawSums(const Eigen::MatrixXd& weights, Random& random, const Control& control) const;

    const PeriodModel& model_;
    /// The usual size of a residual per day is a line in the predicted rate, with a floor.
    double sizeAtZero_ = 1;
    double sizeSlope_ = 0;
    double leastSize_ = 0;
    Eigen::VectorXd circle_; ///< The residuals over their sizes, widened, and twice over.
    Index block_ = 1;
};

/// Half the width that ASHRAE Guideline 14's formula gives to the saving of `readings` reporting readings.
double guideline14HalfWidth(const FitStatistics& fit, Index readings, double adjustedBaseline, double level);

} // namespace wb
