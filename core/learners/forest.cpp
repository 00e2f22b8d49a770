#include "core/learners/forest.h"

#include "core/base/archive.h"
#include "core/base/parallel.h"

#include <algorithm>
#include <atomic>
#include <numeric>

namespace wb {
namespace {

using RowMajorInputs = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

struct BaggedTree {
    Tree tree;
    std::vector<Index> leftOut;
    std::vector<Index> donors; ///< `leftOut`, shuffled.
};

/// Grows any tree of one forest, by its number.
class Nursery {
public:
    Nursery(const Dataset& data, const ForestSettings& settings, std::uint64_t seed, const Control& control)
        : data_(data), settings_(settings), control_(control), ranked_(data.inputs, control),
          weights_(weightsOf(data)), firstSeed_(std::mt19937_64(seed)()) {}

    const Eigen::VectorXd& weights() const { return weights_; }

    BaggedTree grow(Index number) {
        Random random(firstSeed_ + number);
        const Index rows = weights_.size();
        Eigen::VectorXd drawn = Eigen::VectorXd::Zero(rows);
        const Index draws = settings_.rowsPerTree > 0 ? std::min(settings_.rowsPerTree, rows) : rows;
        for (Index draw = 0; draw < draws; ++draw) {
            const Index row = random.below(rows);
            drawn[row] += weights_[row];
        }
        if (drawn.isZero(0)) {
            drawn = weights_;
        }
        const int tried = std::max(1, static_cast<int>(settings_.columnShare * data_.inputs.cols() + 1e-9));
        BaggedTree bagged{growTree(ranked_, data_.targets, drawn,
                                   {settings_.maxDepth, settings_.minLeafRows, tried}, random, control_)};
        bagged.leftOut.reserve(rows);
        for (Index row = 0; row < rows; ++row) {
            if (drawn[row] == 0 && weights_[row] > 0) {
                bagged.leftOut.push_back(row);
            }
        }
        bagged.donors = bagged.leftOut;
        random.shuffle(bagged.donors);
        control_.advance(static_cast<double>(++grown_) / settings_.trees);
        return bagged;
    }

private:
    const Dataset& data_;
    const ForestSettings& settings_;
    const Control& control_;
    RankedInputs ranked_;
    Eigen::VectorXd weights_;
    std::uint64_t firstSeed_;
    std::atomic<int> grown_ = 0;
};

struct TreeAssessment {
    Series impurity;
    Series permutation;
    std::vector<Index> rows;
    Series predictions;
};

struct TreeAssessor {
    RowMajorInputs inputs;
    const Eigen::VectorXd& targets;
    const Eigen::VectorXd& weights;
    std::vector<int> groupOf;
    int groups;

