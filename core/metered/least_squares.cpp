#include "core/metered/least_squares.h"

#include <Eigen/Cholesky>

#include <algorithm>

namespace wb {
namespace {

constexpr int kMostSlots = 7 * 24;

/// The ridge is far below any real spread of degrees or shares, and far above rounding.
Eigen::MatrixXd inverseOfGram(const Eigen::MatrixXd& gram, double days) {
    const Eigen::MatrixXd identity = Eigen::MatrixXd::Identity(gram.rows(), gram.cols());
    return Eigen::MatrixXd(gram + 1e-9 * days * identity).ldlt().solve(identity);
}

} // namespace

Design Design::of(const Readings& readings, Index width,
                  const std::function<void(const Reading&, std::span<double>)>& fill) {
    const Index rows = std::ssize(readings);
    Series values(width + readings.front().modes.size());
    Design design{Eigen::MatrixXd(rows, values.size()), Eigen::VectorXd(rows), std::vector<int>(rows)};
    for (Index row = 0; row < rows; ++row) {
        std::ranges::fill(values, 0);
        fill(readings[row], std::span(values).first(width));
        std::ranges::copy(readings[row].modes, values.begin() + width);
        design.terms.row(row) = Eigen::Map<Eigen::RowVectorXd>(values.data(), std::ssize(values));
        design.days[row] = readings[row].span.days();
    }
    return design;
}

Eigen::VectorXd energiesOf(const Readings& readings) {
    Eigen::VectorXd energies(readings.size());
    std::ranges::transform(readings, energies.data(), &Reading::energy);
    return energies;
}

LeastSquares::LeastSquares(const Design& design, const Eigen::VectorXd& energies)
    : slots_(design.slots), slotDays_(Eigen::VectorXd::Zero(kMostSlots)), meanRates_(slotDays_),
      meanTerms_(Eigen::MatrixXd::Zero(kMostSlots, design.terms.cols())) {
    for (Index row = 0; row < energies.size(); ++row) {
        slotDays_[slots_[row]] += design.days[row];
    }
    for (Index row = 0; row < energies.size(); ++row) {
        const int slot = slots_[row];
        meanRates_[slot] += energies[row] / slotDays_[slot];
        meanTerms_.row(slot) += design.days[row] / slotDays_[slot] * design.terms.row(row);
    }
    centred_ = design.terms - meanTerms_(slots_, Eigen::all);
    const Eigen::VectorXd rates = energies.cwiseQuotient(design.days) - meanRates_(slots_);
    const Eigen::MatrixXd weighted = design.days.asDiagonal() * centred_;
    gram_ = weighted.transpose() * centred_;
    moments_ = weighted.transpose() * rates;
    squares_ = rates.cwiseAbs2().dot(design.days);
    inverse_ = inverseOfGram(gram_, slotDays_.sum());
    slopes_ = inverse_ * moments_;
}

Index LeastSquares::rank() const {
    return (slotDays_.array() > 0).count() + std::lround(inverse_.cwiseProduct(gram_).sum());
}

Eigen::VectorXd LeastSquares::predict(const Design& design) const {
    Eigen::VectorXd rates = design.terms * slopes_;
    for (Index row = 0; row < rates.size(); ++row) {
        if (slotDays_[design.slots[row]] == 0) {
            throw Error(Message::tr("Some times of the week have no reading to fit it on."));
        }
        rates[row] += level(design.slots[row]);
    }
    return rates.cwiseProduct(design.days);
}

Eigen::VectorXd LeastSquares::influence(const Design& design, Rows rows) const {
    Eigen::VectorXd onLevels = Eigen::VectorXd::Zero(kMostSlots);
    Eigen::VectorXd onSlopes = Eigen::VectorXd::Zero(slopes_.size());
    for (Index row = rows.begin; row < rows.end; ++row) {
        const int slot = design.slots[row];
        onLevels[slot] += design.days[row] / slotDays_[slot];
        onSlopes += design.days[row] * (design.terms.row(row) - meanTerms_.row(slot)).transpose();
    }
    onSlopes = inverse_ * onSlopes;
    return onLevels(slots_) + centred_ * onSlopes;
}

LeastSquares::Part LeastSquares::fitOnly(const std::vector<Index>& terms) const {
    const Eigen::VectorXd moments = moments_(terms);
    const Eigen::VectorXd slopes = inverseOfGram(gram_(terms, terms), slotDays_.sum()) * moments;
    // The floor keeps rounding from deciding between exact fits.
    return {slopes, std::max(squares_ - slopes.dot(moments), 1e-8 * squares_)};
}

} // namespace wb
