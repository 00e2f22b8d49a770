#include "core/metered/doubts.h"

#include <algorithm>

namespace wb {
namespace {

/// The percentage of `others` whose temperature lies beyond the range of `seen`, widened by a tenth.
Index percentBeyond(const Readings& seen, const Readings& others) {
    const auto [coldest, warmest] = std::ranges::minmax_element(seen, {}, &Reading::temperature);
    const double low = coldest->temperature;
    const double high = warmest->temperature;
    const Index beyond = std::ranges::count_if(others, [&](const Reading& reading) {
        return std::max(low - reading.temperature, reading.temperature - high) > 0.1 * (high - low);
    });
    return 100 * beyond / std::ssize(others);
}

bool isUnseenMode(const MeterPeriods& periods, qsizetype mode) {
    const double first = periods.baseline.front().modes[mode];
    const auto differs = [&](const Reading& reading) { return std::abs(reading.modes[mode] - first) > 1e-9; };
    return std::ranges::none_of(periods.baseline, differs) && std::ranges::any_of(periods.reporting, differs);
}

} // namespace

Warnings doubtsAbout(const MeteredResult& result, const MeterPeriods& periods) {
    Warnings doubts;
    if (result.atReporting.lower <= 0 && result.atReporting.upper >= 0) {
        doubts.push_back({"includes-zero", Message::tr("The interval includes zero: the readings do not show "
                                                       "that anything was saved.")});
    }
    if (isMissing(result.chosen().fit.r2)) {
        doubts.push_back(
            {"constant-energy", Message::tr("%1 never varies in the baseline, so R² has no value. Check "
                                            "that it is measured, not estimated.")
                                    .arg(result.energyName)});
    }
    if (isMissing(result.atReporting.percent())) {
        doubts.push_back(
            {"negative-baseline", Message::tr("The baseline model's total is not positive, so the saving "
                                              "has no percentage. Check the meter's sign.")});
    }
    if (const Index beyond = percentBeyond(periods.baseline, periods.reporting); beyond >= 5) {
        doubts.push_back(
            {"extrapolated",
             Message::tr("%1% of the reporting readings are colder or warmer than any that the "
                         "baseline saw. The interval does not allow for a different response there.")
                 .arg(beyond)});
    }
    if (const double days = result.baseline.days(); days < 270) {
        doubts.push_back(
            {"short-baseline",
             Message::tr("The baseline has %1 days of readings. It takes about a year to see every season.")
                 .arg(std::lround(days))});
    }
    for (qsizetype mode = 0; mode < result.modes.size(); ++mode) {
        if (isUnseenMode(periods, mode)) {
            doubts.push_back({"unseen-mode", Message::tr("%1 never changes in the baseline, so its effect is "
                                                         "unknown and counts as saving or loss.")
                                                 .arg(result.modes[mode])});
        }
    }
    return doubts;
}

void requireLikeWeather(const MeterPeriods& periods) {
    if (const Index beyond = percentBeyond(periods.reporting, periods.baseline); beyond > 20) {
        throw Error(Message::tr("It has not seen the temperatures of %1% of the baseline.").arg(beyond));
    }
}

} // namespace wb
