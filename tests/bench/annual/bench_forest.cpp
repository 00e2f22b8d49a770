// For peers/forest.py: grows and assesses a forest, and prints its best time and its out-of-bag error.
//
//     bench_forest FILE COLUMNS TREES RUNS
//
// FILE holds doubles, column by column, with the target last. Each run has its own seed.

#include "core/base/files.h"
#include "core/learners/forest.h"
#include "tests/bench/timing.h"

#include <cstdio>

int main(int argc, char** argv) try {
    if (argc != 5) {
        std::fputs("Usage: bench_forest FILE COLUMNS TREES RUNS\n", stderr);
        return 2;
    }
    const QByteArray bytes = wb::readFile(argv[1]).bytes;
    const int columns = std::stoi(argv[2]);
    const int runs = std::stoi(argv[4]);
    Eigen::MatrixXd table(bytes.size() / sizeof(double) / (columns + 1), columns + 1);
    std::memcpy(table.data(), bytes.data(), table.size() * sizeof(double));
    const wb::Dataset data{table.leftCols(columns), table.col(columns)};

    double error = 0;
    int seeds = 0;
    const double seconds = wb::test::fastestSeconds(
        [&] {
            error += wb::assessForest(data, {}, {.trees = std::stoi(argv[3])}, seeds++, {}).outOfBagError;
        },
        runs);
    std::printf("{\"seconds\": %g, \"error\": %g}\n", seconds, error / seeds);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
