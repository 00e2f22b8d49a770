#include "core/io/roles.h"

#include "core/table/column_names.h"
#include "core/table/resample.h"
#include "core/table/stable_sort.h"
#include "core/table/units.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace wb {
namespace {

constexpr Index kOpeningReadings = 500;

/// The first rows with a value: at most `most`, and none from the later half unless there are few.
std::vector<Index> openingRows(const Series& values, Index most = kOpeningReadings) {
    std::vector<Index> rows;
    for (Index row = 0; row < std::ssize(values) && std::ssize(rows) < most &&
                        (2 * row < std::ssize(values) || rows.size() < 24);
         ++row) {
        if (!isMissing(values[row])) {
            rows.push_back(row);
        }
    }
    return rows;
}

Series valuesAt(const Series& values, const std::vector<Index>& rows) {
    Series some(rows.size());
    std::ranges::transform(rows, some.begin(), [&](Index row) { return values[row]; });
    return some;
}

double quantileOf(Series values, double share) {
    if (values.empty()) {
        return kMissing;
    }
    const auto at = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, at);
    return *at;
}

/// Next to nothing all night, and a hump in the day, on every day of the week.
bool followsTheSun(const Table& table, const Column& column, Seconds step) {
    if (step <= 0 || step > kHour ||
        mentions(wordsOf(column.name), u"load|demand|cool|chill|chw|heat|gas|light|us|consum")) {
        return false;
    }
    const std::vector<Index> rows =
        openingRows(column.values, std::min<Index>(stepsIn(14 * kDay, step), 4032));
    const auto [least, most] =
        std::ranges::minmax(valuesAt(column.values, rows), {}, [](double value) { return std::abs(value); });
    if (std::abs(least) > 0.02 * std::abs(most)) {
        return false;
    }
    const Clock clock(table.zone);
    std::array<Series, 24> byHour;
    for (const Index row : rows) {
        byHour[clock.local(table.time[row]).secondOfDay / kHour].push_back(std::abs(column.values[row]));
    }
    if (std::ranges::any_of(byHour,
                            [&](const Series& values) { return std::ssize(values) < 5 * kHour / step; })) {
        return false;
    }
    std::array<double, 24> medians{};
    std::ranges::transform(byHour, medians.begin(),
                           [](const Series& values) { return quantileOf(values, 0.5); });
    const Index noon = std::ranges::max_element(medians) - medians.begin();
    const auto hoursAbove = [&](double share) {
        return std::ranges::count_if(medians, [&](double median) { return median > share * medians[noon]; });
    };
    return ((noon >= 10 && noon <= 15) || table.zone == u"UTC") && hoursAbove(0.02) <= 17 &&
           hoursAbove(0.85) + 4 <= hoursAbove(0.02) && quantileOf(byHour[noon], 0.2) > 0.1 * medians[noon];
}

/// Takes from `residual` its parts along the orthonormal `basis`, and returns what length is left.
double lengthLeft(Series& residual, const std::vector<Series>& basis) {
    for (const Series& axis : basis) {
        const double along = std::inner_product(axis.begin(), axis.end(), residual.begin(), 0.0);
        std::ranges::transform(residual, axis, residual.begin(),
                               [&](double value, double part) { return value - along * part; });
    }
    return std::sqrt(std::inner_product(residual.begin(), residual.end(), residual.begin(), 0.0));
}

/// The loads that are, to within rounding, multiples or weighted sums of loads with shorter names.
std::vector<Index> derivedLoads(const Table& table, std::vector<Index> loads) {
    constexpr std::size_t kMostAxes = 8;
    std::vector<Index> rows = openingRows(table.columns[loads.front()].values);
    std::erase_if(rows, [&](Index row) {
        return std::ranges::any_of(loads,
                                   [&](Index load) { return isMissing(table.columns[load].values[row]); });
    });
    if (rows.size() < 3 * kMostAxes) {
        return {};
    }
    sortStably(loads, [&](Index load) {
        const QString& name = table.columns[load].name;
        return std::pair(mentions(wordsOf(name), u" total| combined| sum "), name.size());
    });
    std::vector<Series> basis;
    std::vector<Index> derived;
    for (const Index load : loads) {
        Series residual = valuesAt(table.columns[load].values, rows);
        const double spread = quantileOf(residual, 0.9) - quantileOf(residual, 0.1);
        const bool whole = spread > 20 && std::ranges::all_of(residual, [](double value) {
                               return value == std::floor(value);
                           });
        const double length = lengthLeft(residual, basis);
        if (!basis.empty() && length / std::sqrt(rows.size()) < 0.001 * spread + (whole ? 0.35 : 0)) {
            derived.push_back(load);
        } else if (length > 0 && std::isfinite(length) && basis.size() < kMostAxes) {
            std::ranges::for_each(residual, [&](double& value) { value /= length; });
            basis.push_back(std::move(residual));
        }
    }
    return derived;
}

/// What a column is, before the others are considered.
enum class Standing { Load, PossibleLoad, Weather, PossibleTemperature, Neither };

