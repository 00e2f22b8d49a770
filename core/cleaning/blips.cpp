#include "core/cleaning/blips.h"

namespace wb {
namespace {

/// However quiet the load, a blip is at least this share of its level.
constexpr double kSmallestBlip = 0.2;
constexpr Index kDaysCompared = 14;

} // namespace

Blips::Blips(const Meter& meter, const UsualRange& usual, double threshold)
    : meter_(meter), usual_(usual), threshold_(threshold),
      longest_(meter.isDaily() ? 2 : std::clamp<Index>(meter.hours(4), 3, 16)) {}

void Blips::restart() {
    meter_.verdicts.unmark({0, meter_.now() + 1}, Mark::Blip);
    noise_ = 0;
    noiseCount_ = 0;
}

void Blips::judge(Index row) {
    const double value = meter_.good(row);
    Index end = row; // Flagged and missing rows between the blip and `row` are passed over.
    while (end > row - longest_ && isMissing(meter_.good(end - 1))) {
        --end;
    }
    const double last = meter_.good(end - 1);
    const double jump = std::abs(value - last);
    if (noiseCount_ >= 12 && jump > threshold_ * noise_ &&
        jump > kSmallestBlip * std::min(std::abs(value), std::abs(last))) {
        for (Index begin = end - 1; begin >= end - longest_; --begin) {
            if (isBlip({begin, row}, begin - 1)) {
                meter_.verdicts.mark({begin, end}, Mark::Blip);
                return;
            }
        }
    }
    if (const double bend = std::abs(value - 2 * last + meter_.good(end - 2)) / 2; bend > 0) {
        noiseCount_ = std::min(noiseCount_ + 1, std::max<Index>(meter_.week, 28));
        const double limited = noiseCount_ > 12 ? std::min(bend, 8 * noise_) : bend;
        noise_ += (limited - noise_) / static_cast<double>(noiseCount_);
    }
}

bool Blips::isBlip(Rows run, Index before) const {
    if (isMissing(meter_.good(run.begin))) {
        return false;
    }
    while (before > run.begin - longest_ && isMissing(meter_.good(before))) {
        --before;
    }
    const double height = prominence(run, before);
    const double left = meter_.good(before);
    const double right = meter_.good(run.end);
    const double first = meter_.raw[run.begin];
    if (height <= threshold_ * noise_ || height <= kSmallestBlip * std::abs(left + right) / 2 ||
        std::abs(first - left) < 0.5 * height || std::abs(left - right) > 1.5 * height) {
        return false;
    }
    // Holidays and on-off plant move as sharply as any blip, but only within the usual range.
    const Extremes& range = usual_.range();
    if (usual_.stops() && !usual_.exports()) {
        if (first < 2 * range.high || range.high <= 0 || std::max(left, right) > range.high) {
            return false;
        }
    } else if (meter_.isDaily()) {
        const double margin = threshold_ * noise_ / 2;
        return first > range.high + std::max(margin, 0.3 * std::abs(range.high)) ||
               first < range.low - std::max(margin, 0.3 * std::abs(range.low));
    }
    const double beyondNoise = (height - threshold_ * noise_) / (0.3 * threshold_);
    return beyondNoise > largestDailyStep() && beyondNoise > usualProminence(run, before);
}

double Blips::largestDailyStep() const {
    const Index days = std::min<Index>(std::ssize(meter_.raw) / meter_.day, 2 * kDaysCompared);
    Series steps;
    // Flagged readings count, or a load that jumps every day would never be known for it.
    for (Index end = meter_.now() + 1; end > meter_.now() + 1 - days * meter_.day; end -= meter_.day) {
        Extremes sizes;
        for (Index row = std::max<Index>(end - meter_.day, 1); row < end; ++row) {
            if (!meter_.verdicts.has(row, Mark::Shift)) {
                sizes.add(std::abs(meter_.raw[row] - meter_.raw[row - 1]));
            }
        }
        if (sizes.high > 0) {
            steps.push_back(sizes.high);
        }
    }
    return elementAt(steps, steps.size() < 7 ? 0.49 : 0.55);
}

double Blips::prominence(Rows run, Index before) const {
    const double left = meter_.good(before);
    const double right = meter_.good(run.end);
    Extremes inside;
    for (Index row = run.begin; row < run.end; ++row) {
        inside.add(meter_.good(row));
    }
    if (isMissing(left + right) || inside.isEmpty()) {
        return 0;
    }
    return std::max({inside.low - std::max(left, right), std::min(left, right) - inside.high, 0.0});
}

double Blips::usualProminence(Rows run, Index before) const {
    // An hour either way allows for clock changes and loose timetables.
    const Index slack = meter_.hours(1);
    // Days after the run are at hand only while the first days are judged again.
    const Index firstDay = std::max(-kDaysCompared, -run.begin / meter_.day);
    double largest = 0;
    for (Index days = firstDay; days <= firstDay + kDaysCompared; ++days) {
        for (Index offset = -slack; offset <= slack && days != 0; ++offset) {
            const Index by = days * meter_.day + offset;
            largest = std::max(largest, prominence({run.begin + by, run.end + by}, before + by));
        }
    }
    return largest;
}

} // namespace wb
