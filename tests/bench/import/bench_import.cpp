// Imports a file some number of times, and prints the best time in seconds, the rows, the last time and the
// sum of the first column. compare.py runs it.

#include "core/io/import.h"

#include <QElapsedTimer>

#include <cstdio>
#include <numeric>

int main(int argc, char** argv) {
    if (argc != 3) {
        std::puts("Usage: bench_import FILE REPEATS");
        return 2;
    }
    double best = HUGE_VAL;
    wb::Table table;
    for (int repeat = 0; repeat < QString(argv[2]).toInt(); ++repeat) {
        table = {};
        QElapsedTimer timer;
        timer.start();
        table = wb::importTable({wb::readFile(argv[1])}, {}).table;
        best = std::min(best, static_cast<double>(timer.nsecsElapsed()) * 1e-9);
    }
    const wb::Series& values = table.columns.at(0).values;
    std::printf("%.6f %td %lld %.17g\n", best, table.rows(), static_cast<long long>(table.time.back()),
                std::accumulate(values.begin(), values.end(), 0.0));
}
