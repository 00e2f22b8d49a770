#include "core/learners/tree.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <span>

namespace wb {
namespace {

/// Gains closer than this are tied, so that rounding, and with it the target's unit, chooses no split.
constexpr double kTiedGain = 1 + 1e-9;

/// A set of ranks that is read back in order, by two levels of bits: a sort in linear time.
class RankSet {
public:
    explicit RankSet(Index size) : words_(size / 64 + 1), occupied_(size / 4096 + 1) {}

    void insert(std::uint32_t rank) {
        words_[rank / 64] |= std::uint64_t{1} << (rank % 64);
        occupied_[rank / 4096] |= std::uint64_t{1} << (rank / 64 % 64);
    }

    /// Visits the ranks in rising order, and empties the set.
    void drain(const auto& visit) {
        for (std::size_t block = 0; block < occupied_.size(); ++block) {
            for (auto used = std::exchange(occupied_[block], 0); used != 0; used &= used - 1) {
                const std::size_t word = block * 64 + std::countr_zero(used);
                for (auto bits = std::exchange(words_[word], 0); bits != 0; bits &= bits - 1) {
                    visit(static_cast<std::uint32_t>(word * 64 + std::countr_zero(bits)));
                }
            }
        }
    }

private:
    std::vector<std::uint64_t> words_;
    std::vector<std::uint64_t> occupied_;
};

class TreeGrower {
public:
    TreeGrower(const RankedInputs& inputs, const TreeSettings& settings, Random& random)
        : inputs_(inputs), settings_(settings), random_(random), present_(inputs.ranks.rows()),
          totals_(inputs.ranks.rows()), columns_(inputs.ranks.cols()) {
        std::iota(columns_.begin(), columns_.end(), 0);
    }

    Tree grow(const Eigen::VectorXd& targets, const Eigen::VectorXd& weights, const Control& control) {
        std::vector<Member> members;
        members.reserve(targets.size());
        for (Index row = 0; row < targets.size(); ++row) {
            if (weights[row] > 0) {
                members.push_back({static_cast<std::uint32_t>(row), weights[row], targets[row]});
            }
        }
        Tree tree{.nodes = {{}}, .gains = Series(columns_.size())};
        tree.nodes.reserve(2 * members.size() / settings_.minLeafRows);
        std::vector<Branch> pending{{0, 0, members}};
        while (!pending.empty()) {
            control.throwIfCancelled();
            const Branch branch = pending.back();
            pending.pop_back();
            divide(branch, tree, pending);
        }
        return tree;
    }

private:
    struct Member {
        std::uint32_t row;
        double weight;
        double target;
    };
    struct Branch {
        std::int32_t node;
        int depth;
        std::span<Member> members;
    };
    struct Total {
        double weight = 0;
        double deviation = 0; ///< Weighted, from the node's mean.
        Index rows = 0;
    };
    struct Centre {
        double weight = 0;
        double mean = 0;
        bool varies = false;
    };
    struct Cut {
        double gain = 0;
        std::int32_t column = -1;
        std::uint32_t lastLeft = 0;
        std::uint32_t firstRight = 0;
    };

    static Centre centreOf(std::span<const Member> members) {
        Centre centre;
        if (members.empty()) {
            return centre;
        }
        const double first = members.front().target;
        for (const Member& member : members) {
            centre.weight += member.weight;
            centre.mean += member.weight * (member.target - first);
            centre.varies |= member.target != first;
        }
        centre.mean = first + centre.mean / centre.weight;
        return centre;
    }

    void divide(const Branch& branch, Tree& tree, std::vector<Branch>& pending) {
        const Centre centre = centreOf(branch.members);
        const bool mayGrow = centre.varies && std::ssize(branch.members) >= 2 * settings_.minLeafRows &&
                             (settings_.maxDepth == 0 || branch.depth < settings_.maxDepth);
        const Cut cut = mayGrow ? bestCut(branch.members, centre) : Cut{};
        if (cut.column < 0) {
            tree.nodes[branch.node].value = centre.mean;
            return;
        }
        const Series& levels = inputs_.levels[cut.column];
        const double middle = std::midpoint(levels[cut.lastLeft], levels[cut.firstRight]);
        const auto left = static_cast<std::int32_t>(tree.nodes.size());
        tree.nodes[branch.node] = {middle < levels[cut.firstRight] ? middle : levels[cut.lastLeft],
                                   cut.column, left};
        tree.nodes.resize(left + 2);
        tree.gains[cut.column] += cut.gain;
        tree.leastWidth = std::max(tree.leastWidth, Index{cut.column} + 1);

        std::size_t leftCount = 0;
        for (Member& member : branch.members) { // A partition without a branch to mispredict.
            const bool goesLeft = inputs_.ranks(member.row, cut.column) <= cut.lastLeft;
            std::swap(member, branch.members[leftCount]);
            leftCount += goesLeft ? 1 : 0;
        }
        pending.push_back({left + 1, branch.depth + 1, branch.members.subspan(leftCount)});
        pending.push_back({left, branch.depth + 1, branch.members.first(leftCount)});
    }

