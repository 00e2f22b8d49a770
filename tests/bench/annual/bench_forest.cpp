// For compare.py: grows and assesses a forest, and prints its best time and its out-of-bag error.
//
//     bench_forest FILE COLUMNS TREES LEAF_ROWS RUNS
//
// FILE holds doubles, column by column, with the target last. Each run has its own seed.

#include "core/base/files.h"
#include "core/learners/forest.h"

#include <chrono>
#include <cstdio>

int main(int argc, char** argv) try {
    if (argc != 6) {
        std::fputs("Usage: bench_forest FILE COLUMNS TREES LEAF_ROWS RUNS\n", stderr);
        return 2;
    }
    const QByteArray bytes = wb::readFile(argv[1]).bytes;
    const int columns = std::stoi(argv[2]);
    const int runs = std::stoi(argv[5]);
    Eigen::MatrixXd table(bytes.size() / sizeof(double) / (columns + 1), columns + 1);
    std::memcpy(table.data(), bytes.data(), table.size() * sizeof(double));
    const wb::Dataset data{table.leftCols(columns), table.col(columns)};

    double best = HUGE_VAL;
    double error = 0;
    for (int run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        error += wb::assessForest(data, {}, {.trees = std::stoi(argv[3]), .minLeafRows = std::stoi(argv[4])},
                                  run, {})
                     .outOfBagError;
        best =
            std::min(best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    std::printf("%.9g %.9g\n", best, error / runs);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
