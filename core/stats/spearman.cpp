#include "core/stats/spearman.h"

#include "core/base/parallel.h"

#include <Eigen/Core>

#include <algorithm>
#include <bit>
#include <numeric>

namespace wb {
namespace {

double cosineBetween(const Series& first, const Series& second) {
    const Eigen::Map<const Eigen::VectorXd> x(first.data(), std::ssize(first));
    const Eigen::Map<const Eigen::VectorXd> y(second.data(), std::ssize(second));
    const double size = std::sqrt(x.squaredNorm() * y.squaredNorm());
    return size > 0 ? std::clamp(x.dot(y) / size, -1.0, 1.0) : kMissing;
}

/// Whole numbers in the order of the values; both zeros are one.
std::uint64_t orderedBits(double value) {
    const auto bits = std::bit_cast<std::uint64_t>(value + 0.0);
    return bits >> 63U != 0 ? ~bits : bits | std::uint64_t{1} << 63U;
}

/// By `key`. Spreads the entries over buckets by their place between the least and the greatest key, then
/// each bucket likewise. That mispredicts far fewer branches than comparing them.
template <class Entry>
void bucketSort(std::span<Entry> entries, std::span<Entry> spare) {
    if (entries.size() <= 24) {
        std::ranges::sort(entries, {}, &Entry::key);
        return;
    }
    std::uint64_t least = entries[0].key;
    std::uint64_t greatest = least;
    for (const Entry& entry : entries) {
        least = std::min(least, entry.key);
        greatest = std::max(greatest, entry.key);
    }
    if (least == greatest) {
        return;
    }
    const int bits = std::min<int>(std::bit_width(entries.size()), 14);
    const int shift = std::max(0, static_cast<int>(std::bit_width(greatest - least)) - bits);
    std::vector<std::size_t> starts(((greatest - least) >> shift) + 2);
    for (const Entry& entry : entries) {
        ++starts[(entry.key - least) >> shift];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const Entry& entry : entries) {
        spare[--starts[(entry.key - least) >> shift]] = entry;
    }
    std::ranges::copy(spare.first(entries.size()), entries.begin());
    for (std::size_t bucket = 0; bucket + 1 < starts.size(); ++bucket) {
        if (const std::size_t size = starts[bucket + 1] - starts[bucket]; size > 1) {
            bucketSort(entries.subspan(starts[bucket], size), spare);
        }
    }
}

} // namespace

RankedSeries::RankedSeries(std::span<const double> values) : present_(values.size()) {
    sorted_.reserve(values.size());
    for (Index row = 0; row < std::ssize(values); ++row) {
        if (!isMissing(values[row])) {
            sorted_.push_back({orderedBits(values[row]), row});
            present_[row] = 1;
        }
    }
    std::vector<Entry> spare(sorted_.size());
    bucketSort<Entry>(sorted_, spare);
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
        for (; end != sorted_.end() && end->key == tie->key; ++end) {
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
