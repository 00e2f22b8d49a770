#pragma once

#include "core/learners/tree.h"

namespace wb {

struct BoostingSettings {
    int rounds = 300;
    int maxDepth = 6;
    double learningRate = 0.03;
    double leastLeafRows = 20;
    bool absoluteError = false;
};

/// Gradient boosting by XGBoost. The trees are copied out as plain arrays, so a saved model needs no reader
/// but ours.
class BoostedTrees : public Regressor {
public:
    BoostedTrees(const BoostingSettings& settings, std::uint64_t seed) : settings_(settings), seed_(seed) {}

    void fit(const Dataset& data, const Control& control) override;
    Eigen::VectorXd predict(const Eigen::MatrixXd& inputs) const override;

    void fields(auto& field) {
        field("trees", trees_);
        field("offset", offset_);
        field("unit", unit_);
    }
    bool isSound() const { return !trees_.empty(); }

private:
    BoostingSettings settings_;
    std::uint64_t seed_;
    std::vector<Tree> trees_;
    double offset_ = 0;
    double unit_ = 1;
};

} // namespace wb
