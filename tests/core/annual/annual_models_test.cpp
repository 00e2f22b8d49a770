#include "core/annual/backtest.h"
#include "core/annual/drivers.h"
#include "core/annual/width_search.h"
#include "core/base/parallel.h"
#include "core/stats/summary.h"
#include "tests/core/annual/regions.h"

#include <QDir>

using namespace wb;
using namespace wb::annual;
using namespace wb::test;

namespace {

/// The example, with blanks on both sides of the last training year.
Region regionWithBlanks() {
    Region region = regionIn(simulatedRegion());
    for (const QString& name : plantedDrivers()) {
        for (const Index row : {0, 7, 20, 21, 25}) {
            valuesOfDriver(region, name)[row] = kMissing;
        }
    }
    region.target.values[9] = kMissing;
    return region;
}

Region withTarget(const std::function<double(Index)>& valueAt) {
    Region region = regionIn(simulatedRegion());
    for (Index row = 0; row < region.years(); ++row) {
        region.target.values[row] = valueAt(row);
    }
    return region;
}

} // namespace

class AnnualModelsTest : public QObject {
    Q_OBJECT

    static void eachModel() {
        QTest::addColumn<QString>("model");
        for (const Model& model : annualModels()) {
            QTest::newRow(qPrintable(model.id)) << model.id;
        }
    }

private Q_SLOTS:
    void rankingFindsThePlantedDrivers() {
        const Region region = regionIn(simulatedRegion());
        QCOMPARE(region.years(), 37);
        QCOMPARE(region.drivers.size(), 33);
        QCOMPARE(region.test.begin, 21);
        const Importance importance = rankDrivers(region, {});
        for (const auto measure : {ImportanceMeasure::Permutation, ImportanceMeasure::Impurity}) {
            const QStringList first = selectedVariables(importance, {measure}).first(3);
            QVERIFY2(std::ranges::is_permutation(first, plantedDrivers()), qPrintable(first.join(", ")));
        }
        QVERIFY(hasWarning(importance.warnings, "rescaled-target"));
        QVERIFY(std::ranges::any_of(importance.nearDuplicates, [](const QStringList& names) {
            return names.contains("Population (thousand)") && names.contains("Households (thousand)");
        }));
    }

    void nothingLaterReachesAForecast_data() { eachModel(); }
    void nothingLaterReachesAForecast() {
        QFETCH(QString, model);
        Region region = regionWithBlanks();
        const Trial before = testModel(region, quickOptions(model)).trial;
        for (Index row = region.test.begin; row < region.years(); ++row) {
            region.target.values[row] = row % 3 == 0 ? kMissing : -5.0 * static_cast<double>(row);
            valuesOfDriver(region, "Grid CO2 (kt)")[row] = 1; // The target rescaled.
        }
        const Trial otherTargets = testModel(region, quickOptions(model)).trial;
        QCOMPARE(encode(otherTargets.band), encode(before.band));
        QCOMPARE(otherTargets.inputs, before.inputs);

        for (Yearly& driver : region.drivers) {
            std::fill(driver.values.begin() + 22, driver.values.end(), 3);
        }
        const Band after = testModel(region, quickOptions(model)).trial.band;
        QVERIFY(after.forecast[0] == before.band.forecast[0] && after.upper[0] == before.band.upper[0]);
        QCOMPARE(after.forecast == before.band.forecast, annualModel(model).reads == Model::Reads::Nothing);
    }

