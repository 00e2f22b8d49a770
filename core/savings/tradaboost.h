#pragma once

#include "core/learners/regressor.h"
#include "core/savings/weight_history.h"

#include <memory>

namespace wb::savings {

/// Makes the learner for one round.
using WeakLearner = std::function<std::shared_ptr<Regressor>()>;

/// TrAdaBoost.R2. Source rows that the learner fits badly lose weight, and such target rows gain it. The
/// prediction is a weighted mean of the later half of the rounds.
class TrAdaBoost : public Regressor {
public:
    /// The first `sourceRows` rows of the data are the source.
    TrAdaBoost(WeakLearner learner, Index sourceRows, int rounds)
        : learner_(std::move(learner)), sourceRows_(sourceRows), rounds_(rounds) {}

    void fit(const Dataset& data, const Control& control) override;
    Eigen::VectorXd predict(const Eigen::MatrixXd& inputs) const override;

    const WeightHistory& history() const { return history_; }

private:
    void record(const Eigen::VectorXd& weights);

    WeakLearner learner_;
    Index sourceRows_;
    int rounds_;
    std::vector<std::pair<double, std::shared_ptr<const Regressor>>> members_;
    WeightHistory history_;
};

} // namespace wb::savings
