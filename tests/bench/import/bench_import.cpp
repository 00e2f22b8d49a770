// For peers/reading.py: times the import of a file, and prints what shows that it was read rightly.

#include "core/io/import.h"
#include "tests/bench/timing.h"

#include <cstdio>
#include <numeric>

int main(int argc, char** argv) {
    if (argc != 2) {
        std::puts("Usage: bench_import FILE");
        return 2;
    }
    wb::Table table;
    const double seconds = wb::test::fastestSeconds([&] {
        table = {};
        table = wb::importTable({wb::readFile(argv[1])}, {}).table;
    });
    const wb::Series& values = table.columns.at(0).values;
    std::printf("{\"seconds\": %g, \"rows\": %td, \"last\": %lld, \"sum\": %.17g}\n", seconds, table.rows(),
                static_cast<long long>(table.time.back()),
                std::accumulate(values.begin(), values.end(), 0.0));
}
