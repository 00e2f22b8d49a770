// How often the 90% intervals of metered savings hold the truth, on simulated buildings.
// Usage: bench_metered [RUNS [FIRST_SEED]]

#include "tests/core/metered/simulation.h"

#include <cstdio>

int main(int count, char** arguments) {
    using Kind = wb::test::SimulatedMeter::Kind;
    const int runs = count > 1 ? QByteArray(arguments[1]).toInt() : 400;
    const int firstSeed = count > 2 ? QByteArray(arguments[2]).toInt() : 10001;
    std::puts("readings  correlation  runs  bootstrap  Guideline 14  bootstrap at baseline");
    for (const auto& [kind, name] :
         {std::pair(Kind::Daily, "daily"), {Kind::Bills, "bills"}, {Kind::Hourly, "hourly"}}) {
        const bool hourly = kind == Kind::Hourly;
        for (const double correlation : hourly ? wb::Series{0.8} : wb::Series{0, 0.5, 0.8, 0.95}) {
            const int made = hourly ? runs / 4 : runs;
            const wb::test::Coverage held = wb::test::measureCoverage(kind, correlation, made, firstSeed);
            std::printf("%-8s  %11.2f  %4d  %8.1f%%  %11.1f%%  %20.1f%%\n", name, correlation, made,
                        100 * held.bootstrap, 100 * held.guideline14, 100 * held.atBaseline);
        }
    }
}
