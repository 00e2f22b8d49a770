#include "core/forecast/encoding.h"
#include "core/stats/summary.h"

#include <algorithm>
#include <numbers>

namespace wb {
namespace {

/// The change over `lead` steps from the step of `age`, on earlier days at the same time of day.
struct UsualChange {
    double lately = 0;     ///< On any day, the last week weighing most.
    double onLikeDays = 0; ///< On days that were, like these, working or off.
    double yesterday = 0;
};

UsualChange usualChange(const Fitted& fitted, const Known& known, const Recent& values, Index age,
                        Index lead) {
    const Index day = stepsIn(kDay, fitted.step);
    const Index reach = History::reach(fitted.step);
    const double fade = fitted.step < kDay ? 0.9 : 0.97;
    const bool startsOff = known.calendar(age).isOff();
    const bool endsOff = known.calendar(age - lead).isOff();
    UsualChange sum;
    double weights = 0;
    double likeWeights = 0;
    double weight = 1;
    for (Index shift = (lead + day - 1) / day * day; shift < reach; shift += day, weight *= fade) {
        const double change = values[age + shift - lead] - values[age + shift];
        if (isMissing(change)) {
            continue;
        }
        sum.yesterday = weights == 0 ? change : sum.yesterday;
        sum.lately += weight * weight * change;
        weights += weight * weight;
        if (known.calendar(age + shift).isOff() == startsOff &&
            known.calendar(age + shift - lead).isOff() == endsOff) {
            sum.onLikeDays += weight * change;
            likeWeights += weight;
        }
    }
    const double lately = weights > 0 ? sum.lately / weights : 0;
    // One or two like days are a noisy guide, so all days keep a small say.
    constexpr double say = 0.3;
    return {lately, (sum.onLikeDays + say * lately) / (likeWeights + say), sum.yesterday};
}

/// The recent level; never zero, though the plant may have been off all day.
double recentScale(const Fitted& fitted, const Known& known, Index load) {
    const Index span = std::max<Index>(stepsIn(kDay, fitted.step), 7);
    double sum = 0;
    Index count = 0;
    for (Index age = 0; age < span; ++age) {
        if (const double value = known.loads[load].cleaned[age]; !isMissing(value)) {
            sum += std::abs(value);
            ++count;
        }
    }
    const double recent =
        count > 0 ? sum / static_cast<double>(count) : std::abs(known.loads[load].bridged[0]);
    const double scale = std::max(recent, 0.05 * fitted.loads[load].meanSize);
    return scale > 0 ? scale : 1;
}

Anchor lastReading(const Fitted& fitted, const Known& known, Index load) {
    return {Series(fitted.horizon, known.loads[load].bridged[0]), recentScale(fitted, known, load)};
}

Anchor lastReadingAndUsualChange(const Fitted& fitted, const Known& known, Index load) {
    Anchor anchor = lastReading(fitted, known, load);
    for (Index lead = 1; lead <= fitted.horizon; ++lead) {
        anchor.base[lead - 1] += usualChange(fitted, known, known.loads[load].cleaned, 0, lead).onLikeDays;
    }
    return anchor;
}

void addCalendar(const Fitted& fitted, const Known& known, Index age, std::vector<float>& out) {
    const CalendarStep& next = known.calendar(age - 1);
    const auto addCycle = [&out](double turns) {
        const auto angle = static_cast<float>(2 * std::numbers::pi * turns);
        out.insert(out.end(), {std::sin(angle), std::cos(angle)});
    };
    const double timeOfDay = static_cast<double>(next.time.secondOfDay) / kDay;
    addCycle(timeOfDay);
    addCycle(2 * timeOfDay);
    addCycle((next.time.weekday + timeOfDay) / 7);
    for (const bool flag :
         {next.isOff(), next.type == DayType::Break, known.calendar(age - fitted.horizon).isOff()}) {
        out.push_back(flag ? 1 : 0);
    }
}

void anchoredChannels(const Fitted& fitted, const Known& known, std::span<const Anchor> anchors, Index age,
                      std::vector<float>& out) {
    for (std::size_t position = 0; position < known.loads.size(); ++position) {
        const KnownColumn& load = known.loads[position];
        const auto add = [&](double value) {
            out.push_back(static_cast<float>(value / anchors[position].scale));
        };
        const double change = load.bridged[age] - load.bridged[age + 1];
        const UsualChange coming = usualChange(fitted, known, load.cleaned, age, 1);
        add(load.bridged[age] - load.bridged[0]);
        add(change);
        add(change - usualChange(fitted, known, load.cleaned, age + 1, 1).onLikeDays);
        add(coming.onLikeDays);
        add(coming.lately - coming.onLikeDays);
        add(coming.yesterday - coming.onLikeDays);
        for (std::size_t mode = 0; mode < load.modes.size(); ++mode) {
            add(load.modes[mode][age] - (mode == 0 ? load.bridged[0] : 0));
        }
    }
    for (const KnownColumn& weather : known.weather) {
        const double change = weather.bridged[age] - weather.bridged[age + 1];
        out.push_back(static_cast<float>(weather.bridged[age]));
        out.push_back(static_cast<float>(change));
        out.push_back(
            static_cast<float>(change - usualChange(fitted, known, weather.cleaned, age + 1, 1).lately));
    }
    if (fitted.calendarInputs) {
        addCalendar(fitted, known, age, out);
    }
}

void noChannels(const Fitted&, const Known&, std::span<const Anchor>, Index, std::vector<float>&) {}

Scaler standardScaler(std::span<const double> values) {
    const double centre = mean(values);
    const double spread = standardDeviation(values);
    return {centre, spread > 1e-6 * std::abs(centre) ? spread : std::max(std::abs(centre), 1.0)};
}

/// No offset, so that an output of zero is the anchor itself.
Scaler meanSizeScaler(std::span<const double> values) {
    double sum = 0;
    for (const double value : values) {
        sum += std::abs(value);
    }
    return {0, std::max(sum / static_cast<double>(values.size()), 1e-9)};
}

} // namespace

const Encoding& anchoredEncoding() {
    static const Encoding encoding{anchoredChannels, lastReadingAndUsualChange, standardScaler,
                                   meanSizeScaler, 6};
    return encoding;
}

const Encoding& persistenceEncoding() {
    static const Encoding encoding{noChannels, lastReading, standardScaler, meanSizeScaler, 0};
    return encoding;
}

} // namespace wb
