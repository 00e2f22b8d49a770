#include "core/table/psychrometrics.h"

#include "core/table/column_names.h"
#include "core/table/units.h"

#include <algorithm>

namespace wb {
namespace {

// The Magnus form, with the coefficients of Alduchov and Eskridge (1996).
constexpr double kMagnusPressure = 6.1094;
constexpr double kMagnusSlope = 17.625;
constexpr double kMagnusTemperature = 243.04;

double saturationPressure(double temperature) {
    return kMagnusPressure * std::exp(kMagnusSlope * temperature / (kMagnusTemperature + temperature));
}

bool isAirTemperature(double celsius) {
    return celsius > -90 && celsius < 70;
}

/// The position of the first weather column that means `meaning`, preferring station to sea-level pressure.
std::optional<Index> weatherColumn(const Table& table, Meaning meaning) {
    std::optional<Index> found;
    for (Index index = 0; index < std::ssize(table.columns); ++index) {
        const Column& column = table.columns[index];
        if (column.role == Role::Weather && meaningOf(column.name) == meaning &&
            (!found || mentions(wordsOf(table.columns[*found].name), u" sea | slp | msl "))) {
            found = index;
        }
    }
    return found;
}

Series valuesIn(const Table& table, const Column* column, const QString& unit) {
    Series values = column ? column->values : Series(table.rows(), kMissing);
    const Conversion convert = conversion(column ? column->unit : unit, unit).value_or(Conversion{});
    std::ranges::transform(values, values.begin(), convert);
    return values;
}

Series weatherIn(const Table& table, Meaning meaning, const QString& unit) {
    const std::optional<Index> index = weatherColumn(table, meaning);
    return valuesIn(table, index ? &table.columns[*index] : nullptr, unit);
}

/// A humidity without a unit may be a fraction.
Series humidityInPercent(const Table& table) {
    Series values = weatherIn(table, Meaning::Humidity, "%");
    if (const auto index = weatherColumn(table, Meaning::Humidity);
        index && table.columns[*index].unit.isEmpty()) {
        std::ranges::for_each(values, [](double& value) { value *= value <= 1.05 ? 100 : 1; });
    }
    return values;
}

void fillOrAdd(Table& table, Meaning meaning, const QString& name, const QString& unit,
               const Series& celsius) {
    std::optional<Index> index = weatherColumn(table, meaning);
    if (!index) {
        index = std::ssize(table.columns);
        const QString unused =
            unusedName(name + " (" + unit + u')', [&](const QString& other) { return table.find(other); });
        table.columns.push_back({unused, unit, Role::Weather, Series(celsius.size(), kMissing)});
    }
    Column& column = table.columns[*index];
    const Conversion convert = conversion("°C", column.unit).value_or(Conversion{});
    for (Index row = 0; row < std::ssize(celsius); ++row) {
        if (isMissing(column.values[row])) {
            column.values[row] = std::round(convert(celsius[row]) * 100) / 100;
        }
    }
}

} // namespace

double dewPoint(double dryBulb, double humidity) {
    if (!isAirTemperature(dryBulb) || humidity <= 0 || humidity > 105) {
        return kMissing;
    }
    const double logRatio =
        std::log(saturationPressure(dryBulb) * std::min(humidity, 100.0) / 100 / kMagnusPressure);
    return kMagnusTemperature * logRatio / (kMagnusSlope - logRatio);
}

double relativeHumidity(double dryBulb, double dewPoint) {
    if (!isAirTemperature(dryBulb) || !isAirTemperature(dewPoint)) {
        return kMissing;
    }
    return 100 * saturationPressure(std::min(dewPoint, dryBulb)) / saturationPressure(dryBulb);
}

double wetBulb(double dryBulb, double humidity, double pressure) {
    if (isMissing(dewPoint(dryBulb, humidity)) || isMissing(pressure) || pressure < 300 || pressure > 1200) {
        return kMissing;
    }
    // Newton's method on the psychrometer equation, which is convex, so it falls steadily from the dry bulb.
    const double vapour = saturationPressure(dryBulb) * std::min(humidity, 100.0) / 100;
    double wet = dryBulb;
    for (int round = 0; round < 8; ++round) {
        const double coefficient = 6.53e-4 * (1 + 9.44e-4 * wet) * pressure;
        const double saturation = saturationPressure(wet);
        const double slope =
            saturation * kMagnusSlope * kMagnusTemperature / std::pow(kMagnusTemperature + wet, 2);
        wet -= (saturation - coefficient * (dryBulb - wet) - vapour) / (slope + coefficient);
    }
    return wet;
}

void deriveMoistAir(Table& table) {
    const Column* temperature = outdoorTemperature(table);
    if (!temperature ||
        (!weatherColumn(table, Meaning::Humidity) && !weatherColumn(table, Meaning::DewPoint))) {
        throw Error(
            Message::tr("Wet bulb and dew point need weather columns of outdoor temperature, and of "
                        "humidity or dew point. Give those columns the role Weather, or turn off --derive."));
    }
    const QString unit = temperature->unit.isEmpty() ? QString("°C") : temperature->unit;
    const Series dry = valuesIn(table, temperature, "°C");
    const Series humidity = humidityInPercent(table);
    const Series pressure = weatherIn(table, Meaning::AirPressure, "hPa");
    Series dew = weatherIn(table, Meaning::DewPoint, "°C");
    Series wet(dry.size());
    double lastPressure = kSeaLevelPressure;
    for (Index row = 0; row < table.rows(); ++row) {
        lastPressure = pressure[row] > 300 && pressure[row] < 1200 ? pressure[row] : lastPressure;
        const double relative =
            isMissing(humidity[row]) ? relativeHumidity(dry[row], dew[row]) : humidity[row];
        dew[row] = dewPoint(dry[row], relative);
        wet[row] = wetBulb(dry[row], relative, lastPressure);
    }
    fillOrAdd(table, Meaning::DewPoint, "Dew point", unit, dew);
    fillOrAdd(table, Meaning::WetBulb, "Wet bulb", unit, wet);
}

} // namespace wb
