#include "core/savings/tradaboost.h"

namespace wb::savings {
namespace {

/// The paper's E / (1 - E) reaches 1 at E = 0.5, and beyond would take weight from the very rows that are
/// fitted worst. From there on E / (2 - E) stands in. A perfect fit counts as a nearly perfect one.
double betaOf(double error) {
    const double bounded = std::clamp(error, 1e-10, 0.9);
    return bounded / ((bounded < 0.5 ? 1 : 2) - bounded);
}

void appendWeights(std::vector<Series>& rows, const Eigen::VectorXd& weights) {
    rows.resize(std::min<Index>(weights.size(), 50));
    for (Index row = 0; row < std::ssize(rows); ++row) {
        rows[row].push_back(weights(row * weights.size() / std::ssize(rows)));
    }
}

} // namespace

void TrAdaBoost::record(const Eigen::VectorXd& weights) {
    const auto target = weights.tail(weights.size() - sourceRows_);
    history_.targetShare.push_back(target.sum());
    appendWeights(history_.sourceRows, weights.head(sourceRows_));
    appendWeights(history_.targetRows, target);
}

void TrAdaBoost::fit(const Dataset& data, const Control& control) {
    const Index rows = data.targets.size();
    const Index targetRows = rows - sourceRows_;
    const double sourceBeta = 1 + std::sqrt(2 * std::log(std::max<Index>(sourceRows_, 1)) / rounds_);
    Dataset weighted{data.inputs, data.targets,
                     Eigen::VectorXd::Constant(rows, 1 / static_cast<double>(rows))};
    Eigen::VectorXd& weights = weighted.weights;
    members_.clear();
    history_ = {};
    for (int round = 1; round <= rounds_; ++round) {
        record(weights);
        const std::shared_ptr<Regressor> learner = learner_();
        learner->fit(weighted, {.cancel = control.cancel});
        Eigen::ArrayXd errors = (learner->predict(data.inputs) - data.targets).cwiseAbs();
        errors /= std::max(errors.maxCoeff(), std::numeric_limits<double>::min());
        const double beta = betaOf(weights.tail(targetRows).dot(errors.tail(targetRows).matrix()) /
                                   weights.tail(targetRows).sum());
        if (2 * round >= rounds_) {
            members_.emplace_back(-std::log(beta), learner);
        }
        weights.head(sourceRows_).array() *= (-std::log(sourceBeta) * errors.head(sourceRows_)).exp();
        weights.tail(targetRows).array() *= (-std::log(beta) * errors.tail(targetRows)).exp();
        weights /= weights.sum();
        control.advance(static_cast<double>(round) / rounds_);
    }
}

Eigen::VectorXd TrAdaBoost::predict(const Eigen::MatrixXd& inputs) const {
    Eigen::VectorXd sum = Eigen::VectorXd::Zero(inputs.rows());
    double total = 0;
    for (const auto& [weight, member] : members_) {
        sum += weight * member->predict(inputs);
        total += weight;
    }
    return sum / total;
}

} // namespace wb::savings
