#pragma once

#include "core/cleaning/usual_range.h"

#include <optional>

namespace wb {

/// Flags readings beyond the fence as they arrive: wild values, dropouts, and negatives of a load that has
/// none.
///
/// The flags are withdrawn if the run of such readings settles down as a new level, comes and goes gradually,
/// or turns out to follow a timetable.
class WildRuns {
public:
    WildRuns(const Meter& meter, UsualRange& usual) : meter_(meter), usual_(usual) {}

    void judge(Index row);
    /// Forgets everything, and withdraws every flag.
    void restart();

private:
    /// A run that was taken for a new level, and is a fault after all if it soon ends abruptly.
    struct Probation {
        Index begin;
        Extremes fence;
    };

    bool isWild(Index row, double value);
    bool isAbrupt(double value) const;
    bool followsTimetable(Index row, double value);
    Mark markFor(double value) const;
    void extendRun(Index row, double value);
    void endRun(double value);
    bool isExtreme(double value) const;
    bool hasSettled(double value) const;
    void checkProbation(Index row, double value);
    void unmark(Rows rows);
    /// Takes the run for real, with `typical` as its level.
    void release(Rows rows, double typical);

    const Meter& meter_;
    UsualRange& usual_;
    Rows run_;
    Index runAge_ = 0; ///< In rows, with gaps counting for little.
    std::vector<Rows> endedRuns_;
    std::optional<Probation> probation_;
    double lastGood_ = kMissing;
    /// The load left its range with a jump that stayed inside the fence, and has not come back yet.
    bool hasJumpedOut_ = false;
    /// The running mean of each step's size relative to the level.
    double roughness_ = 0;
};

} // namespace wb