    void oddTablesGiveFiniteOrderedForecasts_data() { eachModel(); }
    void oddTablesGiveFiniteOrderedForecasts() {
        QFETCH(QString, model);
        std::vector regions{withTarget([](Index) { return 0; }),
                            withTarget([](Index row) { return 10.0 - row; }),
                            withTarget([](Index row) {
                                return row % 2 == 1 ? 50.0 + row : row == 0 ? 1 : kMissing;
                            }),
                            regionIn(simulatedRegion(), {.trainUntil = 1995}),
                            regionIn(simulatedRegion()),
                            regionIn(simulatedRegion())};
        regions[4].drivers.clear();
        regions[5].drivers = {
            {"constant", Series(37, 4)}, {"empty", Series(37, kMissing)}, regions[0].drivers[5]};
        regions[5].drivers[2].values[25] = -1e30;
        regions[5].drivers[2].values[27] = 1e30;
        AnnualOptions options = quickOptions(model);
        options.selection.keep = {"constant", "empty"};
        for (const Region& region : regions) {
            const Band band = testModel(region, options).trial.band;
            QCOMPARE(std::ssize(band.forecast), region.test.size());
            for (std::size_t year = 0; year < band.forecast.size(); ++year) {
                QVERIFY(std::isfinite(band.upper[year] - band.lower[year]));
                QVERIFY(band.lower[year] <= band.forecast[year] && band.forecast[year] <= band.upper[year]);
            }
        }
    }

    void theDefaultContinuesALineAndAConstant() {
        for (const double slope : {0.0, 7.0, -2.0}) {
            const Region region =
                withTarget([&](Index row) { return 100 + slope * static_cast<double>(row); });
            const Score score = testModel(region, quickOptions()).trial.score;
            WB_COMPARE_NEAR(score.errors.mape, 0, 1e-4);
            QCOMPARE(score.coverage, 1);
        }
    }

    void everyDisguiseOfTheTargetIsSetAside() {
        Region region = regionIn(simulatedRegion());
        Yearly shifted{"shifted", region.target.values};
        Yearly rate{"its growth", Series(37, kMissing), true};
        for (Index row = 1; row < 37; ++row) {
            shifted.values[row] = row % 5 == 0 ? kMissing : 9000 - 2 * region.target.values[row];
            rate.values[row] = 100 * (region.target.values[row] / region.target.values[row - 1] - 1);
        }
        shifted.values[0] = kMissing;
        region.drivers.insert(region.drivers.end(), {shifted, rate});
        for (const char* model : {"combined", "paper", "svr"}) {
            const QStringList inputs = testModel(region, quickOptions(model)).trial.inputs;
            QVERIFY(!inputs.contains("shifted") && !inputs.contains("its growth") &&
                    !inputs.contains("Grid CO2 (kt)"));
        }
    }

    void aTickedRescaledTargetIsNamed() {
        AnnualOptions options = quickOptions();
        options.selection.keep = {"Grid CO2 (kt)"};
        QVERIFY(hasWarning(testModel(regionIn(simulatedRegion()), options).warnings, "answer-given"));
    }

    void bothPhasesLowerTheirLoss() {
        for (const char* model : {"paper", "growth-dbn"}) {
            std::map<int, Series> losses;
            for (const DbnEpoch& epoch :
                 testModel(regionIn(simulatedRegion()), {.model = {.model = model}}).epochs) {
                losses[epoch.layer].push_back(epoch.loss);
            }
            QCOMPARE(losses.size(), 4);
            for (const auto& [layer, loss] : losses) {
                QVERIFY2(loss.back() < loss.front(), qPrintable(QString::number(layer)));
            }
        }
    }

    void aSteadyIntensityFollowsTheActivity() {
        Region region = withTarget([](Index row) { return 100 * std::pow(1.05, row); });
        region.drivers = {{"GDP growth", Series(37, 2), true}};
        std::fill_n(region.drivers[0].values.begin(), 21, 5);
        region.drivers[0].values[0] = 4; // Growth into the first year counts for nothing.
        region.activity = "GDP growth";
        const Series forecast = testModel(region, quickOptions("intensity")).trial.band.forecast;
        WB_COMPARE_NEAR(forecast.back(), region.target.values[20] * std::pow(1.02, 16), 1e-6);

        AnnualOptions dropped = quickOptions();
        dropped.selection.drop = {"GDP growth"};
        const Tested without = testModel(region, dropped);
        QVERIFY(without.trial.inputs.isEmpty() && without.shares.front().weight == 0);
    }

