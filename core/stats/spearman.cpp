#include "core/stats/spearman.h"

#include "core/base/parallel.h"

#include <Eigen/Core>

#include <algorithm>

namespace wb {
namespace {

double cosineBetween(const Series& first, const Series& second) {
    const Eigen::Map<const Eigen::VectorXd> x(first.data(), std::ssize(first));
    const Eigen::Map<const Eigen::VectorXd> y(second.data(), std::ssize(second));
    const double size = std::sqrt(x.squaredNorm() * y.squaredNorm());
    return size > 0 ? std::clamp(x.dot(y) / size, -1.0, 1.0) : kMissing;
}

} // namespace

RankedSeries::RankedSeries(std::span<const double> values) : present_(values.size()) {
    sorted_.reserve(values.size());
    for (Index row = 0; row < std::ssize(values); ++row) {
        if (!isMissing(values[row])) {
            sorted_.push_back({values[row], row});
            present_[row] = 1;
        }
    }
    std::ranges::sort(sorted_, {}, &Entry::value);
    ranks_ = ranksBeside(*this);
}

Series RankedSeries::ranksBeside(const RankedSeries& other) const {
    Index shared = 0;
    for (std::size_t row = 0; row < present_.size(); ++row) {
        shared += present_[row] & other.present_[row];
    }
    Series ranks(present_.size());
    Index below = 0;
    for (auto tie = sorted_.begin(); tie != sorted_.end();) {
        auto end = tie;
        Index tied = 0;
        for (; end != sorted_.end() && end->value == tie->value; ++end) {
            tied += other.present_[end->row];
        }
        const double rank = static_cast<double>(2 * below + tied - shared) / 2;
        for (; tie != end; ++tie) {
            ranks[tie->row] = other.present_[tie->row] != 0 ? rank : 0;
        }
        below += tied;
    }
    return ranks;
}

double RankedSeries::correlation(const RankedSeries& other) const {
    return present_ == other.present_ ? cosineBetween(ranks_, other.ranks_)
                                      : cosineBetween(ranksBeside(other), other.ranksBeside(*this));
}

double spearman(std::span<const double> first, std::span<const double> second) {
    return RankedSeries(first).correlation(RankedSeries(second));
}

std::vector<Series> spearmanMatrix(const std::vector<std::span<const double>>& columns,
                                   const Control& control) {
    const Index count = std::ssize(columns);
    std::vector<RankedSeries> ranked(count);
    parallelFor(count, [&](Index column) {
        control.advance(0.5 * static_cast<double>(column) / static_cast<double>(count));
        ranked[column] = RankedSeries(columns[column]);
    });
    std::vector<Series> matrix(count, Series(count));
    parallelFor(count, [&](Index first) {
        control.advance(0.5 + 0.5 * static_cast<double>(first) / static_cast<double>(count));
        for (Index second = first; second < count; ++second) {
            control.throwIfCancelled();
            matrix[first][second] = matrix[second][first] = ranked[first].correlation(ranked[second]);
        }
    });
    return matrix;
}

} // namespace wb
