#pragma once

#include "core/learners/tree.h"

// Breiman's random forest. Each tree is seeded before any thread starts, and sums are taken in the trees'
// order, so the number of threads changes no digit.

namespace wb {

struct ForestSettings {
    int trees = 500;
    int minLeafRows = 1;
    int maxDepth = 0;             ///< Zero for no limit.
    double columnShare = 1.0 / 3; ///< Of the columns, tried at each split; at least one is.
    Index rowsPerTree = 0;        ///< Drawn with replacement; zero, or more than there are, for as many.
};

class ForestRegressor : public Regressor {
public:
    ForestRegressor(const ForestSettings& settings, std::uint64_t seed) : settings_(settings), seed_(seed) {}

    void fit(const Dataset& data, const Control& control) override;
    Eigen::VectorXd predict(const Eigen::MatrixXd& inputs) const override;

    void fields(auto& field) {
        field("trees", trees_);
        field("width", width_);
    }
    bool isSound() const { return !trees_.empty(); }

private:
    ForestSettings settings_;
    std::uint64_t seed_;
    std::vector<Tree> trees_;
    Index width_ = 0; ///< Of the inputs; zero in a file that does not state it.
};

struct ForestAssessment {
    /// For each group, its share of the squared error that a tree's splits remove, averaged over the trees.
    Series impurity;
    /// For each group, the rise in a tree's out-of-bag mean squared error when the group's columns are
    /// shuffled together, averaged over the trees. In the target's units, squared.
    Series permutation;
    /// Each row's mean prediction by the trees that did not draw it; missing if all did.
    Series outOfBag;
    /// The mean squared error of `outOfBag`.
    double outOfBagError = kMissing;
};

/// Grows the forest that ForestRegressor would, and measures it without keeping its trees.
/// `groupOfColumn` numbers the groups from zero; empty makes each column a group.
ForestAssessment assessForest(const Dataset& data, const std::vector<int>& groupOfColumn,
                              const ForestSettings& settings, std::uint64_t seed, const Control& control);

} // namespace wb
