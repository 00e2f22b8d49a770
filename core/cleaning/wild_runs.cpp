#include "core/cleaning/wild_runs.h"

namespace wb {
namespace {

/// Sizes as `relativeGap` gives them: a step by a factor of 1.5, and of 4.
constexpr double kAbrupt = 1.0 / 3;
constexpr double kFarOut = 0.75;
/// Zeros for longer than this are plant that is off.
constexpr Index kLongestDropoutDays = 4;
/// After this long, even erratic readings are the load's new way.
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
        const double step = relativeGap(value, lastGood_);
        hasJumpedOut_ = !usual_.range().contains(value) && (hasJumpedOut_ || step >= kAbrupt);
        roughness_ += (step - roughness_) / static_cast<double>(meter_.week);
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
    const double edge = std::clamp(value, usual_.range().low, usual_.range().high);
    const bool isGradual = relativeGap(value, lastGood_) < kAbrupt && !hasJumpedOut_;
    return !(isGradual && relativeGap(value, edge) < kFarOut) && !followsTimetable(row, value);
}

bool WildRuns::followsTimetable(Index row, double value) {
    const auto isAlike = [&](Index other) {
        const double earlier = meter_.reading(other);
        return (earlier / value > 0.75 && earlier / value < 1.6) ||
               (usual_.isOff(value) && usual_.isOff(earlier));
    };
    const auto runAt = [&](Index other) {
        const auto found = std::ranges::upper_bound(endedRuns_, other, {}, &Rows::end);
        return found != endedRuns_.end() && found->contains(other) ? *found : Rows{};
    };
    // Long runs at the same time of day are less likely to be chance than single readings.
    const Index longRun = std::max<Index>(meter_.hours(5), 5);
    int runs = 0;
    int longRuns = 0;
    Rows counted;
    for (Index days = 1; days <= 7; ++days) {
        const Index other = row - days * meter_.day;
        if (const Rows run = runAt(other); run != counted && run.size() > 0 && isAlike(other)) {
            ++runs;
            longRuns += run.size() >= longRun ? 1 : 0;
            counted = run;
        }
    }
    const bool isWeekly = isAlike(row - meter_.week) && isAlike(row - 2 * meter_.week);
    if (runs < 5 && longRuns < 2 && !isWeekly) {
        return false;
    }
    for (Index days = 1; days <= 14; ++days) {
        if (const Index other = row - days * meter_.day; isAlike(other)) {
            release(runAt(other));
        }
    }
    return true;
}

Mark WildRuns::markFor(double value) const {
    if (value < 0 && usual_.range().low >= 0) {
        return Mark::Impossible;
    }
    return !usual_.stops() && std::abs(value) < 0.1 * usual_.range().low ? Mark::Dropout : Mark::Wild;
}

void WildRuns::extendRun(Index row, double value) {
    run_ = {run_.size() > 0 ? run_.begin : row, row + 1};
    meter_.verdicts.mark({row, row + 1}, markFor(value));
    if (hasSettled(value)) {
        if (!probation_ && markFor(value) == Mark::Wild) {
            probation_ = {run_.begin, usual_.fence()};
        }
        release(std::exchange(run_, {}));
        lastGood_ = value;
    }
}

bool WildRuns::hasSettled(double value) const {
    const Mark mark = markFor(value);
    if (run_.size() > kLongestRunDays * meter_.day) {
        return !meter_.verdicts.has(run_.end - 1, Mark::Stuck) || mark == Mark::Dropout;
    }
    const bool isExtreme = std::abs(value) > 10 * usual_.range().magnitude();
    const Index hold = mark == Mark::Dropout ? kLongestDropoutDays * meter_.day
                                             : std::max<Index>(meter_.hours(isExtreme ? 24 : 6), 3);
    if (mark == Mark::Impossible || run_.size() <= hold ||
        (mark == Mark::Wild && meter_.verdicts.has(run_.end - 1, Mark::Stuck))) {
        return false;
    }
    double steps = 0;
    Index count = 0;
    double later = value;
    for (Index row = run_.end - 2; row >= run_.end - 1 - hold; --row) {
        if (const double earlier = meter_.raw[row]; !isMissing(earlier)) {
            if (markFor(earlier) != mark) {
                return false;
            }
            steps += relativeGap(earlier, later);
            later = earlier;
            ++count;
        }
    }
    return count >= 2 &&
           (mark == Mark::Dropout || steps <= static_cast<double>(count) * (0.1 + 2 * roughness_));
}

void WildRuns::endRun(double value) {
    const Rows run = std::exchange(run_, {});
    Series distances;
    for (Index row = run.begin; row < run.end; ++row) {
        if (!isMissing(meter_.raw[row])) {
            distances.push_back(std::abs(meter_.raw[row] - value));
        }
    }
    const double distance = elementAt(distances, 0.49);
    const bool isHump = (run.size() > 4 || meter_.step > kHour) &&
                        distance < 10 * usual_.range().magnitude() &&
                        std::abs(meter_.raw[run.begin] - lastGood_) < 0.6 * distance &&
                        std::abs(meter_.raw[run.end - 1] - value) < 0.6 * distance;
    if (isHump) {
        release(run);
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
            endedRuns_.push_back(run);
            usual_.reconsider(run);
        }
    }
}

void WildRuns::release(Rows rows) {
    if (rows.size() == 0) {
        return;
    }
    // Whatever dwarfs the rest of the run is wild even at the new level.
    Series sizes;
    for (Index row = rows.begin; row < rows.end; ++row) {
        if (!isMissing(meter_.raw[row])) {
            sizes.push_back(std::abs(meter_.raw[row]));
        }
    }
    const double limit = std::min(std::max(10 * elementAt(sizes, 0.5), usual_.range().magnitude()),
                                  std::nextafter(kBeyondAnyMeter, 0.0));
    for (Index row = rows.begin; row < rows.end; ++row) {
        if (!(std::abs(meter_.raw[row]) > limit)) {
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
