#include "core/forecast/encoding.h"

#include <algorithm>

namespace wb {
namespace {

void publishedChannels(const Situation& at, Index age, InputList& inputs) {
    for (const KnownColumn& load : at.known.loads) {
        for (const Recent& mode : load.modes) {
            inputs.add(mode[age]);
        }
        if (load.modes.empty()) {
            inputs.add(load.bridged[age]);
        }
    }
    for (const KnownColumn& weather : at.known.weather) {
        inputs.add(weather.bridged[age]);
    }
    if (!at.known.outlook.empty()) {
        inputs.add(at.known.outlook[at.fitted.leadShownAt(age) - 1]);
    }
    if (at.fitted.calendarInputs) {
        const CalendarStep& step = at.known.calendar(age);
        inputs.add(step.time.month);
        inputs.add(step.time.weekday);
        inputs.add(static_cast<double>(step.time.secondOfDay));
        inputs.add(step.isOff() ? 0 : 1);
    }
}

void publishedLeadInputs(const Situation& at, Index, InputList& inputs) {
    for (int lead = 1; lead <= at.fitted.horizon; ++lead) {
        inputs.add(lead);
    }
}

Anchor noAnchor(const Fitted& fitted, const Known&, Index) {
    return {Series(fitted.horizon, 0.0), 1};
}

Scaler minMaxScaler(std::span<const double> values) {
    const auto [low, high] = std::ranges::minmax(values);
    return {low, high > low ? high - low : std::max(std::abs(low), 1.0)};
}

} // namespace

const Encoding& publishedEncoding() {
    static const Encoding encoding{noAnchor,     publishedChannels, nullptr, publishedLeadInputs,
                                   minMaxScaler, minMaxScaler,      1e6F};
    return encoding;
}

} // namespace wb
