#include "core/forecast/encoding.h"
#include "core/forecast/habits.h"
#include "core/stats/summary.h"

#include <algorithm>
#include <complex>
#include <numbers>

namespace wb {
namespace {

Anchor lastReading(const Fitted& fitted, const Known& known, Index load) {
    return {Series(fitted.horizon, known.loads[load].bridged[0]), recentScale(fitted, known, load)};
}

Anchor lastSeason(const Fitted& fitted, const Known& known, Index load) {
    Anchor anchor = lastReading(fitted, known, load);
    const Index season = fitted.season();
    const Recent& values = known.loads[load].cleaned;
    for (Index lead = 1; lead <= fitted.horizon; ++lead) {
        Index shift = season;
        while (values.earlier(-lead, shift) < 0) {
            shift += season;
        }
        const double earlier = values[values.earlier(-lead, shift)];
        anchor.base[lead - 1] = isMissing(earlier) ? anchor.base[lead - 1] : earlier;
    }
    return anchor;
}

Anchor lastReadingAndUsualChange(const Fitted& fitted, const Known& known, Index load) {
    Anchor anchor = lastReading(fitted, known, load);
    const Recent& values = known.loads[load].cleaned;
    for (Index lead = 1; lead <= fitted.horizon; ++lead) {
        anchor.base[lead - 1] += usualChange(fitted, known, values, 0, lead).onLikeDays;
    }
    return anchor;
}

/// The change into the step of `age`, beyond the usual one.
double surpriseAt(const Situation& at, const KnownColumn& column, Index age) {
    return column.bridged[age] - column.bridged[age + 1] -
           usualChange(at.fitted, at.known, column.cleaned, age + 1, 1).onLikeDays;
}

void addCalendarOf(const CalendarStep& step, InputList& inputs) {
    const double timeOfDay = static_cast<double>(step.time.secondOfDay) / kDay;
    for (const double turns : {timeOfDay, 2 * timeOfDay, (step.time.weekday + timeOfDay) / 7}) {
        const auto angle = static_cast<float>(2 * std::numbers::pi * turns);
        inputs.add(std::sin(angle));
        inputs.add(std::cos(angle));
    }
    inputs.add(step.isOff() ? 1 : 0);
    inputs.add(step.type == DayType::Break ? 1 : 0);
}

/// The forecast temperature, and how it differs from the usual course.
void addOutlook(const Situation& at, Index lead, InputList& inputs) {
    const Series& outlook = at.known.outlook;
    if (outlook.empty()) {
        return;
    }
    const KnownColumn& temperature = at.known.weather[at.fitted.outlookColumn()];
    const double coming = outlook[lead - 1];
    const Usual level = usualLevel(at.fitted, at.known, temperature.cleaned, -lead, coming);
    inputs.add(coming);
    inputs.add(level.lately);
    inputs.add(level.yesterday);
    inputs.add(coming - temperature.bridged[0] -
               usualChange(at.fitted, at.known, temperature.cleaned, 0, lead).lately);
    inputs.add(coming - (lead > 3 ? outlook[lead - 4] : temperature.bridged[0]));
}

void anchoredChannels(const Situation& at, Index age, InputList& inputs) {
    for (std::size_t position = 0; position < at.known.loads.size(); ++position) {
        const KnownColumn& load = at.known.loads[position];
        const auto add = [&](double value) { inputs.add(value / at.anchors[position].scale); };
        const Usual coming = usualChange(at.fitted, at.known, load.cleaned, age, 1);
        add(load.bridged[age] - load.bridged[0]);
        add(load.bridged[age] - load.bridged[age + 1]);
        add(surpriseAt(at, load, age));
        add(usualLevel(at.fitted, at.known, load.cleaned, age, load.bridged[age]).onLikeDays);
        add(coming.onLikeDays);
        add(coming.lately - coming.onLikeDays);
        add(coming.yesterday - coming.onLikeDays);
        for (std::size_t mode = 0; mode < load.modes.size(); ++mode) {
            add(load.modes[mode][age] - (mode == 0 ? load.bridged[0] : 0));
        }
    }
    for (const KnownColumn& weather : at.known.weather) {
        inputs.add(weather.bridged[age]);
        inputs.add(weather.bridged[age] - weather.bridged[age + 1]);
        inputs.add(surpriseAt(at, weather, age));
    }
    addOutlook(at, at.fitted.leadShownAt(age), inputs);
    if (at.fitted.calendarInputs) {
        addCalendarOf(at.known.calendar(age - 1), inputs);
        inputs.add(at.known.calendar(age - at.fitted.horizon).isOff() ? 1 : 0);
    }
}

/// The column's last moves, and how far it has lately been from its usual level.
void addSummaryOf(const Situation& at, const KnownColumn& column, double scale, Index moves,
                  InputList& inputs) {
    const Index window = at.fitted.window;
    for (Index age = 0; age < std::min(moves, window); ++age) {
        inputs.add((column.bridged[age] - column.bridged[age + 1]) / scale);
        inputs.add(surpriseAt(at, column, age) / scale);
    }
    double belowUsual = 0;
    double belowYesterday = 0;
    for (Index age = 0; age < window; ++age) {
        const Usual level = usualLevel(at.fitted, at.known, column.cleaned, age, column.bridged[age]);
        belowUsual += level.onLikeDays / scale;
        belowYesterday += level.yesterday / scale;
        if (const Index count = age + 1; count == 1 || count == 3 || count == 8 || count == window) {
            inputs.add(belowUsual / static_cast<double>(count));
            inputs.add(belowYesterday / static_cast<double>(count));
        }
    }
}

void anchoredSummary(const Situation& at, InputList& inputs) {
    for (Index position = 0; position < std::ssize(at.known.loads); ++position) {
        const KnownColumn& load = at.known.loads[position];
        const double scale = at.anchors[position].scale;
        const Unrest unrest = unrestOf(at.fitted, at.known, position);
        addSummaryOf(at, load, scale, 4, inputs);
        inputs.add(load.bridged[0] / scale);
        inputs.add(unrest.ofSteps / scale);
        inputs.add(unrest.ofLevels / scale);
        for (std::size_t mode = 0; mode < load.modes.size(); ++mode) {
            inputs.add((load.modes[mode][0] - (mode == 0 ? load.bridged[0] : 0)) / scale);
        }
    }
    for (const KnownColumn& weather : at.known.weather) {
        inputs.add(weather.bridged[0]);
        addSummaryOf(at, weather, 1, 2, inputs);
    }
}

/// What a linear model needs multiplied, since it cannot do that itself.
struct Modifiers {
    Series ofUsualChange; ///< Signs that today's ups and downs are larger than usual.
    Series ofTimeOfDay;   ///< Departures from the usual whose effect depends on the hour.
};

Modifiers modifiersOf(const Situation& at, Index position) {
    const KnownColumn& load = at.known.loads[position];
    const double scale = at.anchors[position].scale;
    const auto belowUsual = [&](const KnownColumn& column) {
        return usualLevel(at.fitted, at.known, column.cleaned, 0, column.bridged[0]);
    };
    const auto swing = [&](const KnownColumn& column, Seconds span) {
        return swingOf(at.fitted, at.known, column.cleaned, stepsIn(span, at.fitted.step));
    };
    Modifiers modifiers{{belowUsual(load).onLikeDays / scale, swing(load, 4 * kHour), swing(load, kDay / 2),
                         swing(load, kDay), swing(load, 3 * kDay)},
                        {surpriseAt(at, load, 0) / scale}};
    for (const KnownColumn& weather : at.known.weather) {
        modifiers.ofUsualChange.push_back(belowUsual(weather).lately);
        modifiers.ofUsualChange.push_back(swing(weather, kDay / 2));
        modifiers.ofTimeOfDay.push_back(belowUsual(weather).lately);
    }
    return modifiers;
}

void addLeadInputs(const Situation& at, Index position, Index lead, const Modifiers& modifiers,
                   InputList& inputs) {
    const Recent& values = at.known.loads[position].cleaned;
    const Anchor& anchor = at.anchors[position];
    const Usual change = usualChange(at.fitted, at.known, values, 0, lead, WithMedian::Yes);
    const Usual level =
        usualLevel(at.fitted, at.known, values, -lead, anchor.base[lead - 1], WithMedian::Yes);
    const double usual = change.onLikeDays / anchor.scale;
    inputs.add(static_cast<double>(lead));
    inputs.add(usual);
    // The last two, a step earlier and later, let a day run early or late.
    for (const double other : {change.lately, change.median, change.yesterday, change.lastWeek,
                               usualChange(at.fitted, at.known, values, 1, lead).onLikeDays,
                               usualChange(at.fitted, at.known, values, -1, lead).onLikeDays}) {
        inputs.add(other / anchor.scale - usual);
    }
    for (const double other :
         {level.onLikeDays, level.lately, level.median, level.yesterday, level.lastWeek}) {
        inputs.add(other / anchor.scale);
    }
    for (const double modifier : modifiers.ofUsualChange) {
        inputs.add(modifier * usual);
    }
    addOutlook(at, lead, inputs);
    if (!at.fitted.calendarInputs) {
        return;
    }
    const CalendarStep& target = at.known.calendar(-lead);
    addCalendarOf(target, inputs);
    inputs.add(static_cast<double>(target.time.secondOfDay));
    inputs.add(target.time.weekday);
    inputs.add(at.known.calendar(0).isOff() ? 1 : 0);
    const std::complex<double> phase =
        std::polar(1.0, 2 * std::numbers::pi * static_cast<double>(target.time.secondOfDay) / kDay);
    Series departures = modifiers.ofTimeOfDay;
    departures.insert(departures.end(), {usual, level.onLikeDays / anchor.scale, target.isOff() ? 1.0 : 0.0});
    for (const double departure : departures) {
        inputs.add(departure * phase.real());
        inputs.add(departure * phase.imag());
    }
}

void anchoredLeadInputs(const Situation& at, Index position, InputList& inputs) {
    const Modifiers modifiers = modifiersOf(at, position);
    for (Index lead = 1; lead <= at.fitted.horizon; ++lead) {
        addLeadInputs(at, position, lead, modifiers, inputs);
    }
}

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
    static const Encoding encoding{lastReadingAndUsualChange,
                                   anchoredChannels,
                                   anchoredSummary,
                                   anchoredLeadInputs,
                                   standardScaler,
                                   meanSizeScaler,
                                   6};
    return encoding;
}

const Encoding& persistenceEncoding() {
    static const Encoding encoding{.anchor = lastReading, .targetScaler = meanSizeScaler};
    return encoding;
}

const Encoding& seasonalNaiveEncoding() {
    static const Encoding encoding{.anchor = lastSeason, .targetScaler = meanSizeScaler};
    return encoding;
}

} // namespace wb
