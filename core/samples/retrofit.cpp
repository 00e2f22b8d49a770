#include "core/samples/retrofit.h"

#include "core/base/random.h"
#include "core/io/csv_writer.h"

namespace wb {
namespace {

double retrofitWave(double position, double peak, double period) {
    return std::cos(2 * std::numbers::pi * (position - peak) / period);
}

/// In kWh an hour. `done` is the share of the works that is finished: new lights and a better chiller.
double officeUse(bool occupied, double temperature, double done) {
    const double lights = (occupied ? 70 : 8) * (1 - 0.3 * done);
    const double cooling = (occupied ? 9 : 3) * std::max(0.0, temperature - 17) * (1 - 0.25 * done);
    const double heating = (occupied ? 4.5 : 2.5) * std::max(0.0, 11 - temperature);
    return (occupied ? 130 : 75) + lights + cooling + heating;
}

} // namespace

SimulatedRetrofit simulatedRetrofit(std::uint64_t seed) {
    SimulatedRetrofit made{.options = {.baselineFrom = "2022-01-01",
                                       .baselineTo = "2022-12-31",
                                       .reportingFrom = "2023-03-01",
                                       .reportingTo = "2024-02-29"}};
    const Clock clock;
    const Seconds first = *clock.parse(made.options.baselineFrom);
    const Seconds worksBegin = *clock.parse(made.options.baselineTo) + kDay;
    const Seconds worksEnd = *clock.parse(made.options.reportingFrom);
    const Seconds end = *clock.parse(made.options.reportingTo) + kDay;

    Random random(seed);
    CsvWriter csv({"time", Message::tr("Electricity (kWh)").text(),
                   Message::tr("Outdoor temperature (°C)").text(), Message::tr("Shutdown").text()});
    double front = 0;
    double activity = 0;
    for (Seconds time = first; time < end; time += kHour) {
        const LocalTime local = clock.local(time);
        const auto hour = static_cast<double>(local.secondOfDay) / kHour;
        front = 0.985 * front + 0.55 * random.normal();
        activity = 0.99 * activity + 0.006 * random.normal();
        const double temperature = 13 +
                                   10 * retrofitWave(static_cast<double>(time - first) / kDay, 200, 365.25) +
                                   4 * retrofitWave(hour, 15, 24) + front;
        const bool shutdown =
            (local.month == 12 && local.dayOfMonth >= 23) || (local.month == 8 && local.dayOfMonth <= 10);
        const bool occupied = !shutdown && local.weekday <= 5 && hour >= 7 && hour < 19;
        const double done = std::clamp(
            static_cast<double>(time - worksBegin) / static_cast<double>(worksEnd - worksBegin), 0.0, 1.0);
        const double noise = 1 + activity + 0.03 * random.normal();
        const double use = noise * officeUse(occupied, temperature, done);
        made.trueSaving += time >= worksEnd ? noise * officeUse(occupied, temperature, 0) - use : 0;
        csv.time(clock, time).number(std::round(10 * use) / 10).number(std::round(10 * temperature) / 10);
        csv.number(shutdown ? 1 : 0).endRow();
    }
    made.file = {kSimulatedRetrofitName, csv.bytes()};
    return made;
}

} // namespace wb
