#pragma once

#include <QString>

#include <functional>

// What the words in a column's name say about it.

namespace wb {

enum class Meaning {
    Unknown,
    Load,
    Generation,
    AirTemperature,
    DewPoint,
    WetBulb,
    PlantTemperature, ///< Of rooms, ducts, pipes or the ground.
    Humidity,
    AirPressure,
    Wind,
    WindDirection,
    Sunlight,
    Rain,
    Cloud,
    DayType,
    Calendar,   ///< A time, or a part of one.
    Identifier, ///< Names a meter, a place or a row.
    Unit,
    Other ///< Known to be neither a load nor useful weather: a price, a forecast, a status.
};

Meaning meaningOf(const QString& name);

/// Lower-case words with a space before and after each: " dry bulb c " for "DryBulb_C".
QString wordsOf(const QString& name);

/// Whether `words` holds any of the `parts`, which lie between bars. Spaces in a part mark the ends of words.
bool mentions(const QString& words, QStringView parts);

/// The unit in brackets or among the words of `name`, as `knownUnit` spells it; empty if there is none.
QString unitInName(const QString& name);

/// `name` with `unit` in place of the unit that it states; unchanged if it states none.
QString withUnitInName(const QString& name, const QString& unit);

/// `name`, or "name (2)" and so on if that is `taken`.
QString unusedName(const QString& name, const std::function<bool(const QString&)>& taken);

} // namespace wb
