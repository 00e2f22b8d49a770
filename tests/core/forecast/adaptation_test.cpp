#include "core/forecast/model_file.h"
#include "core/stats/metrics.h"
#include "tests/core/forecast/fixtures.h"

using namespace wb;

class AdaptationTest : public QObject {
    Q_OBJECT

    static constexpr Index kWeek = 168;
    static constexpr Index kTestFrom = 6 * kWeek;

    Table table_ = test::rhythmicTable(kTestFrom + 4 * kWeek);
    Fitted auto_;

    Fitted trained(const QString& model, int horizon = 1) const {
        ForecastOptions options = test::quickOptions(model);
        options.split.testFrom = Clock().display(table_.time[kTestFrom]);
        options.training.horizon = horizon;
        return fit(table_, options).fitted;
    }

    static double errorInLastDays(const Fitted& fitted, const Table& table) {
        const LoadForecast power = evaluate(fitted, table).test.loads[0];
        return errorsOf(std::span(power.actual).last(96), std::span(power.value).last(96)).mae;
    }

private Q_SLOTS:
    void initTestCase() {
        // Only in the test part does power follow the temperature, an hour late.
        const Series& outside = table_.columns[2].values;
        for (Index row = kTestFrom; row < table_.rows(); ++row) {
            table_.columns[0].values[row] += 80 * (outside[row - 1] - 20);
        }
        auto_ = trained("auto");
    }

    void autoLearnsWhatChangedAfterTraining() {
        QCOMPARE_LT(errorInLastDays(auto_, table_), 0.7 * errorInLastDays(trained("ridge"), table_));
    }

    void aWildReadingThatIsKeptDoesNotSpoilLaterDays() {
        Fitted uncleaned = auto_;
        uncleaned.cleaning.method = CleanMethod::None;
        Table spoilt = table_;
        spoilt.columns[0].values[table_.rows() - 2 * kWeek] *= 1.5;
        QCOMPARE_LT(errorInLastDays(uncleaned, spoilt), 1.3 * errorInLastDays(uncleaned, table_));
    }

    void aSavedModelForecastsFromSevenWeeksAsItDidInTheTest() {
        const Fitted fitted = trained("auto", 12);
        const Forecast test = evaluate(fitted, table_).test;
        const Fitted loaded = loadModel({"m", saveModel(fitted)});
        for (const Index origin : {9 * kWeek - 1, 9 * kWeek, 9 * kWeek + 13}) {
            const Forecast next =
                forecastNext(loaded, table_.slice({origin - 7 * kWeek, origin + 1})).forecast;
            for (Index lead = 0; lead < 12; ++lead) {
                WB_COMPARE_NEAR(next.loads[0].value[lead],
                                test.loads[0].value[(origin + 1 - kTestFrom) * 12 + lead], 1e-3);
            }
        }
    }
};

WB_TEST(AdaptationTest)
#include "adaptation_test.moc"
