#pragma once

#include "core/base/control.h"
#include "core/cleaning/clean_options.h"
#include "core/table/table.h"

#include <memory>
#include <span>

namespace wb {

/// A series as it is known at one time.
struct CleanedSeries {
    /// Faults removed and short gaps filled; missing in long gaps, unless the options fill those too.
    Series values;
    /// The readings that were measured and not flagged; missing elsewhere, also where `values` is filled.
    Series trusted;
};

/// Neighbouring readings that are flagged for the same reason.
struct Fault {
    Rows rows;
    FaultKind kind = FaultKind::Spike;

    void fields(auto& field) {
        field("rows", rows);
        field("kind", kind);
    }
};

/// What was found in one column and what was done about it, with hindsight.
struct SeriesQuality {
    QString column;
    std::vector<Fault> faults;     ///< In order of time.
    Series flaggedValues;          ///< The readings in `faults`, one after another.
    std::vector<Rows> splineFills; ///< Short gaps.
    std::vector<Rows> dayFills;    ///< Gaps filled from similar days.
    Index missing = 0;             ///< Rows that had no reading.
    Index trusted = 0;
    Index unfilled = 0; ///< Rows that have no value after cleaning.

    Index flagged() const { return std::ssize(flaggedValues); }
    Index flagged(FaultKind kind) const;
    Index filled() const;
    /// Of both kinds.
    std::vector<Rows> fills() const;

    void fields(auto& field) {
        field("column", column);
        field("faults", faults);
        field("flaggedValues", flaggedValues);
        field("splineFills", splineFills);
        field("dayFills", dayFills);
        field("missing", missing);
        field("trusted", trusted);
        field("unfilled", unfilled);
    }
};

/// One column with its faults, which can be viewed as they were known at any row.
///
/// Whatever is asked for as of a row is bit for bit what a table that ends at that row would give. Loads are
/// judged by the detectors; weather only loses impossible values; all have their short gaps filled. Keeps no
/// reference to the table. Cheap to copy, and safe to share between threads.
class JudgedSeries {
public:
    /// Throws an Error unless `table` has a regular step.
    JudgedSeries(const Table& table, const Column& column, const CleanOptions& options,
                 const Control& control = {});

    /// The cleaned values of the `window.size()` rows that end with `origin`, as of `origin`, in time that
    /// grows with the window and not with the series. Rows before the first are missing. A short gap that is
    /// still open at the origin is filled from earlier readings.
    void asOf(Index origin, std::span<double> window) const;

    /// The rows before `end`, with all the hindsight that they give.
    CleanedSeries before(Index end) const;

    /// Describes what `before` returned.
    SeriesQuality quality(const CleanedSeries& cleaned) const;

private:
    struct State;
    std::shared_ptr<const State> state_;
};

struct CleanResult {
    Table table;                        ///< Cleaned with hindsight.
    std::vector<SeriesQuality> quality; ///< The loads, then the weather.
    Warnings warnings;

    /// Null for a column that was not cleaned.
    const SeriesQuality* qualityOf(const QString& column) const;

    void fields(auto& field) {
        field("table", table);
        field("quality", quality);
        field("warnings", warnings);
    }
    bool isSound() const;
};

/// Cleans every load and weather column.
CleanResult cleanTable(const Table& table, const CleanOptions& options, const Control& control = {});

/// `result.table` with nothing but the trusted readings: without its fills.
Table trustedReadings(const CleanResult& result);

} // namespace wb
