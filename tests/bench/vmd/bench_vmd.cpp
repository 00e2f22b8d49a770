// Times one job on a file of raw doubles, for compare.py. Prints the best time in seconds, a value of the
// result for checking, and the peak memory in MiB.
//
//     bench_vmd FILE vmd ITERATIONS | windows ITERATIONS | spearman COLUMNS | acf LAGS

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/stats/lagged.h"
#include "core/stats/spearman.h"
#include "core/vmd/vmd.h"

#include <QElapsedTimer>
#include <QFile>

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

double peakMebibytes() {
    QFile status("/proc/self/status");
    status.open(QFile::ReadOnly);
    return QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
}

} // namespace

int main(int argc, char** argv) try {
    const std::map<std::string, double (*)(Values, int)> jobs{{"vmd", wholeSeries},
                                                              {"windows", trailingWindows},
                                                              {"spearman", rankMatrix},
                                                              {"acf", lastAutocorrelation}};
    if (argc != 4 || !jobs.contains(argv[2])) {
        std::cerr << "Run compare.py, which calls this program.\n";
        return 2;
    }
    const QByteArray bytes = wb::readFile(argv[1]).bytes;
    const Values values(reinterpret_cast<const double*>(bytes.data()), bytes.size() / sizeof(double));
    double best = std::numeric_limits<double>::infinity();
    double check = 0;
    QElapsedTimer whole;
    whole.start();
    for (int run = 0; run < 2 || whole.elapsed() < 200; ++run) {
        const qint64 start = whole.nsecsElapsed();
        check = jobs.at(argv[2])(values, std::stoi(argv[3]));
        best = std::min(best, static_cast<double>(whole.nsecsElapsed() - start) * 1e-9);
    }
    std::cout.precision(12);
    std::cout << best << ' ' << check << ' ' << peakMebibytes() << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
