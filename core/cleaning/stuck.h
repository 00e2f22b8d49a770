#pragma once

#include "core/cleaning/usual_range.h"

#include <deque>

namespace wb {

/// Flags a run of one value that is too long to be chance, given how often this meter repeats itself.
/// Plant that is off, or that returns to the same fixed output day after day, is left alone.
class StuckRuns {
public:
    StuckRuns(const Meter& meter, const UsualRange& usual) : meter_(meter), usual_(usual) {}

    void judge(Index row);

private:
    struct Run {
        Rows rows;
        double value = kMissing;
        Index readings = 0;
        bool isChance = false;
    };

    void endRun();
    void judgeFirstRuns();
    void learn(double readings);
    bool isStuck(const Run& run) const;
    bool isFixedOutput();

    const Meter& meter_;
    const UsualRange& usual_;
    Run run_;
    Index markedUntil_ = 0;
    /// Held until there are enough to tell what is usual.
    std::vector<Run> firstRuns_;
    /// Recent runs of three readings or more.
    std::deque<Run> repeats_;
    Index learnedRuns_ = 0;
    double meanLength_ = 1;
    bool lastRunRepeated_ = false;
};

} // namespace wb
