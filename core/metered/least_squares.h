#pragma once

#include "core/metered/readings.h"

#include <Eigen/Core>

#include <span>

namespace wb {

/// Readings as a linear model sees them: energy per day is a level for the row's slot, plus the terms.
struct Design {
    Eigen::MatrixXd terms;
    Eigen::VectorXd days;
    std::vector<int> slots;

    /// Every row is in slot 0. `fill` sets a row of zeros, `width` long; the modes follow it.
    static Design of(const Readings& readings, Index width,
                     const std::function<void(const Reading&, std::span<double>)>& fill);
};

Eigen::VectorXd energiesOf(const Readings& readings);

/// Least squares on energy per day, weighted by days, so that the fitted energy sums to the measured.
/// Levels are removed by centring, so 168 slots cost no more than one. A term that never varies gets no
/// weight.
class LeastSquares {
public:
    LeastSquares(const Design& design, const Eigen::VectorXd& energies);

    /// The parameters that the data determine, levels included.
    Index rank() const;
    const Eigen::VectorXd& slopes() const { return slopes_; }
    double level(int slot) const { return meanRates_[slot] - meanTerms_.row(slot).dot(slopes_); }

    /// Energy per row. Throws an Error for a slot that the fit never saw.
    Eigen::VectorXd predict(const Design& design) const;
    /// How much the predicted total of `rows` moves with each fitted row's energy.
    Eigen::VectorXd influence(const Design& design, Rows rows) const;

    struct Part {
        Eigen::VectorXd slopes;
        double squaredError = 0;
    };
    /// The fit of some terms alone, in time that does not grow with the rows.
    Part fitOnly(const std::vector<Index>& terms) const;

private:
    std::vector<int> slots_;
    Eigen::VectorXd slotDays_;
    Eigen::VectorXd meanRates_;
    Eigen::MatrixXd meanTerms_;
    Eigen::MatrixXd centred_;
    Eigen::MatrixXd gram_;
    Eigen::VectorXd moments_;
    double squares_ = 0;
    Eigen::MatrixXd inverse_;
    Eigen::VectorXd slopes_;
};

} // namespace wb
