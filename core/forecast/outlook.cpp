#include "core/forecast/outlook.h"

#include "core/forecast/clock_match.h"
#include "core/forecast/habits.h"
#include "core/io/import.h"
#include "core/table/units.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace wb {
namespace {

/// The usual daily course, stretched to the high and low, from the day after `today` on.
Series outlookFromTyped(const OutlookOptions& typed, const Fitted& fitted, const Known& known,
                        const LocalTime& today) {
    if (typed.low == OutlookOptions::kUnset || typed.high < typed.low) {
        throw Error(
            Message::tr("Give both tomorrow's high (--high) and a low (--low) that is not above it."));
    }
    Series course(stepsIn(kDay, fitted.step));
    const Recent& temperature = known.weather[fitted.outlookColumn()].cleaned;
    for (Index age = 0; age < std::ssize(course); ++age) {
        course[age] = usualLevel(fitted, known, temperature, age, 0).lately;
    }
    const auto [coldest, warmest] = std::ranges::minmax(course);
    Series outlook(fitted.horizon, kMissing);
    for (Index lead = 1; lead <= fitted.horizon; ++lead) {
        if (known.calendar(-lead).time.day > today.day) {
            const double usual =
                course[(std::ssize(course) - lead % std::ssize(course)) % std::ssize(course)];
            outlook[lead - 1] = std::lerp(typed.low, typed.high,
                                          warmest > coldest ? (usual - coldest) / (warmest - coldest) : 0.5);
        }
    }
    return outlook;
}

/// Interpolates the file's temperatures into `outlook`, across gaps of up to six hours or one step.
void addOutlookFromFiles(Series& outlook, const std::vector<Source>& files, const Fitted& fitted,
                         const Table& table, Index origin) {
    const InputColumn& wanted = fitted.weather[fitted.outlookColumn()];
    const Table forecast = importTable(files, {}).table;
    const Column* column =
        forecast.find(wanted.name) != nullptr ? forecast.find(wanted.name) : outdoorTemperature(forecast);
    if (column == nullptr || forecast.time.empty()) {
        throw Error(Message::tr("%1 needs a time column and a temperature column, such as \"%2\".")
                        .arg(files.front().name)
                        .arg(wanted.name));
    }
    // Readings that name no zone are on the model's clock.
    const SiteClock site = SiteClock(table).placesTimes() || !SiteClock(fitted).placesTimes()
                               ? SiteClock(table)
                               : SiteClock(fitted);
    const ClockMatch match = matchOf(site, forecast);
    if (match == ClockMatch::Unknown) {
        throw Error(Message::tr("Of %1 and the readings, one is in UTC and the other names no zone, so their "
                                "hours cannot be matched. Give the site's time zone (--timezone).")
                        .arg(files.front().name));
    }
    const Clock theirs(match == ClockMatch::ByInstant ? site.zone : forecast.zone);
    const Clock ours(table.zone);
    const Conversion convert = conversion(column->unit, wanted.unit).value_or(Conversion());
    std::map<Seconds, double> points;
    for (Index row = 0; row < forecast.rows(); ++row) {
        if (!isMissing(column->values[row])) {
            points[theirs.wall(forecast.time[row])] = convert(column->values[row]);
        }
    }
    for (Index lead = 1; lead <= fitted.horizon; ++lead) {
        const Seconds time = ours.wall(table.time[origin] + lead * fitted.step);
        const auto after = points.lower_bound(time);
        if (after != points.end() && after->first == time) {
            outlook[lead - 1] = after->second;
        } else if (after != points.end() && after != points.begin()) {
            const auto before = std::prev(after);
            if (const Seconds gap = after->first - before->first; gap <= std::max(6 * kHour, fitted.step)) {
                outlook[lead - 1] =
                    std::lerp(before->second, after->second,
                              static_cast<double>(time - before->first) / static_cast<double>(gap));
            }
        }
    }
}

} // namespace

Options OutlookOptions::declare() {
    const Message help =
        Message::tr("For a model trained with a weather forecast, in the unit of its temperature column.");
    return {Option::number("high", high, kUnset, 400)
                .titled(Message::tr("Tomorrow's high"), help)
                .automatic(Message::tr("Not given")),
            Option::number("low", low, kUnset, 400)
                .titled(Message::tr("Tomorrow's low"), help)
                .automatic(Message::tr("Not given"))};
}

Series outlookFrom(const WeatherForecast& given, const Fitted& fitted, const Table& table, Index origin,
                   const Known& known) {

    if (fitted.futureTemperature.isEmpty()) {
        return {};
    }
    const LocalTime today = known.calendar(origin - lastLoadReading(fitted, table, origin + 1)).time;
    Series outlook = given.isTyped() ? outlookFromTyped(given.typed, fitted, known, today)
                                     : Series(fitted.horizon, kMissing);
    if (!given.files.empty()) {
        addOutlookFromFiles(outlook, given.files, fitted, table, origin);
    }
    return outlook;
}

Warnings outlookWarnings(const Series& outlook, const Fitted& fitted, const Known& known) {
    if (outlook.empty()) {
        return {};
    }
    const Recent& temperature = known.weather[fitted.outlookColumn()].cleaned;
    double coldest = kMissing;
    double warmest = kMissing;
    for (Index age = 0; age < History::reach(fitted.step); ++age) {
        coldest = std::fmin(coldest, temperature[age]);
        warmest = std::fmax(warmest, temperature[age]);
    }
    const double room = (warmest - coldest) / 2;
    const auto odd = std::ranges::find_if(
        outlook, [&](double coming) { return coming < coldest - room || coming > warmest + room; });
    if (odd == outlook.end()) {
        return {};
    }
    return {{"odd-weather-forecast",
             Message::tr("The temperature forecast is far outside the recent readings of \"%1\", %2 to %3. "
                         "Check that it is in the same unit.")
                 .arg(fitted.futureTemperature)
                 .arg(coldest, 3)
                 .arg(warmest, 3)}};
}

} // namespace wb
