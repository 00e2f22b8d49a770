#pragma once

#include "core/base/numbers.h"
#include "core/base/option.h"
#include "core/savings/period.h"

namespace wb::savings {

enum class Carrier { Automatic, Electricity, Coal, Gas, Oil };
const Choices& choicesOf(Carrier);

inline constexpr double kMegajoulesPerKwh = 3.6;
/// A kilogram of standard coal is 7,000 kcal.
inline constexpr double kKwhPerKgce = 29.3076 / kMegajoulesPerKwh;

struct MeterOptions {
    static constexpr auto group = "savings-meters";

    Both<Carrier> carrier;
    Both<QString> unit{"auto", "auto"};
    Both<double> heatingValue;
    QString resultUnit = "auto";

    Options declare();
};

/// What each period's energy column measures, once worked out.
struct Metering {
    Both<Carrier> carrier;
    Both<QString> unit;          ///< Empty where unknown.
    Both<double> toResult{1, 1}; ///< Takes a reading to the unit of the results.
    Both<double> kwhPerBought;   ///< In what the carrier is priced by: a kWh, a tonne or a cubic metre.
    QString resultUnit;          ///< Empty where unknown.
    double kwhPerResult = kMissing;
};

/// From the options, or else the names of the energy columns; a name is empty for a period without readings.
Metering meteringOf(const Both<QString>& columns, const MeterOptions& options, Warnings& warnings);

/// Whether the name states a unit of energy or names a carrier.
bool soundsLikeEnergy(const QString& name);
/// Whether it is the name of an energy column that suits only one carrier.
bool namesCarrierOrFuel(const QString& name);

} // namespace wb::savings
