#include "core/forecast/encoding.h"

#include <algorithm>

namespace wb {
namespace {

void publishedChannels(const Fitted& fitted, const Known& known, std::span<const Anchor>, Index age,
                       std::vector<float>& out) {
    const auto add = [&out](auto value) { out.push_back(static_cast<float>(value)); };
    for (const KnownColumn& load : known.loads) {
        for (const Recent& mode : load.modes) {
            add(mode[age]);
        }
        if (load.modes.empty()) {
            add(load.bridged[age]);
        }
    }
    for (const KnownColumn& weather : known.weather) {
        add(weather.bridged[age]);
    }
    if (fitted.calendarInputs) {
        const CalendarStep& step = known.calendar(age);
        add(step.time.month);
        add(step.time.weekday);
        add(step.time.secondOfDay);
        add(!step.isOff());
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
    static const Encoding encoding{publishedChannels, noAnchor, minMaxScaler, minMaxScaler, 1e6F};
    return encoding;
}

} // namespace wb
