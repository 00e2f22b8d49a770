#pragma once

#include "core/table/table.h"

// Moist air over liquid water, with temperatures in °C, relative humidity in percent and pressure in hPa.
// A result is missing where an input is missing or impossible.

namespace wb {

inline constexpr double kSeaLevelPressure = 1013.25;

double dewPoint(double dryBulb, double humidity);
double relativeHumidity(double dryBulb, double dewPoint);
double wetBulb(double dryBulb, double humidity, double pressure = kSeaLevelPressure);

/// Adds dew point and wet bulb where the table lacks them, and fills their missing rows where it has them,
/// each from its own row. Throws an Error if there is no outdoor temperature, or no humidity or dew point.
void deriveMoistAir(Table& table);

} // namespace wb
