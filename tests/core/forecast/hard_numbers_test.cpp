#include "tests/core/forecast/fixtures.h"

#include <ranges>

using namespace wb;

class HardNumbersTest : public QObject {
    Q_OBJECT

    static Table converted(Table table, Index column, double factor, double offset = 0) {
        for (double& value : table.columns[column].values) {
            value = factor * value + offset;
        }
        return table;
    }

    /// Each step multiplies the weights by -9.
    static ForecastOptions exploding(int patience, int batchSize) {
        ForecastOptions options = test::quickOptions("lstm", 400);
        options.inputs.window = 4;
        options.training.vmd = false;
        options.training.learningRate = 1;
        options.training.weightDecay = 10;
        options.training.patience = patience;
        options.training.batchSize = batchSize;
        return options;
    }

private Q_SLOTS:
    void everyModelForecastsAwkwardLoads_data() { test::addModelRows(); }
    void everyModelForecastsAwkwardLoads() {
        QFETCH(QString, model);
        Table table = test::rhythmicTable(96);
        table.columns.pop_back();
        table.columns.push_back({"constant", "kW", Role::Load, Series(96, 500.0)});
        table.columns.push_back({"zero", "kW", Role::Load, Series(96, 0.0)});
        table = converted(converted(table, 0, -1e12), 1, 1e-12);
        ForecastOptions options = test::quickOptions(model);
        options.cleaning.method = CleanMethod::None;
        options.inputs.window = 4;
        options.training.refit = false;

        const auto trained = decoded<Trained>(encode(fitAndUpdate(table, options)));
        const auto evaluation =
            decoded<Evaluation>(encode(evaluateAndForecast(trained.fitted, trained.latest(), table, {})));
        for (const auto& [load, size] : std::views::zip(evaluation.test.loads, Series{1e15, 1e-9, 500, 1})) {
            QCOMPARE(load.value.size(), 9U);
            for (const auto& [value, actual] : std::views::zip(load.value, load.actual)) {
                WB_COMPARE_NEAR(value, actual, 10 * size);
            }
        }
        QVERIFY(std::ranges::none_of(evaluation.scores, isMissing, &LoadScore::coverage));
    }

    void loadsBeyondSinglePrecisionAreNamed() {
        ForecastOptions options = test::quickOptions("ridge");
        options.cleaning.method = CleanMethod::None;
        for (const double factor : {1e30, 1e300, 1e-60}) {
            WB_VERIFY_CONTAINS(
                test::errorOf([&] { fit(converted(test::rhythmicTable(96), 1, factor), options); }),
                "too large or too small");
        }
    }

    void forecastsFollowTheLoadsUnitAndNotTheTemperatures_data() {
        QTest::addColumn<QString>("model");
        for (const char* model : {"seasonal-naive", "ridge", "xgboost", "rf", "svr", "anchored"}) {
            QTest::newRow(model) << model;
        }
    }

    void forecastsFollowTheLoadsUnitAndNotTheTemperatures() {
        QFETCH(QString, model);
        const Table table = test::rhythmicTable(240);
        ForecastOptions options = test::quickOptions(model);
        options.inputs.weather = QStringList{"outside"};
        options.training.refit = false;
        const auto compare = [&, usual = test::trainAndTest(table, options).test.loads[1]](const Table& other,
                                                                                           double factor) {
            const LoadForecast load = test::trainAndTest(other, options).test.loads[1];
            for (const auto series : {&LoadForecast::value, &LoadForecast::upper}) {
                QCOMPARE((load.*series).size(), 24U);
                for (const auto& [value, expected] : std::views::zip(load.*series, usual.*series)) {
                    WB_COMPARE_NEAR(value / factor, expected, 1e-4 * expected);
                }
            }
        };
        compare(converted(table, 1, 1000), 1000);
        compare(converted(table, 1, 0.001), 0.001);
        Table fahrenheit = converted(table, 2, 1.8, 32);
        fahrenheit.columns[2].unit = "°F";
        compare(fahrenheit, 1);
    }

    void aDivergingRunKeepsItsBestEpoch_data() {
        QTest::addColumn<int>("patience");
        QTest::newRow("until it overflows") << 0;
        QTest::newRow("stopped early") << 1;
    }

    void aDivergingRunKeepsItsBestEpoch() {
        QFETCH(int, patience);
        const Table table = test::rhythmicTable(400);
        ForecastOptions options = exploding(patience, 4096);
        const Trained trained = fitAndUpdate(table, options);
        QCOMPARE(trained.warnings.size(), 1U);
        QCOMPARE(trained.warnings[0].code, "diverged");
        for (const EpochLoss& epoch : trained.summary.epochs) {
            QVERIFY(std::isfinite(epoch.training[0] + epoch.validation[0]));
        }
        options.training.refit = false;
        QVERIFY(trained.latest().members[0].states == fit(table, options).fitted.members[0].states);
    }

    void aRunWithoutAFiniteEpochIsNamed() {
        WB_VERIFY_CONTAINS(test::errorOf([] { fit(test::rhythmicTable(400), exploding(0, 1)); }),
                           "--learning-rate");
    }
};

WB_TEST(HardNumbersTest)
#include "hard_numbers_test.moc"