    /// Shuffling a group changes a prediction only where its path would turn the other way, so each row is
    /// walked once, and again from the first such turn of each group.
    TreeAssessment assess(BaggedTree bagged, const Control& control) const {
        const Tree& tree = bagged.tree;
        TreeAssessment result{Series(groups), Series(groups), std::move(bagged.leftOut)};
        result.predictions.reserve(result.rows.size());
        std::vector<Index> turnedFor(groups, -1);
        std::vector<std::pair<int, double>> shuffled;
        double totalWeight = 0;
        for (std::size_t position = 0; position < result.rows.size(); ++position) {
            control.throwIfCancelled();
            const Index row = result.rows[position];
            const double* own = inputs.row(row).data();
            const double* donor = inputs.row(bagged.donors[position]).data();
            const Tree::Node* node = tree.nodes.data();
            shuffled.clear();
            while (!node->isLeaf()) {
                const int group = groupOf[node->column];
                const std::int32_t next = node->child(own[node->column]);
                const std::int32_t other = node->child(donor[node->column]);
                if (other != next && std::exchange(turnedFor[group], row) != row) {
                    const auto mixed = [&](int column) {
                        return (groupOf[column] == group ? donor : own)[column];
                    };
                    shuffled.emplace_back(group, tree.predict(mixed, other));
                }
                node = &tree.nodes[next];
            }
            const double error = node->value - targets[row];
            for (const auto& [group, prediction] : shuffled) {
                const double shuffledError = prediction - targets[row];
                result.permutation[group] += weights[row] * (shuffledError * shuffledError - error * error);
            }
            totalWeight += weights[row];
            result.predictions.push_back(node->value);
        }
        for (double& rise : result.permutation) {
            rise = totalWeight > 0 ? rise / totalWeight : 0;
        }
        const double totalGain = std::reduce(tree.gains.begin(), tree.gains.end());
        for (std::size_t column = 0; totalGain > 0 && column < groupOf.size(); ++column) {
            result.impurity[groupOf[column]] += tree.gains[column] / totalGain;
        }
        return result;
    }
};

void setOutOfBag(ForestAssessment& result, const std::vector<int>& votes, const TreeAssessor& assessor) {
    double squares = 0;
    double totalWeight = 0;
    for (Index row = 0; row < std::ssize(votes); ++row) {
        double& prediction = result.outOfBag[row];
        prediction = votes[row] > 0 ? prediction / votes[row] : kMissing;
        if (votes[row] > 0) {
            squares += assessor.weights[row] * std::pow(prediction - assessor.targets[row], 2);
            totalWeight += assessor.weights[row];
        }
    }
    result.outOfBagError = totalWeight > 0 ? squares / totalWeight : kMissing;
}

} // namespace

void ForestRegressor::fit(const Dataset& data, const Control& control) {
    Nursery nursery(data, settings_, seed_, control);
    width_ = data.inputs.cols();
    trees_.assign(settings_.trees, {});
    parallelFor(settings_.trees, [&](Index number) { trees_[number] = nursery.grow(number).tree; });
}

Eigen::VectorXd ForestRegressor::predict(const Eigen::MatrixXd& inputs) const {
    const auto fits = [&inputs](const Tree& tree) { return tree.leastWidth <= inputs.cols(); };
    requireStored((width_ == 0 || width_ == inputs.cols()) && std::ranges::all_of(trees_, fits));
    constexpr Index kBlock = 1024;
    Eigen::VectorXd sums = Eigen::VectorXd::Zero(inputs.rows());
    parallelFor((inputs.rows() + kBlock - 1) / kBlock, [&](Index block) {
        const Index first = block * kBlock;
        const RowMajorInputs rows = inputs.middleRows(first, std::min(kBlock, inputs.rows() - first));
        for (const Tree& tree : trees_) {
            for (Index row = 0; row < rows.rows(); ++row) {
                sums[first + row] += tree.predict(rows.row(row));
            }
        }
    });
    return sums / static_cast<double>(trees_.size());
}

ForestAssessment assessForest(const Dataset& data, const std::vector<int>& groupOfColumn,
                              const ForestSettings& settings, std::uint64_t seed, const Control& control) {
    std::vector<int> groupOf = groupOfColumn;
    if (groupOf.empty()) {
        groupOf.resize(data.inputs.cols());
        std::iota(groupOf.begin(), groupOf.end(), 0);
    }
    const int groups = groupOf.empty() ? 0 : std::ranges::max(groupOf) + 1;
    Nursery nursery(data, settings, seed, control);
    const TreeAssessor assessor{data.inputs, data.targets, nursery.weights(), std::move(groupOf), groups};

    const Index rows = data.targets.size();
    ForestAssessment result{Series(groups), Series(groups), Series(rows)};
    std::vector<int> votes(rows);
    // Trees are assessed in batches, to bound the memory that waits to be summed.
    const Index batchSize = std::max<Index>(threadCount(), 4'000'000 / rows);
    for (Index first = 0; first < settings.trees; first += batchSize) {
        std::vector<TreeAssessment> batch(std::min(batchSize, settings.trees - first));
        parallelFor(std::ssize(batch), [&](Index index) {
            batch[index] = assessor.assess(nursery.grow(first + index), control);
        });
        for (const TreeAssessment& tree : batch) {
            for (int group = 0; group < groups; ++group) {
                result.impurity[group] += tree.impurity[group] / settings.trees;
                result.permutation[group] += tree.permutation[group] / settings.trees;
            }
            for (std::size_t position = 0; position < tree.rows.size(); ++position) {
                result.outOfBag[tree.rows[position]] += tree.predictions[position];
                ++votes[tree.rows[position]];
            }
        }
    }
    setOutOfBag(result, votes, assessor);
    return result;
}

} // namespace wb
