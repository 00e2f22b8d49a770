#include "core/samples/simulated_region.h"

#include "core/base/random.h"
#include "core/io/csv_writer.h"

namespace wb {
namespace {

constexpr int kFirstRegionYear = 1988;
constexpr int kRegionYears = 37;

struct RegionDriver {
    enum class Kind { Cumulative, Weather, Twin }; ///< A twin follows the driver before it.

    Message name;
    Kind kind;
    double start;
    double growth; ///< In logarithms a year, before the region's pace and slowing.
    double shocks; ///< Standard deviation, in logarithms.
    double elasticity = 0;
};

const std::vector<RegionDriver>& regionDrivers() {
    using enum RegionDriver::Kind;
    static const std::vector<RegionDriver> drivers{
        {Message::tr("Population (thousand)"), Cumulative, 4400, 0.012, 0.004},
        {Message::tr("Households (thousand)"), Twin, 1150, 0, 0.0005},
        {Message::tr("Urban share (%)"), Cumulative, 28, 0.015, 0.008},
        {Message::tr("Farm workers (thousand)"), Cumulative, 1300, -0.015, 0.02},
        {Message::tr("Service workers (thousand)"), Cumulative, 420, 0.025, 0.02},
        {Message::tr("Industrial output (index)"), Cumulative, 100, 0.06, 0.04, 0.55},
        {Message::tr("Farm output (index)"), Cumulative, 100, 0.025, 0.04},
        {Message::tr("Retail sales (million)"), Cumulative, 2100, 0.05, 0.03},
        {Message::tr("Sales tax (million)"), Twin, 170, 0, 0.004},
        {Message::tr("Exports (million)"), Cumulative, 380, 0.07, 0.12},
        {Message::tr("Imports (million)"), Cumulative, 290, 0.06, 0.12},
        {Message::tr("Public investment (million)"), Cumulative, 940, 0.055, 0.09},
        {Message::tr("Consumer prices (index)"), Cumulative, 100, 0.03, 0.02},
        {Message::tr("Floor area (thousand m2)"), Cumulative, 52000, 0.035, 0.025, 0.85},
        {Message::tr("Road length (km)"), Cumulative, 8100, 0.025, 0.015},
        {Message::tr("Cars (thousand)"), Cumulative, 36, 0.09, 0.04},
        {Message::tr("Rail freight (kt)"), Cumulative, 19000, 0.02, 0.06},
        {Message::tr("Tourists (thousand)"), Cumulative, 240, 0.06, 0.1},
        {Message::tr("Irrigated land (kha)"), Cumulative, 310, 0.005, 0.015},
        {Message::tr("Coal output (kt)"), Cumulative, 14000, 0.02, 0.07},
        {Message::tr("Gas use (million m3)"), Cumulative, 95, 0.05, 0.08},
        {Message::tr("Electricity price (index)"), Cumulative, 100, 0, 0.055, -0.38},
        {Message::tr("Coal price (index)"), Cumulative, 100, 0.01, 0.12},
        {Message::tr("Oil price (index)"), Cumulative, 100, 0.015, 0.2},
        {Message::tr("Mean temperature (°C)"), Weather, 9.5, 0, 0.05},
        {Message::tr("July temperature (°C)"), Weather, 24, 0, 0.035},
        {Message::tr("Heating degree days"), Weather, 3400, 0, 0.05},
        {Message::tr("Rainfall (mm)"), Weather, 290, 0, 0.2},
        {Message::tr("Mean humidity (%)"), Weather, 54, 0, 0.05},
        {Message::tr("August humidity (%)"), Weather, 66, 0, 0.07},
        {Message::tr("Sunshine (h)"), Weather, 2900, 0, 0.04},
        {Message::tr("Wind speed (m/s)"), Weather, 2.4, 0, 0.08}};
    return drivers;
}

double toFiveDigits(double value) {
    return QString::number(value, 'g', 5).toDouble();
}

} // namespace

Source simulatedRegion(std::uint64_t seed) {
    const std::vector<RegionDriver>& drivers = regionDrivers();
    QStringList header{Message::tr("Year").text(), Message::tr("Electricity (GWh)").text()};
    std::ranges::transform(drivers, std::back_inserter(header),
                           [](const RegionDriver& driver) { return driver.name.text(); });
    CsvWriter csv(header << Message::tr("Grid CO2 (kt)").text());

    Random random(seed);
    double pace = random.uniform(0.5, 1.6);
    const double slowing = random.uniform(0.96, 1.005);
    Series logs(drivers.size());
    double unexplained = 0;
    for (int year = 0; year < kRegionYears; ++year, pace *= slowing) {
        unexplained += 0.005 * random.normal();
        double logTarget = unexplained;
        for (std::size_t at = 0; at < drivers.size(); ++at) {
            const RegionDriver& driver = drivers[at];
            const double base = driver.kind == RegionDriver::Kind::Cumulative ? logs[at]
                                : driver.kind == RegionDriver::Kind::Twin     ? logs[at - 1]
                                                                              : 0;
            logs[at] = base + pace * driver.growth + driver.shocks * random.normal();
            logTarget += driver.elasticity * logs[at];
        }
        const double target = 4200 * std::exp(logTarget);
        csv.number(kFirstRegionYear + year).number(toFiveDigits(target));
        for (std::size_t at = 0; at < drivers.size(); ++at) {
            csv.number(toFiveDigits(drivers[at].start * std::exp(logs[at])));
        }
        csv.number(toFiveDigits(0.58 * target)).endRow();
    }
    return {"Simulated region.csv", csv.bytes()};
}

QStringList plantedDrivers() {
    QStringList names;
    for (const RegionDriver& driver : regionDrivers()) {
        if (driver.elasticity != 0) {
            names << driver.name.text();
        }
    }
    return names;
}

} // namespace wb
