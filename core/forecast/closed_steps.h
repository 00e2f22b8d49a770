#pragma once

#include "core/table/table.h"

#include <span>

// Some meters are read on weekdays or by day only. The steps that they leave out are no gaps.

namespace wb {

/// The steps of the week, rising from Monday's first, at which `readings` has hardly ever had a value.
std::vector<int> closedStepsOf(const Table& table, const Series& readings);

/// The rows of one column that fall on its closed steps.
class ClosedRows {
public:
    /// `table` and `readings`, which is a column of it, outlive this.
    ClosedRows(const Table& table, const Series& readings, const std::vector<int>& closedSteps,
               Index longestShortGap);

    /// Whether no reading is to be expected at `row`, which may lie past the table's end: its step is closed,
    /// and had none in the last week up to `origin` either.
    bool expectsNothing(Index row, Index origin) const;
    /// How many rows `holdThrough` needs before the first that is to be right.
    Index lookBack() const;
    /// Carries the last of the cleaned `values`, which end at `origin`, through the closed steps after it,
    /// and through a short gap beside them.
    void holdThrough(std::span<double> values, Index origin) const;

private:
    bool isClosed(Index row) const;

    const Table& table_;
    const Series& readings_;
    Clock clock_;
    std::vector<bool> closed_; ///< For each step of the week; empty if none is closed.
    Index longestShortGap_;
};

} // namespace wb
