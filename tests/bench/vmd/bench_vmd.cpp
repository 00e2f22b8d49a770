// For peers/vmd.py and correlation.py: times one job on a file of raw doubles.
//
//     bench_vmd FILE vmd ITERATIONS | windows ITERATIONS | swarm EVALUATIONS | spearman COLUMNS | acf LAGS

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/stats/lagged.h"
#include "core/stats/spearman.h"
#include "core/vmd/tune.h"
#include "tests/bench/timing.h"

#include <cstdio>
#include <iostream>
#include <map>

namespace {

using Values = std::span<const double>;

double wholeSeries(Values values, int iterations) {
    return wb::decompose(values, {.tolerance = 0, .maxIterations = iterations}).centres[1];
}

double trailingWindows(Values values, int iterations) {
    constexpr wb::Index kWindow = 168;
    wb::Series centres(values.size() - kWindow + 1);
    wb::parallelFor(std::ssize(centres), [&](wb::Index first) {
        centres[first] = wholeSeries(values.subspan(first, kWindow), iterations);
    });
    return centres[0];
}

double rankMatrix(Values values, int count) {
    std::vector<Values> columns(count);
    for (int column = 0; column < count; ++column) {
        columns[column] = values.subspan(column * values.size() / count, values.size() / count);
    }
    return wb::spearmanMatrix(columns)[0][1];
}

double lastAutocorrelation(Values values, int lags) {
    return wb::autocorrelation(values, lags).values.back();
}

double swarmSearch(Values values, int evaluations) {
    constexpr int kParticles = 20;
    wb::Table table;
    table.columns.push_back({"load", {}, wb::Role::Load, {values.begin(), values.end()}});
    return wb::tuneTable(table, {.particles = kParticles, .rounds = evaluations / kParticles}, 1)
        .loads.at(0)
        .fitness;
}

} // namespace

int main(int argc, char** argv) try {
    const std::map<std::string, double (*)(Values, int)> jobs{{"vmd", wholeSeries},
                                                              {"windows", trailingWindows},
                                                              {"swarm", swarmSearch},
                                                              {"spearman", rankMatrix},
                                                              {"acf", lastAutocorrelation}};
    if (argc != 4 || !jobs.contains(argv[2])) {
        std::cerr << "Run ./dev bench, which calls this program.\n";
        return 2;
    }
    const QByteArray bytes = wb::readFile(argv[1]).bytes;
    const Values values(reinterpret_cast<const double*>(bytes.data()), bytes.size() / sizeof(double));
    double check = 0;
    const double seconds =
        wb::test::fastestSeconds([&] { check = jobs.at(argv[2])(values, std::stoi(argv[3])); });
    std::printf("{\"seconds\": %g, \"check\": %.12g}\n", seconds, check);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
