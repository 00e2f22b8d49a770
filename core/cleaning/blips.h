#pragma once

#include "core/cleaning/usual_range.h"

namespace wb {

/// Finds spikes that stay within the fence: a few readings that jump away from both their neighbours, much
/// further than the load does at that time on other days. Only the jump back tells one from a real change.
class Blips {
public:
    Blips(const Meter& meter, const UsualRange& usual, double threshold);

    /// Looks for a blip that ends just before `row`.
    void judge(Index row);
    /// Forgets everything, and withdraws every flag.
    void restart();

private:
    bool isBlip(Rows run, Index before) const;
    /// How far the readings of `run` all stand above, or all below, those at `before` and `run.end`.
    double prominence(Rows run, Index before) const;
    double usualProminence(Rows run, Index before) const;
    /// The largest step of a typical recent day.
    double largestDailyStep() const;

    const Meter& meter_;
    const UsualRange& usual_;
    double threshold_;
    Index longest_;
    /// The running mean size of a change of slope.
    double noise_ = 0;
    Index noiseCount_ = 0;
};

} // namespace wb
