#pragma once

#include "core/base/control.h"
#include "core/base/numbers.h"

#include <cstdint>
#include <span>

namespace wb {

/// A series sorted once, so that its rank correlation with any other takes linear time.
class RankedSeries {
public:
    RankedSeries() = default;
    explicit RankedSeries(std::span<const double> values);

    /// Spearman's coefficient over the rows that both series have, with average ranks for ties.
    /// Missing where either is constant on those rows. The series are equally long.
    double correlation(const RankedSeries& other) const;

private:
    /// Ranks about their mean among the rows that `other` has too; zero in every other row.
    Series ranksBeside(const RankedSeries& other) const;

    struct Entry {
        std::uint64_t key;
        Index row;
    };
    std::vector<Entry> sorted_;
    std::vector<char> present_;
    Series ranks_;
};

double spearman(std::span<const double> first, std::span<const double> second);

/// The coefficient of every pair.
std::vector<Series> spearmanMatrix(const std::vector<std::span<const double>>& columns,
                                   const Control& control = {});

} // namespace wb
