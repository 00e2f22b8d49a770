#pragma once

#include "core/table/table.h"

namespace wb {

/// `Energy`, `Volume`, `Steam`, `Precipitation` and `Money` are amounts per row; the others are rates or
/// levels.
enum class Quantity {
    Unknown,
    Power,
    Energy,
    Volume,
    Steam, ///< A mass, whose energy depends on its state.
    SteamFlow,
    Temperature,
    Humidity, ///< Relative.
    Pressure,
    Speed,
    Irradiance,
    Precipitation,
    Direction,
    Share,
    Money
};

/// Whether a meter's register counts it up.
bool isCounted(Quantity quantity);
/// What a rate adds up to over time, such as energy for power; `Unknown` for anything else.
Quantity accruedFrom(Quantity rate);
/// Counted, or the rate of what is.
bool isMetered(Quantity quantity);

/// The product's spelling of a unit, such as "MMBtu/h" for "mmbtu/hr"; empty for text that is no known unit.
QString knownUnit(QStringView text);
/// The known units that `unit` converts to, itself included; for an empty `unit`, all of them.
QStringList unitsLike(const QString& unit);

Quantity quantityOf(const QString& unit);
/// From the column's unit, or else its name.
Quantity quantityOf(const Column& column);
/// Whether rows are summed, rather than averaged, to cover a longer time.
bool isAmount(const Column& column);

struct Conversion {
    double factor = 1;
    double offset = 0;

    /// Missing where the result is too large for a double.
    double operator()(double value) const {
        const double converted = value * factor + offset;
        return std::isfinite(converted) ? converted : kMissing;
    }
};

/// Empty unless both units are known and measure the same thing. Given the `step` of the rows, an amount per
/// row and its rate convert to each other too.
std::optional<Conversion> conversion(const QString& from, const QString& to, Seconds step = 0);

/// The weather column that holds the outdoor dry-bulb temperature; null where there is none.
const Column* outdoorTemperature(const Table& table);

} // namespace wb