    Cut bestCut(std::span<const Member> members, const Centre& centre) {
        const Index count = std::ssize(columns_);
        // Every column that parts two rows does so equally well.
        Index wanted = members.size() == 2 ? 1 : settings_.columnsTried > 0 ? settings_.columnsTried : count;
        Cut best;
        for (Index drawn = 0; drawn < count && wanted > 0; ++drawn) {
            std::swap(columns_[drawn], columns_[drawn + random_.below(count - drawn)]);
            wanted -= tryColumn(columns_[drawn], members, centre, best) ? 1 : 0;
        }
        return best;
    }

    /// Improves `best` if the column can. False if the column is constant in this node.
    bool tryColumn(std::int32_t column, std::span<const Member> members, const Centre& centre, Cut& best) {
        const std::uint32_t* ranks = inputs_.ranks.col(column).data();
        for (const Member& member : members) {
            const std::uint32_t rank = ranks[member.row];
            present_.insert(rank);
            Total& total = totals_[rank];
            total.weight += member.weight;
            total.deviation += member.weight * (member.target - centre.mean);
            ++total.rows;
        }
        const Index fewestLeft = settings_.minLeafRows;
        const Index mostLeft = std::ssize(members) - fewestLeft;
        const double leastWeight = 1e-12 * centre.weight;
        Total left;
        std::uint32_t previous = 0;
        int levels = 0;
        present_.drain([&](std::uint32_t rank) {
            const double rightWeight = centre.weight - left.weight;
            const double removed = left.deviation * left.deviation * centre.weight;
            if (removed > best.gain * kTiedGain * left.weight * rightWeight && left.rows >= fewestLeft &&
                left.rows <= mostLeft && rightWeight > leastWeight) {
                best = {removed / (left.weight * rightWeight), column, previous, rank};
            }
            const Total total = std::exchange(totals_[rank], {});
            left = {left.weight + total.weight, left.deviation + total.deviation, left.rows + total.rows};
            previous = rank;
            ++levels;
        });
        return levels > 1;
    }

    const RankedInputs& inputs_;
    TreeSettings settings_;
    Random& random_;
    RankSet present_;
    std::vector<Total> totals_; ///< By rank; all zero between columns.
    std::vector<std::int32_t> columns_;
};

} // namespace

RankedInputs::RankedInputs(const Eigen::MatrixXd& inputs, const Control& control)
    : ranks(inputs.rows(), inputs.cols()), levels(inputs.cols()) {
    const auto rankColumn = [&](Index column) {
        control.throwIfCancelled();
        std::vector<std::pair<double, Index>> sorted(inputs.rows());
        for (Index row = 0; row < inputs.rows(); ++row) {
            sorted[row] = {inputs(row, column), row};
        }
        std::ranges::sort(sorted, {}, &std::pair<double, Index>::first);
        for (const auto& [value, row] : sorted) {
            if (levels[column].empty() || value != levels[column].back()) {
                levels[column].push_back(value);
            }
            ranks(row, column) = levels[column].size() - 1;
        }
    };
    // Starting threads would take longer than ranking a small table.
    const Index parts = inputs.size() < 20'000 ? 1 : inputs.cols();
    parallelFor(parts, [&](Index part) {
        for (Index column = part; column < inputs.cols(); column += parts) {
            rankColumn(column);
        }
    });
}

Tree growTree(const RankedInputs& inputs, const Eigen::VectorXd& targets, const Eigen::VectorXd& weights,
              const TreeSettings& settings, Random& random, const Control& control) {
    return TreeGrower(inputs, settings, random).grow(targets, weights, control);
}

void TreeRegressor::fit(const Dataset& data, const Control& control) {
    Random random(seed_);
    tree_ = growTree({data.inputs, control}, data.targets, weightsOf(data), settings_, random, control);
}

Eigen::VectorXd TreeRegressor::predict(const Eigen::MatrixXd& inputs) const {
    Eigen::VectorXd predictions(inputs.rows());
    for (Index row = 0; row < inputs.rows(); ++row) {
        predictions[row] = tree_.predict(inputs.row(row));
    }
    return predictions;
}

} // namespace wb
