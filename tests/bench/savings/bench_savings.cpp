// bench_savings default    the default method's error and coverage on every plant, and its time
// bench_savings methods    every method on every plant
// bench_savings learners   TrAdaBoost.R2 on the oven, with each weak learner
// bench_savings time FILE ROWS SEED   for peers/transfer.py: times TrAdaBoost.R2, and writes the rows it took

#include "core/base/files.h"
#include "core/io/csv_writer.h"
#include "tests/bench/timing.h"
#include "tests/core/savings/plants.h"
#include "tests/support/harness.h"

namespace {

using namespace wb;
using namespace wb::savings;

std::vector<test::Plant> allPlants() {
    std::vector<test::Plant> plants = test::varyingPlants();
    plants.insert(plants.begin(), test::ovenPlant());
    return plants;
}

double turbine(int rows, Index seeds, const MethodOptions& options = {}) {
    const QString folder = test::sharedPath("data/savings");
    return QFileInfo::exists(folder) ? test::turbineError(folder, rows, {0, seeds}, options) : kMissing;
}

void measureDefault() {
    std::printf(
        "Error of the saving (coverage), %%; 200 seeds, 500 baseline rows, 1%% noise\n%-14s%16s%16s%16s\n",
        "Rows", "5", "10", "20");
    for (const test::Plant& plant : allPlants()) {
        std::printf("%-14s", plant.name);
        for (const int rows : {5, 10, 20}) {
            const test::PlantScore score = test::scoreOn(plant, {500, rows}, 0.01, {0, 200});
            std::printf("%9.2f (%4.1f)", score.error, score.coverage);
        }
        std::puts("");
    }
    std::printf("Oven, 20 rows, no noise: %.2f\n",
                test::scoreOn(test::ovenPlant(), {500, 20}, 0, {0, 200}).error);
    std::printf("Turbine MAPE, 30 seeds: %.3f, %.3f, %.3f\n", turbine(5, 30), turbine(10, 30),
                turbine(20, 30));
    const Both<Dataset> data = test::ovenPlant().readings({500, 50}, 0.01, 1);
    std::printf("Estimate from 500 + 50 rows: %.1f ms\n",
                1000 * test::fastestSeconds(
                           [&] { fitRatioModel(data, 1, {})->drawsAt(test::ovenPlant().reference); }));
}

void measureMethods() {
    std::printf("Error of the saving, %%, from 5 / 20 rows; 10 seeds, 1%% noise. Turbine: MAPE\n%-14s", "");
    for (const Method method : kMethods) {
        std::printf("%20s", qPrintable(choiceOf(method).key));
    }
    const auto printRow = [](const char* name,
                             const std::function<double(int, const MethodOptions&)>& error) {
        std::printf("\n%-14s", name);
        for (const Method method : kMethods) {
            std::printf("%11.2f /%7.2f", error(5, {method}), error(20, {method}));
        }
    };
    for (const test::Plant& plant : allPlants()) {
        printRow(plant.name, [&](int rows, const MethodOptions& options) {
            return test::scoreOn(plant, {500, rows}, 0.01, {0, 10}, options).error;
        });
    }
    printRow("turbine", [](int rows, const MethodOptions& options) { return turbine(rows, 10, options); });
    std::puts("");
}

void measureLearners() {
    std::printf("TrAdaBoost.R2's error of the oven's saving, %%\n%-10s%7s%14s%14s%14s\n", "Learner", "Seeds",
                "20, no noise", "20, 1% noise", "5, 1% noise");
    for (const Learner learner :
         {Learner::Network, Learner::Linear, Learner::Ridge, Learner::Tree, Learner::Svr}) {
        const int seeds = learner == Learner::Network ? 200 : 20;
        const auto error = [&](int rows, double noise) {
            return test::scoreOn(test::ovenPlant(), {500, rows}, noise, {0, seeds},
                                 {Method::TrAdaBoost, learner})
                .error;
        };
        std::printf("%-10s%7d%14.2f%14.2f%14.2f\n", qPrintable(choiceOf(learner).key), seeds, error(20, 0),
                    error(20, 0.01), error(5, 0.01));
    }
}

void timeBoosting(const QString& path, int rows, int seed) {
    const test::Plant oven = test::ovenPlant();
    const Both<Dataset> data = oven.readings({rows, 20}, 0, seed);
    CsvWriter csv;
    for (const Period period : kPeriods) {
        for (Index row = 0; row < data[period].targets.size(); ++row) {
            for (const double value : data[period].inputs.row(row)) {
                csv.number(value);
            }
            csv.number(data[period].targets(row)).endRow();
        }
    }
    writeFile(path, csv.bytes());
    double saving = 0;
    const double taken = test::fastestSeconds([&] {
        const PlantModel model(data, nullptr, {Method::TrAdaBoost}, 1);
        saving = (model.energy(Period::Baseline, oven.reference) -
                  model.energy(Period::Commissioning, oven.reference))(0);
    });
    std::printf("{\"seconds\": %g, \"saving\": %g}\n", taken, saving);
}

} // namespace

int main(int argc, char** argv) {
    const QString what = argc > 1 ? argv[1] : "default";
    if (what == "time" && argc == 5) {
        timeBoosting(argv[2], QString(argv[3]).toInt(), QString(argv[4]).toInt());
    } else {
        (what == "methods" ? measureMethods : what == "learners" ? measureLearners : measureDefault)();
    }
}
