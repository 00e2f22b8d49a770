#include "core/forecast/habits.h"

#include "core/stats/summary.h"

#include <algorithm>

namespace wb {
namespace {

/// `valueOn(shift)` and `isLike(shift)` describe the day `shift` steps back, from `nearest` on.
Usual averageOverDays(const Fitted& fitted, Index nearest, WithMedian withMedian, auto valueOn, auto isLike) {
    const Index day = stepsIn(kDay, fitted.step);
    const Index reach = nearest + History::reach(fitted.step);
    const double fade = fitted.step < kDay ? 0.9 : 0.97;
    Usual sum{.lastWeek = kMissing};
    Series like;
    double weights = 0;
    double likeWeights = 0;
    double weight = 1;
    for (Index days = (nearest + day - 1) / day; days * day < reach; ++days, weight *= fade) {
        const double value = valueOn(days * day);
        if (isMissing(value)) {
            continue;
        }
        sum.yesterday = weights == 0 ? value : sum.yesterday;
        sum.lastWeek = days % 7 == 0 && isMissing(sum.lastWeek) ? value : sum.lastWeek;
        sum.lately += weight * weight * value;
        weights += weight * weight;
        if (isLike(days * day)) {
            sum.onLikeDays += weight * value;
            likeWeights += weight;
            if (withMedian == WithMedian::Yes) {
                like.push_back(value);
            }
        }
    }
    const double lately = weights > 0 ? sum.lately / weights : 0;
    // One or two like days are a noisy guide, so all days keep a small say.
    constexpr double say = 0.3;
    const double onLikeDays = (sum.onLikeDays + say * lately) / (likeWeights + say);
    return {lately, onLikeDays, like.empty() ? onLikeDays : median(like), sum.yesterday,
            isMissing(sum.lastWeek) ? onLikeDays : sum.lastWeek};
}

double meanSizeOver(Index count, auto valueAt) {
    double sum = 0;
    Index present = 0;
    for (Index age = 0; age < count; ++age) {
        if (const double value = valueAt(age); !isMissing(value)) {
            sum += std::abs(value);
            ++present;
        }
    }
    return present > 0 ? sum / static_cast<double>(present) : kMissing;
}

} // namespace

Usual usualChange(const Fitted& fitted, const Known& known, const Recent& values, Index age, Index lead,
                  WithMedian withMedian) {
    const bool startsOff = known.calendar(age).isOff();
    const bool endsOff = known.calendar(age - lead).isOff();
    return averageOverDays(
        fitted, lead - std::min<Index>(age, 0), withMedian,
        [&](Index shift) {
            return values[values.earlier(age - lead, shift)] - values[values.earlier(age, shift)];
        },
        [&](Index shift) {
            return known.calendar(values.earlier(age, shift)).isOff() == startsOff &&
                   known.calendar(values.earlier(age - lead, shift)).isOff() == endsOff;
        });
}

Usual usualLevel(const Fitted& fitted, const Known& known, const Recent& values, Index age, double reference,
                 WithMedian withMedian) {
    const bool isOff = known.calendar(age).isOff();
    return averageOverDays(
        fitted, std::max<Index>(-age, 1), withMedian,
        [&](Index shift) { return values[values.earlier(age, shift)] - reference; },
        [&](Index shift) { return known.calendar(values.earlier(age, shift)).isOff() == isOff; });
}

double swingOf(const Fitted& fitted, const Known& known, const Recent& values, Index count) {
    double excess = 0;
    double usual = 0;
    for (Index age = 0; age < count; ++age) {
        if (const double change = values[age] - values[age + 1]; !isMissing(change)) {
            const double expected = usualChange(fitted, known, values, age + 1, 1).onLikeDays;
            excess += expected * (change - expected);
            usual += expected * expected;
        }
    }
    return usual > 0 ? std::clamp(excess / usual, -1.0, 1.0) : 0;
}

double recentScale(const Fitted& fitted, const Known& known, Index load) {
    const KnownColumn& column = known.loads[load];
    const double recent = meanSizeOver(std::max<Index>(stepsIn(kDay, fitted.step), 7),
                                       [&](Index age) { return column.cleaned[age]; });
    const double scale = std::max(isMissing(recent) ? std::abs(column.bridged[0]) : recent,
                                  0.05 * fitted.loads[load].meanSize);
    return scale > 0 ? scale : 1;
}

double Unrest::at(const Fitted& fitted, Index lead) const {
    const double share = std::min(1.0, static_cast<double>((lead - 1) * fitted.step) / (8 * kHour));
    return std::lerp(ofSteps, ofLevels, share);
}

Unrest unrestOf(const Fitted& fitted, const Known& known, Index load) {
    const Recent& values = known.loads[load].cleaned;
    const Index season = fitted.season();
    const Index span = std::max<Index>(stepsIn(7 * kDay, fitted.step), 28);
    const auto apart = [&](Index age) { return values[age] - values[values.earlier(age, season)]; };
    const double scale = recentScale(fitted, known, load);
    const auto floored = [scale](double unrest) {
        return 0.002 * scale + (isMissing(unrest) ? 0.1 * scale : unrest);
    };
    const double ofSteps = meanSizeOver(span, [&](Index age) { return apart(age) - apart(age + 1); });
    return {floored(ofSteps), floored(meanSizeOver(span, apart)), ofSteps == 0};
}

double clockDoubtOf(const Fitted& fitted, const Known& known, Index load, Index lead) {
    // Most loads follow the clock in part and the sun in part, and the days before the change cannot say how
    // far.
    constexpr double share = 0.6;
    const KnownColumn& column = known.loads[load];
    return column.byOtherClock
               ? share * std::abs(usualChange(fitted, known, column.cleaned, 0, lead).onLikeDays -
                                  usualChange(fitted, known, *column.byOtherClock, 0, lead).onLikeDays)
               : 0;
}

} // namespace wb
