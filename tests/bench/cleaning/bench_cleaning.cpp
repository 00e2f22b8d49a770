// For peers/cleaning.py: times the cleaning of a file of raw doubles.

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/cleaning/cleaning.h"
#include "tests/bench/timing.h"

#include <cstdio>

using namespace wb;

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
        std::printf("{\"seconds\": %g}\n", test::fastestSeconds([&] { cleanTable(table, {}); }));
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
