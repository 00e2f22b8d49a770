// Measures the annual models' errors and intervals, and times the width search.
//
//     bench_annual split FILE...     the first 21 years against the next 16, with every model
//     bench_annual origins FILE...   twelve other splits of each file
//     bench_annual simulated         forty simulated regions, 21 years against 16
//     bench_annual search [FILE]     the full width search, on growth and on levels
//
// A file's first column after the year is its target.

#include "core/annual/backtest.h"
#include "core/annual/drivers.h"
#include "core/annual/width_search.h"
#include "core/io/import.h"
#include "core/samples/simulated_region.h"
#include "core/stats/summary.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <cstdio>

namespace {

using namespace wb;
using namespace wb::annual;

struct BenchSplit {
    int skipped = 0;
    int training = 21;
};

struct BenchGroup {
    QString name;
    std::vector<Region> regions;
};

Region regionFrom(const Source& source, BenchSplit split = {}) {
    YearTable table = yearTableOf(importTable({source}, {}));
    std::fill_n(table.columns.front().values.begin(), split.skipped, kMissing);
    const int last = table.firstYear + split.skipped + split.training - 1;
    return regionOf(table,
                    {.target = table.columns.front().name, .trainUntil = last, .testUntil = last + 16});
}

std::vector<BenchGroup> groupsOf(const QStringList& paths, const std::vector<BenchSplit>& splits) {
    std::vector<BenchGroup> groups;
    for (const QString& path : paths) {
        const Source source = readFile(path);
        groups.push_back({source.name.section(u'_', 1, 1)});
        for (const BenchSplit split : splits) {
            groups.back().regions.push_back(regionFrom(source, split));
        }
    }
    return groups;
}

void printScores(const std::vector<BenchGroup>& groups) {
    const std::size_t models = annualModels().size();
    std::vector<Series> mapes(models);
    std::vector<Series> coverages(models);
    std::vector<Series> widths(models);
    std::printf("%-14s", "MAPE %");
    for (const BenchGroup& group : groups) {
        std::printf("%11s", qPrintable(group.name));
        std::vector<Series> own(models);
        for (const Region& region : group.regions) {
            const Comparison comparison = compareModels(region, {}, {.origins = 1});
            for (std::size_t model = 0; model < models; ++model) {
                const Trial& trial = comparison.contenders[model].fixed;
                own[model].push_back(trial.score.errors.mape);
                coverages[model].push_back(trial.score.coverage);
                widths[model].push_back(errorsOf(trial.band.forecast, trial.band.upper).mape);
            }
        }
        for (std::size_t model = 0; model < models; ++model) {
            mapes[model].push_back(mean(own[model]));
        }
    }
    std::printf("%8s%18s%18s\n", "mean", "in 90% interval", "upper edge, +%");
    for (std::size_t model = 0; model < models; ++model) {
        std::printf("%-14s", qPrintable(annualModels()[model].id));
        for (const double mape : mapes[model]) {
            std::printf("%11.1f", mape);
        }
        std::printf("%8.2f%17.0f%%%18.0f\n", mean(mapes[model]), 100 * mean(coverages[model]),
                    median(widths[model]));
    }
}

void printSimulated() {
    BenchGroup group{"simulated"};
    int allOnTop = 0;
    int allSelected = 0;
    for (int seed = 101; seed <= 140; ++seed) {
        const Region& region = group.regions.emplace_back(regionFrom(simulatedRegion(seed)));
        const QStringList selected = selectedVariables(rankDrivers(region, {}), {});
        const auto holdsPlanted = [](const QStringList& names) {
            return std::ranges::all_of(plantedDrivers(),
                                       [&](const QString& name) { return names.contains(name); });
        };
        allOnTop += holdsPlanted(selected.mid(0, 5)) ? 1 : 0;
        allSelected += holdsPlanted(selected) ? 1 : 0;
    }
    printScores({group});
    std::printf("All three planted drivers: selected in %d of 40 regions, among the first five in %d\n",
                allSelected, allOnTop);
}

void printSearch(const Source& source) {
    for (const char* model : {"growth-dbn", "paper"}) {
        QElapsedTimer timer;
        timer.start();
        const WidthSearch search = searchWidths(regionFrom(source), {.model = {.model = model}}, {});
        std::printf("%-12s widths %d, %d, %d in %.1f s\n", model, search.widths[0], search.widths[1],
                    search.widths[2], static_cast<double>(timer.elapsed()) / 1000);
    }
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const QString job = QCoreApplication::arguments().value(1);
    const QStringList paths = QCoreApplication::arguments().mid(2);
    if (job == "split") {
        printScores(groupsOf(paths, {{}}));
    } else if (job == "origins") {
        // None ends its training within two years of the 21st.
        printScores(groupsOf(paths, {{0, 15},
                                     {0, 16},
                                     {0, 17},
                                     {0, 18},
                                     {0, 24},
                                     {0, 26},
                                     {0, 28},
                                     {0, 30},
                                     {3, 21},
                                     {5, 21},
                                     {7, 21},
                                     {9, 21}}));
    } else if (job == "simulated") {
        printSimulated();
    } else if (job == "search") {
        printSearch(paths.isEmpty() ? simulatedRegion() : readFile(paths.front()));
    } else {
        std::fputs("Usage: bench_annual split|origins|simulated|search [FILE...]\n", stderr);
        return 2;
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
