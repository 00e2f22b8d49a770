#pragma once

#include "core/base/numbers.h"
#include "core/base/random.h"
#include "core/learners/regressor.h"

#include <cstdint>

namespace wb {

struct TreeSettings {
    int maxDepth = 0;     ///< Zero for no limit.
    int minLeafRows = 1;  ///< Distinct rows, whatever their weights.
    int columnsTried = 0; ///< At each split; zero for all.
};

/// Inputs as each value's rank among its column's distinct values. Ranking once serves every tree of a
/// forest, and spares their nodes all sorting.
struct RankedInputs {
    RankedInputs(const Eigen::MatrixXd& inputs, const Control& control);

    Eigen::Matrix<std::uint32_t, Eigen::Dynamic, Eigen::Dynamic> ranks;
    std::vector<Series> levels; ///< Each column's distinct values, rising.
};

/// A grown regression tree; the root is node 0.
struct Tree {
    struct Node {
        double value = 0;         ///< A split's threshold, or a leaf's prediction.
        std::int32_t column = -1; ///< Negative in a leaf.
        std::int32_t left = 0;    ///< Takes inputs up to the threshold; the next node takes the rest.

        bool isLeaf() const { return column < 0; }
        std::int32_t child(double input) const { return left + (input > value ? 1 : 0); }
    };

    std::vector<Node> nodes;
    Series gains;         ///< For each column, the weighted squared error that its splits removed.
    Index leastWidth = 0; ///< One past the last column that a split reads.

    /// `input` gives a column's value.
    double predict(const auto& input, std::int32_t node = 0) const {
        while (!nodes[node].isLeaf()) {
            node = nodes[node].child(input(nodes[node].column));
        }
        return nodes[node].value;
    }
};

/// CART with exact splits on weighted squared error. Rows of weight zero take no part.
Tree growTree(const RankedInputs& inputs, const Eigen::VectorXd& targets, const Eigen::VectorXd& weights,
              const TreeSettings& settings, Random& random, const Control& control);

class TreeRegressor : public Regressor {
public:
    /// The seed settles ties between columns.
    TreeRegressor(const TreeSettings& settings, std::uint64_t seed) : settings_(settings), seed_(seed) {}

    void fit(const Dataset& data, const Control& control) override;
    Eigen::VectorXd predict(const Eigen::MatrixXd& inputs) const override;

private:
    TreeSettings settings_;
    std::uint64_t seed_;
    Tree tree_;
};

} // namespace wb