std::pair<Standing, Message> standingOf(const Table& table, const Column& column, Seconds step) {
    const Meaning meaning = meaningOf(column.name);
    const Quantity quantity = quantityOf(column.unit);
    const bool metered = isMetered(quantity);
    const std::vector<Index> opening = openingRows(column.values);
    const auto neither = [](const Message& reason) { return std::pair(Standing::Neither, reason); };
    if (opening.empty()) {
        return neither(Message::tr("Has no readings."));
    }
    if (meaning == Meaning::Calendar || (meaning == Meaning::Identifier && !metered)) {
        return neither(meaning == Meaning::Calendar ? Message::tr("A part of the date.")
                                                    : Message::tr("An identifier."));
    }
    if (meaning >= Meaning::AirTemperature && meaning <= Meaning::Cloud && !metered) {
        if (meaning == Meaning::PlantTemperature || meaning == Meaning::WindDirection) {
            return neither(meaning == Meaning::WindDirection ? Message::tr("A direction.")
                                                             : Message::tr("Not the outdoor temperature."));
        }
        const bool sparse = 10 * std::ssize(opening) < opening.back() - opening.front() ||
                            (opening.size() < 3 && table.rows() > 100);
        return sparse ? neither(Message::tr("Has a reading in few rows."))
                      : std::pair(Standing::Weather, Message::tr("Named as weather."));
    }
    if (meaning != Meaning::Load && meaning != Meaning::Unknown && meaning != Meaning::Generation &&
        meaning != Meaning::Identifier) {
        return neither(Message::tr("Named as neither a load nor weather."));
    }
    if (quantity == Quantity::Temperature) {
        return {Standing::PossibleTemperature, Message::tr("A temperature.")};
    }
    const Series values = valuesAt(column.values, opening);
    const bool flags = std::ranges::all_of(values, [](double value) { return value == 0 || value == 1; });
    if (!metered && (quantity != Quantity::Unknown || (flags && meaning != Meaning::Load))) {
        return neither(flags ? Message::tr("Only 0 and 1.") : Message::tr("Its unit is not that of a load."));
    }
    if (meaning == Meaning::Generation || followsTheSun(table, column, step)) {
        return neither(Message::tr("Generation, not use."));
    }
    return metered || meaning == Meaning::Load
               ? std::pair(Standing::Load, Message::tr("Its name or unit is that of a load."))
               : std::pair(Standing::PossibleLoad, Message::tr("No column is named as a load."));
}

bool countsRows(const Column& column) {
    const Series values = valuesAt(column.values, openingRows(column.values));
    return values.size() > 2 && values.front() <= 1 &&
           std::ranges::adjacent_find(values, [](double value, double next) { return next != value + 1; }) ==
               values.end();
}

} // namespace

QString unitFromValues(const Column& column) {
    const Quantity quantity = quantityOf(column);
    if (quantity != Quantity::Temperature && quantity != Quantity::Pressure &&
        quantity != Quantity::Humidity) {
        return {};
    }
    // Enough rows to reach a warm season, where degrees Fahrenheit show.
    const Series values =
        valuesAt(column.values,
                 openingRows(column.values, quantity == Quantity::Temperature ? 20'000 : kOpeningReadings));
    const double median = quantileOf(values, 0.5);
    const double high = quantileOf(values, 0.95);
    if (quantity == Quantity::Humidity) {
        return high > 1.5 && high <= 110 ? "%" : "";
    }
    if (quantity == Quantity::Pressure) {
        return median > 5e4 && median < 1.1e5  ? "Pa"
               : median > 500 && median < 1100 ? "hPa"
               : median > 50 && median < 110   ? "kPa"
               : median > 15 && median < 33    ? "inHg"
                                               : "";
    }
    if (meaningOf(column.name) == Meaning::PlantTemperature || isMissing(median)) {
        return {};
    }
    return median > 200 && median < 330 ? "K" : median > 130 ? "" : high > 50 || median > 38 ? "°F" : "°C";
}

std::vector<Message> guessRoles(Table& table, Seconds step) {
    std::vector<Standing> standings;
    std::vector<Message> reasons;
    for (const Column& column : table.columns) {
        auto [standing, reason] = column.role == Role::DayType
                                      ? std::pair(Standing::Neither, Message::tr("Holds day types."))
                                      : standingOf(table, column, step);
        const bool index =
            standing == Standing::PossibleLoad && table.columns.size() > 1 && countsRows(column);
        standings.push_back(index ? Standing::Neither : standing);
        reasons.push_back(index ? Message::tr("Counts the rows.") : reason);
    }
    const bool namedLoads = std::ranges::count(standings, Standing::Load) > 0;
    bool hasTemperature = std::ranges::any_of(table.columns, [](const Column& column) {
        return meaningOf(column.name) == Meaning::AirTemperature;
    });
    std::vector<Index> loads;
    for (Index index = 0; index < std::ssize(standings); ++index) {
        const Standing standing = standings[index];
        if (standing == Standing::Load || (standing == Standing::PossibleLoad && !namedLoads)) {
            table.columns[index].role = Role::Load;
            loads.push_back(index);
        } else if (standing == Standing::Weather ||
                   (standing == Standing::PossibleTemperature && !std::exchange(hasTemperature, true))) {
            table.columns[index].role = Role::Weather;
        } else if (standing != Standing::Neither) {
            reasons[index] = standing == Standing::PossibleLoad
                                 ? Message::tr("Not named as a load, as others are.")
                                 : Message::tr("Another column is the outdoor temperature.");
        }
    }
    for (const Index index :
         loads.size() > 1 && step > 0 ? derivedLoads(table, loads) : std::vector<Index>()) {
        table.columns[index].role = Role::Ignore;
        reasons[index] = Message::tr("A multiple or a sum of other loads.");
    }
    return reasons;
}

} // namespace wb
