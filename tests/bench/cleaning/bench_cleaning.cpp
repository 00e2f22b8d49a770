// Times cleaning for compare.py. Usage: bench_cleaning FILE STEP_SECONDS, where FILE holds raw doubles.
// Prints the best seconds for one whole cleaning, and for one 15-day window as of an origin.

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/cleaning/cleaning.h"

#include <chrono>
#include <cstdio>

using namespace wb;

namespace {

double bestSeconds(const std::function<void()>& work) {
    double best = std::numeric_limits<double>::infinity();
    for (int round = 0; round < 5; ++round) {
        const auto start = std::chrono::steady_clock::now();
        work();
        best =
            std::min(best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    return best;
}

} // namespace

int main(int argc, char** argv) {
    try {
        if (argc != 3) {
            throw std::invalid_argument("usage: bench_cleaning FILE STEP_SECONDS");
        }
        Table table{.step = QByteArray(argv[2]).toLongLong()};
        table.columns.push_back({"load", {}, Role::Load, decoded<Series>(readFile(argv[1]).bytes)});
        for (std::size_t row = 0; row < table.columns.front().values.size(); ++row) {
            table.time.push_back(static_cast<Seconds>(row) * table.step);
        }
        setThreadCount(1);
        const double whole = bestSeconds([&] { cleanTable(table, {}); });

        const JudgedSeries judged(table, table.columns.front(), {});
        Series window(stepsIn(15 * kDay, table.step));
        constexpr Index kOrigins = 2000;
        const double windows = bestSeconds([&] {
            for (Index origin = 0; origin < kOrigins; ++origin) {
                judged.asOf(origin * table.rows() / kOrigins, window);
            }
        });
        std::printf("%g %g\n", whole, windows / kOrigins);
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
