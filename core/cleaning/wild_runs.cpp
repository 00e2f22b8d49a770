#include "core/cleaning/wild_runs.h"

namespace wb {
namespace {

/// As multiples of the usual high: what is extreme, and what not even a change of unit explains.
constexpr double kExtreme = 10;
constexpr double kBeyondAnyUnit = 1e7;
/// Zeros for longer than this are plant that is off.
constexpr Index kLongestDropoutDays = 4;
/// After this long, even erratic or negative readings, unless extreme, are the load's new way.
constexpr Index kLongestRunDays = 28;

/// 0 for equal values, and 1 where one is nothing beside the other.
double relativeGap(double one, double other) {
    return one == other ? 0 : std::abs(one - other) / std::max(std::abs(one), std::abs(other));
}

} // namespace

void WildRuns::judge(Index row) {
    const double value = meter_.raw[row];
    if (isMissing(value)) {
        return;
    }
    if (std::abs(value) >= kBeyondAnyMeter) {
        meter_.verdicts.mark({row, row + 1}, Mark::Impossible);
        return;
    }
    checkProbation(row, value);
    if (usual_.isKnown() && isWild(row, value)) {
        extendRun(row, value);
        return;
    }
    if (run_.size() > 0) {
        endRun(value);
    } else if (!isMissing(lastGood_)) {
        hasJumpedOut_ = !usual_.range().contains(value) && (hasJumpedOut_ || isAbrupt(value));
        roughness_ += (relativeGap(value, lastGood_) - roughness_) / static_cast<double>(meter_.week);
    }
    lastGood_ = value;
}

void WildRuns::restart() {
    unmark({0, meter_.now() + 1});
    run_ = {};
    endedRuns_.clear();
    probation_.reset();
    lastGood_ = kMissing;
    hasJumpedOut_ = false;
    roughness_ = 0;
}

bool WildRuns::isWild(Index row, double value) {
    if (run_.size() > 0) {
        return !usual_.margin().contains(value);
    }
    if (usual_.fence().contains(value)) {
        return false;
    }
    // A load may drift through the fence, even down through zero, but not without end.
    const double size = usual_.range().magnitude();
    const bool drifts = !isAbrupt(value) && !hasJumpedOut_ && value > -2 * size && value < 4 * size;
    return !drifts && !followsTimetable(row, value);
}

bool WildRuns::isAbrupt(double value) const {
    // Near zero any step is large beside the readings, so the usual low counts too.
    const double level = std::max({std::abs(value), std::abs(lastGood_), usual_.range().low});
    return isMissing(lastGood_) || std::abs(value - lastGood_) > level / 3;
}

bool WildRuns::followsTimetable(Index row, double value) {
    // Long runs that start at the same time of day are less likely to be chance than single readings.
    const Index longRun = std::max<Index>(meter_.hours(5), 5);
    const Index slack = meter_.step <= kHour ? meter_.hours(1) : 0;
    std::vector<Rows> witnesses;
    int daily = 0;
    int weekly = 0;
    for (const Index days : {1, 2, 3, 4, 5, 6, 7, 14}) {
        const Index other = row - days * meter_.day;
        const auto run = std::ranges::lower_bound(endedRuns_, other - slack, {}, &Rows::begin);
        if (run == endedRuns_.end() || run->begin > other + slack) {
            continue;
        }
        const double earlier = meter_.raw[run->begin];
        const bool isLong = run->size() >= longRun;
        const bool isAlike = relativeGap(earlier, value) < (isLong ? 0.6 : 0.3) ||
                             (usual_.isOff(value) && usual_.isOff(earlier));
        // A glitch may be punctual too, but only plant on standby runs for hours at many times its usual
        // load.
        if (isAlike && (!isExtreme(value) || (isLong && value > 0))) {
            witnesses.push_back(*run);
            daily += days > 7 ? 0 : (isLong ? 3 : 1);
            weekly += days % 7 == 0 ? 1 : 0;
        }
    }
    if (daily < 5 && weekly < 2) {
        return false;
    }
    for (const Rows run : witnesses) {
        release(run, value);
    }
    endedRuns_.push_back({row, row + 1}); // So that it is a witness in its turn.
    usual_.accept({row, row + 1});
    return true;
}

Mark WildRuns::markFor(double value) const {
    if (value < 0 && usual_.range().low >= 0) {
        return Mark::Impossible;
    }
    return !usual_.stops() && std::abs(value) < 0.1 * usual_.range().low ? Mark::Dropout : Mark::Wild;
}

void WildRuns::extendRun(Index row, double value) {
    runAge_ = run_.size() > 0 ? runAge_ + std::min(row + 1 - run_.end, meter_.hours(2)) : 1;
    run_ = {run_.size() > 0 ? run_.begin : row, row + 1};
    meter_.verdicts.mark({row, row + 1}, markFor(value));
    if (hasSettled(value)) {
        if (!probation_ && markFor(value) == Mark::Wild) {
            probation_ = {run_.begin, usual_.fence()};
        }
        release(std::exchange(run_, {}), value);
        lastGood_ = value;
    }
}

bool WildRuns::isExtreme(double value) const {
    return std::abs(value) > kExtreme * usual_.range().magnitude();
}

bool WildRuns::hasSettled(double value) const {
    const Mark mark = markFor(value);
    if ((mark != Mark::Dropout && meter_.verdicts.has(run_.end - 1, Mark::Stuck)) ||
        std::abs(value) > kBeyondAnyUnit * usual_.fence().magnitude()) {
        return false;
    }
    if (runAge_ > kLongestRunDays * meter_.day && !isExtreme(value)) {
        return true;
    }
    const Index hold = mark == Mark::Dropout ? kLongestDropoutDays * meter_.day
                                             : std::max<Index>(meter_.hours(isExtreme(value) ? 24 : 6), 3);
    if (mark == Mark::Impossible || runAge_ <= hold) {
        return false;
    }
    // A new level is as smooth as the old one.
    double steps = 0;
    double count = 0;
    double later = value;
    for (Index row = run_.end - 2; row >= run_.begin && (row >= run_.end - 1 - hold || count < 3); --row) {
        if (const double earlier = meter_.raw[row]; !isMissing(earlier)) {
            if (markFor(earlier) != mark) {
                return false;
            }
            steps += relativeGap(earlier, later);
            later = earlier;
            ++count;
        }
    }
    return mark == Mark::Dropout || steps <= count * (0.1 + 2 * roughness_);
}

void WildRuns::endRun(double value) {
    const Rows run = std::exchange(run_, {});
    Series readings;
    std::ranges::remove_copy_if(meter_.raw.subspan(run.begin, run.size()), std::back_inserter(readings),
                                isMissing);
    const double typical = elementAt(readings, 0.5);
    const double distance = std::abs(typical - value);
    // A dropout's first and last readings may be partial, so the second from each end is looked at too.
    const auto eases = [&](double outside, Index first, Index second) {
        return std::abs(meter_.raw[first] - outside) < 0.6 * distance &&
               (run.size() < 3 || markFor(meter_.raw[second]) == Mark::Wild);
    };
    const bool isHump = (run.size() > 4 || meter_.step > kHour) && !isExtreme(distance) &&
                        eases(lastGood_, run.begin, run.begin + 1) && eases(value, run.end - 1, run.end - 2);
    if (isHump) {
        release(run, typical);
    } else {
        endedRuns_.push_back(run);
    }
}

void WildRuns::checkProbation(Index row, double value) {
    if (!probation_) {
        return;
    }
    const Rows run{probation_->begin, row};
    if (run.size() > kLongestDropoutDays * meter_.day) {
        probation_.reset();
    } else if (probation_->fence.contains(value)) {
        probation_.reset();
        if (relativeGap(value, lastGood_) > 0.5 && run_.size() == 0) {
            meter_.verdicts.mark(run, Mark::Wild);
            endedRuns_.insert(std::ranges::upper_bound(endedRuns_, run.begin, {}, &Rows::begin), run);
            usual_.reconsider(run);
        }
    }
}

void WildRuns::release(Rows rows, double typical) {
    // What is wild even beside the new level stays flagged.
    const double limit = std::max(kExtreme * std::abs(typical), usual_.range().magnitude());
    for (Index row = rows.begin; row < rows.end; ++row) {
        const double value = meter_.raw[row];
        if (std::abs(value) <= limit &&
            (markFor(value) == Mark::Wild || markFor(value) == markFor(typical))) {
            unmark({row, row + 1});
        }
    }
    usual_.accept(rows);
}

void WildRuns::unmark(Rows rows) {
    for (const Mark mark : {Mark::Impossible, Mark::Dropout, Mark::Wild}) {
        meter_.verdicts.unmark(rows, mark);
    }
}

} // namespace wb