    void ticksChooseTheInputs() {
        AnnualOptions options = quickOptions("elasticities");
        options.selection = {.cutOff = 1000, .keep = plantedDrivers()};
        const Trial trial = testModel(regionIn(simulatedRegion()), options).trial;
        QVERIFY(std::ranges::is_permutation(trial.inputs, plantedDrivers()));
        QVERIFY(trial.score.errors.mape < 4);
    }

    void rollingOriginsAreSeparateTests() {
        Region region = regionWithBlanks();
        const Comparison comparison = compareModels(region, quickOptions(), {.origins = 2, .horizon = 1});
        QCOMPARE(comparison.origins, (std::vector{2008, 2009}));
        QCOMPARE(encode(comparison.contenders[0].fixed), encode(testModel(region, quickOptions()).trial));
        Series errors;
        for (const Index origin : {21, 22}) {
            region.test = {origin, origin + 1};
            errors.push_back(testModel(region, quickOptions()).trial.score.errors.mae);
        }
        WB_COMPARE_NEAR(comparison.contenders[0].rolling.errors.mae, mean(errors), 1e-9);
    }

    void theSearchSeesNoTestYear() {
        Region region = regionWithBlanks();
        const SearchOptions small{.layers = 2, .widest = 4, .runs = 3};
        const WidthSearch search = searchWidths(region, quickOptions("paper"), small);
        QCOMPARE(search.firstHeldOut, 2004);
        QCOMPARE(search.lastHeldOut, 2008);
        for (int layer = 0; layer < 2; ++layer) {
            QCOMPARE(search.errors[layer].size(), 4);
            QCOMPARE(search.errors[layer][search.widths[layer] - 1], std::ranges::min(search.errors[layer]));
        }
        std::fill(region.target.values.begin() + 21, region.target.values.end(), 1);
        for (Yearly& driver : region.drivers) {
            std::fill(driver.values.begin() + 21, driver.values.end(), 1);
        }
        QCOMPARE(encode(searchWidths(region, quickOptions("paper"), small)), encode(search));
    }

    void threadsChangeNothing() {
        const Region region = regionWithBlanks();
        const auto withThreads = [&](int count) {
            setThreadCount(count);
            const QCborArray results{encode(compareModels(region, quickOptions(), {.origins = 1})),
                                     encode(searchWidths(region, quickOptions(), {.widest = 3, .runs = 4}))};
            setThreadCount(0);
            return results;
        };
        QCOMPARE(withThreads(1), withThreads(3));
    }

    void theDefaultBeatsDriftOnSimulatedRegions() {
        Series own;
        Series drift;
        Series coverage;
        for (int seed = 201; seed <= 212; ++seed) {
            const Tested tested = testModel(regionIn(simulatedRegion(seed)), quickOptions());
            own.push_back(tested.trial.score.errors.mape);
            drift.push_back(tested.drift.score.errors.mape);
            coverage.push_back(tested.trial.score.coverage);
        }
        QVERIFY(mean(own) < 0.8 * mean(drift));
        QVERIFY(mean(coverage) > 0.8);
    }

    void theDefaultBeatsDriftOnRealRegions() {
        WB_NEEDS_SHARED();
        Series own;
        Series drift;
        Series coverage;
        for (const QFileInfo& file : QDir(sharedPath("data/annual")).entryInfoList({"*_*.csv"})) {
            const int first = file.baseName().right(9).left(4).toInt();
            const Tested tested = testModel(
                regionIn(readFile(file.filePath()), {.trainUntil = first + 20, .testUntil = first + 36}), {});
            own.push_back(tested.trial.score.errors.mape);
            drift.push_back(tested.drift.score.errors.mape);
            coverage.push_back(tested.trial.score.coverage);
        }
        QCOMPARE(own.size(), 6);
        WB_COMPARE_NEAR(mean(drift), 13.6, 0.05);
        QVERIFY2(mean(own) <= 11, qPrintable(QString::number(mean(own))));
        QVERIFY(mean(coverage) > 0.75);
    }
};

WB_TEST(AnnualModelsTest)
#include "annual_models_test.moc"
