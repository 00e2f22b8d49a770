#pragma once

#include "core/base/option.h"
#include "core/base/random.h"
#include "core/savings/period.h"
#include "core/table/table.h"

// A reconstruction of the paper's drying oven, whose own equation is lost. Its energies are relative: the
// tray area is set so that the reference point needs the paper's 0.4690.

namespace wb::savings {

struct OvenPoint {
    double airSpeed = 1.5;
    double inlet = 300;
    double oven = 340;
    double moisture = 0.8;
};

struct OvenOptions {
    static constexpr auto group = "oven";

    Both<int> rows{500, 20};
    Both<double> temperature{350, 340};
    Both<double> efficiency{80, 90};
    double noise = 1;
    OvenPoint mean; ///< Its oven temperature is not used.
    OvenPoint spread{0.1, 3, 5, 0.03};
    double area = 0.0031783473;
    double pressure = 101.325;
    double specificHeat = 1.005;
    double finalMoisture = 0.1;
    double lag = 1;
    double dryingRate = 1;
    double activation = 1056;
    double speedExponent = 0.5;
    /// Kept with the project, because its other options refer to the columns by name.
    QStringList columnNames{"Air speed (m/s)",  "Inlet air (K)",   "Oven temperature (K)",
                            "Initial moisture", "Drying time (h)", "Energy (kWh)"};

    Options declare();

    double dryingTime(const OvenPoint& point) const;
    double heat(const OvenPoint& point) const;
    /// Throws an Error if the parameters give hardly any run that dries anything.
    OvenPoint draw(double ovenTemperature, Random& random) const;
};

/// Air speed, inlet air, oven temperature, initial moisture, drying time and energy.
Both<Table> simulateOven(const OvenOptions& options, int seed);

} // namespace wb::savings
