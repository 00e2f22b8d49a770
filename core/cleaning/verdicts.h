#pragma once

#include "core/base/numbers.h"
#include "core/cleaning/clean_options.h"

#include <cstdint>

namespace wb {

/// Each detector keeps its own marks, so that one's change of mind leaves the others' alone.
enum class Mark : std::uint8_t { Impossible = 1, Dropout = 2, Stuck = 4, Wild = 8, Blip = 16, Shift = 32 };

/// The marks on every row, with the row at which each was made or withdrawn.
///
/// Detectors read the series one row at a time and may change their minds about earlier rows. This record is
/// what makes cleaning causal: the state as of any row is recalled, not recomputed.
class Verdicts {
public:
    explicit Verdicts(Index rows) : marks_(rows), latest_(rows, -1) {}

    /// Changes from here on are dated to `row`.
    void setNow(Index row) { now_ = row; }
    void mark(Rows rows, Mark mark);
    void unmark(Rows rows, Mark mark);

    bool isFlagged(Index row) const { return marks_[row] != 0; }
    bool isFlaggedBesides(Index row, Mark mark) const {
        return (marks_[row] & ~static_cast<unsigned>(mark)) != 0;
    }
    bool has(Index row, Mark mark) const { return (marks_[row] & static_cast<std::uint8_t>(mark)) != 0; }
    bool wasFlagged(Index row, Index origin) const { return marksAsOf(row, origin) != 0; }
    /// For a row that was flagged.
    FaultKind kindAsOf(Index row, Index origin) const;

private:
    struct Change {
        Index known;
        Index previous;
        std::uint8_t before;
    };

    std::uint8_t marksAsOf(Index row, Index origin) const {
        std::uint8_t marks = marks_[row];
        for (Index at = latest_[row]; at >= 0 && changes_[at].known > origin; at = changes_[at].previous) {
            marks = changes_[at].before;
        }
        return marks;
    }
    void change(Index row, std::uint8_t marks);

    std::vector<std::uint8_t> marks_;
    std::vector<Index> latest_;
    std::vector<Change> changes_;
    Index now_ = 0;
};

} // namespace wb
