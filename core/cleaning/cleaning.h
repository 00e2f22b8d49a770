#pragma once

#include "core/base/control.h"
#include "core/base/option.h"
#include "core/table/table.h"

#include <memory>
#include <span>

namespace wb {

struct CleanOptions {
    static constexpr auto group = "clean";

    Options declare();
};

/// A series as it is known at one time.
struct CleanedSeries {
    /// Faults removed and short gaps filled; missing in long gaps.
    Series values;
    /// The readings that were measured and not flagged; missing elsewhere, also where `values` is filled.
    Series trusted;
};

/// One column with its faults, which can be viewed as they were known at any row.
///
/// Whatever is asked for as of a row is bit for bit what a table that ends at that row would give. Loads are
/// judged by the detectors; other columns only have their short gaps filled. Safe to share between threads.
class JudgedSeries {
public:
    /// `table` has a regular step.
    JudgedSeries(const Table& table, const Column& column, const CleanOptions& options,
                 const Control& control = {});

    /// The cleaned values of the `window.size()` rows that end with `origin`, as of `origin`, in time that
    /// grows with the window and not with the series. Rows before the first are missing. A short gap that is
    /// still open at the origin is filled from earlier readings.
    void asOf(Index origin, std::span<double> window) const;

    /// The rows before `end`, with all the hindsight that they give.
    CleanedSeries before(Index end) const;
};

struct CleanResult {
    Table table; ///< Cleaned with hindsight.
    Warnings warnings;

    void fields(auto& field) {
        field("table", table);
        field("warnings", warnings);
    }
};

/// Cleans every load, and fills short gaps in the weather.
CleanResult cleanTable(const Table& table, const CleanOptions& options, const Control& control = {});

} // namespace wb
