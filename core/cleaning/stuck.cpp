#include "core/cleaning/stuck.h"

namespace wb {
namespace {

constexpr Index kRunsToLearnFrom = 16;
constexpr Index kRunsRemembered = 500;
/// A run is stuck when its chance is below this. Repeats cluster in quiet hours, hence the wide margin.
constexpr double kStuckChance = 1e-7;

} // namespace

void StuckRuns::judge(Index row) {
    const double value = meter_.raw[row];
    if (isMissing(value)) {
        return;
    }
    if (value != run_.value) {
        endRun();
        run_ = {{row, row + 1}, value, 1};
        return;
    }
    run_.rows.end = row + 1;
    ++run_.readings;
    const bool isMarked = markedUntil_ > run_.rows.begin;
    if (isMarked || (learnedRuns_ > 0 && !usual_.isOff(value) && isStuck(run_) && !isFixedOutput())) {
        meter_.verdicts.mark({std::max(markedUntil_, run_.rows.begin), row + 1}, Mark::Stuck);
        markedUntil_ = row + 1;
    }
}

void StuckRuns::endRun() {
    if (run_.readings == 0 || run_.value == 0) {
        return;
    }
    if (learnedRuns_ == 0) {
        firstRuns_.push_back(run_);
        if (std::ssize(firstRuns_) == kRunsToLearnFrom) {
            judgeFirstRuns();
        }
        return;
    }
    // Long runs teach only when they come one after another, as those of a meter that has turned coarse.
    const auto readings = static_cast<double>(run_.readings);
    run_.isChance = !isStuck(run_);
    learn(run_.isChance ? readings : std::min(readings, (lastRunRepeated_ ? 3 : 1) * meanLength_));
    lastRunRepeated_ = run_.readings > 1;
    if (run_.readings >= 3) {
        repeats_.push_back(run_);
        while (repeats_.front().rows.end < run_.rows.end - 15 * meter_.day) {
            repeats_.pop_front();
        }
    }
}

void StuckRuns::judgeFirstRuns() {
    Series lengths;
    for (const Run& run : firstRuns_) {
        lengths.push_back(static_cast<double>(run.readings));
    }
    const double usualLength = elementAt(lengths, 0.8);
    for (const double length : lengths) {
        learn(length > 3 * usualLength ? usualLength : length);
    }
    for (const Run& run : firstRuns_) {
        if (isStuck(run) && (!usual_.isOff(run.value) || run.readings >= meter_.day)) {
            meter_.verdicts.mark(run.rows, Mark::Stuck);
        }
    }
}

void StuckRuns::learn(double readings) {
    learnedRuns_ = std::min(learnedRuns_ + 1, kRunsRemembered);
    meanLength_ += (readings - meanLength_) / static_cast<double>(learnedRuns_);
}

bool StuckRuns::isStuck(const Run& run) const {
    if (run.readings < std::max<Index>(meter_.isDaily() ? 3 : 4, meter_.hours(1) + 1)) {
        return false;
    }
    // Half a repeat is assumed, since a meter that has not repeated itself yet still may.
    const double repeatChance = 1 - 1 / (meanLength_ + 0.5 / static_cast<double>(learnedRuns_));
    const auto repeats = static_cast<double>(run.readings - (meter_.isDaily() ? 0 : 1));
    return repeats * std::log(repeatChance) < std::log(kStuckChance);
}

bool StuckRuns::isFixedOutput() {
    bool isFixed = false;
    for (const Run& earlier : repeats_) {
        const bool isSame = earlier.value == run_.value && earlier.rows.size() <= 3 * meter_.day;
        if (isSame && run_.readings <= 4 * earlier.readings) {
            meter_.verdicts.unmark(earlier.rows, Mark::Stuck);
            isFixed = true;
        }
        isFixed = isFixed || (earlier.isChance && !usual_.isOff(earlier.value) &&
                              2 * run_.readings <= 3 * earlier.readings);
    }
    return isFixed;
}

} // namespace wb
