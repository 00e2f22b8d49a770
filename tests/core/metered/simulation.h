#pragma once

#include "core/base/random.h"
#include "core/metered/metered.h"

namespace wb::test {

/// Two years of an invented building, the second with less energy, whose daily noise is autocorrelated.
struct SimulatedMeter {
    enum class Kind { Hourly, Daily, Bills };

    MeterFiles files;
    double trueSaving = 0; ///< Against what the second year would have used, noise and all.

    SimulatedMeter(Kind kind, double correlation, std::uint64_t seed, double noiseSize = 0.06) {
        Random random(seed);
        const Seconds step = kind == Kind::Hourly ? kHour : kDay;
        const double days = static_cast<double>(step) / kDay;
        const double keep = std::pow(correlation, days);
        const double weatherKeep = std::pow(0.7, days);
        Table weather{.step = step, .columns = {{"temperature", "°C", Role::Weather}}};
        Table meter{.step = kind == Kind::Bills ? 0 : step, .columns = {{"energy", "kWh", Role::Load}}};
        std::vector<BillPeriod> periods;
        double noise = random.normal();
        double front = 0;
        for (Seconds time = 0; time < 730 * kDay; time += step) {
            noise = keep * noise + std::sqrt(1 - keep * keep) * random.normal();
            front = weatherKeep * front + 3 * std::sqrt(1 - weatherKeep * weatherKeep) * random.normal();
            const double temperature =
                13 - 11 * std::cos(2 * std::numbers::pi * static_cast<double>(time) / (365 * kDay)) + front;
            const double weekday = kind != Kind::Bills && time / kDay % 7 < 5 ? 200 : 0;
            const double usual =
                800 + weekday + 40 * std::max(0.0, 12 - temperature) + 50 * std::max(0.0, temperature - 18);
            const double without = days * usual * (1 + noiseSize * noise);
            const double saved = time >= 365 * kDay ? 0.1 * without : 0;
            trueSaving += saved;
            weather.time.push_back(time);
            weather.columns[0].values.push_back(temperature);
            if (kind != Kind::Bills || periods.empty() || time == periods.back().end) {
                meter.time.push_back(time);
                meter.columns[0].values.push_back(0);
                const Index next = std::ssize(meter.time);
                periods.push_back(
                    {time, (next * 365 / 12 + (next % 12 == 0 ? 0 : random.below(7) - 3)) * kDay});
            }
            meter.columns[0].values.back() += without - saved;
        }
        files.files = {{"meter.csv", meter, kind == Kind::Bills ? periods : std::vector<BillPeriod>()},
                       {"weather.csv", weather}};
    }
};

struct Coverage {
    double bootstrap = 0;
    double guideline14 = 0;
    double atBaseline = 0;
};

/// The shares of the runs in which each 90% interval held the true saving.
inline Coverage measureCoverage(SimulatedMeter::Kind kind, double correlation, int runs, int firstSeed) {
    Coverage held;
    for (int seed = firstSeed; seed < firstSeed + runs; ++seed) {
        const SimulatedMeter meter(kind, correlation, seed);
        const MeteredResult result = meteredSavings(meter.files, {}, seed);
        const auto share = [&](double lower, double truth, double upper) {
            return lower <= truth && truth <= upper ? 1.0 / runs : 0;
        };
        const double saving = result.atReporting.saving();
        held.bootstrap += share(result.atReporting.lower, meter.trueSaving, result.atReporting.upper);
        held.guideline14 += share(saving - result.guideline14, meter.trueSaving, saving + result.guideline14);
        held.atBaseline +=
            share(result.atBaseline.lower, 0.1 * result.atBaseline.before, result.atBaseline.upper);
    }
    return held;
}

} // namespace wb::test
