#include "core/annual/backtest.h"
#include "core/annual/derived.h"
#include "core/annual/scenarios.h"
#include "core/annual/width_search.h"
#include "core/base/random.h"
#include "tests/core/annual/regions.h"

using namespace wb;
using namespace wb::annual;
using namespace wb::test;

namespace {

/// 24 years of a consumption that follows GDP, written in various ways.
struct Economy {
    QString header = "Electricity,Real GDP,Population,Price";
    double targetUnit = 1;
    double driverUnit = 1;
    double growthUnit = 0; ///< If set, GDP is given as its growth: 100 for percent.
    bool shuffled = false;

    Region region(const RegionOptions& options = {}) const {
        Random random(1);
        double use = 50;
        double output = 100;
        double people = 1000;
        std::vector<QString> lines;
        for (int year = 1990; year < 2014; ++year) {
            const double growth = random.uniform(-0.02, 0.1);
            output *= 1 + growth;
            use *= 1 + growth + 0.01 * random.normal();
            people *= 1.01 + 0.002 * random.normal();
            QString& line = lines.emplace_back(QString::number(year));
            for (const double value :
                 {use * targetUnit, growthUnit > 0 ? growth * growthUnit : output * driverUnit,
                  people * driverUnit, (10 + random.normal()) * driverUnit}) {
                line += u',' + QString::number(value, 'g', 17);
            }
        }
        if (shuffled) {
            random.shuffle(lines);
        }
        const QString text = "Year," + header + u'\n' + QStringList(lines.begin(), lines.end()).join(u'\n');
        return regionIn({"economy.csv", text.toUtf8()}, options);
    }
};

double lastForecastOf(const Region& region) {
    return testModel(region, quickOptions()).trial.band.forecast.back();
}

} // namespace

class OtherTablesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void unitsAndTheOrderOfRowsDoNotMatter() {
        QCOMPARE(encode(Economy{.shuffled = true}.region()), encode(Economy{}.region()));
        for (const char* model : {"combined", "paper", "rf", "svr"}) {
            const Trial plain = testModel(Economy{}.region(), quickOptions(model)).trial;
            for (const double unit : {1000.0, 0.001}) {
                const Economy other{.targetUnit = unit, .driverUnit = 1 / unit, .shuffled = true};
                const Trial trial = testModel(other.region(), quickOptions(model)).trial;
                QCOMPARE(trial.inputs, plain.inputs);
                // libsvm stops within a thousandth of its optimum.
                WB_COMPARE_NEAR(trial.band.forecast.back() / unit / plain.band.forecast.back(), 1.0, 1e-3);
                WB_COMPARE_NEAR(trial.band.upper.back() / unit / plain.band.upper.back(), 1.0, 1e-3);
            }
        }
    }

    void aChosenActivityServesAsWellAsANamedOne() {
        const Economy unnamed{.header = "Electricity,x1,x2,x3"};
        QVERIFY(hasWarning(unnamed.region().warnings, "no-activity"));
        QCOMPARE(lastForecastOf(unnamed.region({.activity = "x1"})), lastForecastOf(Economy{}.region()));
        QCOMPARE(lastForecastOf(unnamed.region({.activity = "x2"})),
                 lastForecastOf(Economy{}.region({.activity = "Population"})));
    }

    void aGrowthIsNeverTakenForAnAmount() {
        const auto growthCalled = [](const QString& name, double unit) {
            return Economy{.header = "Electricity," + name + ",Population,Price", .growthUnit = unit};
        };
        const double expected = lastForecastOf(growthCalled("GDP growth", 100).region());
        for (const Region& region :
             {growthCalled("Real GDP (% change)", 100).region(), growthCalled("Real GDP", 100).region(),
              growthCalled("x1", 100).region({.activity = "x1"}),
              growthCalled("x1", 1).region({.activity = "x1"})}) {
            QVERIFY(region.drivers[0].isRate);
            WB_COMPARE_NEAR(lastForecastOf(region) / expected, 1.0, 1e-5);
        }
        QVERIFY(!growthCalled("GDP growth", 100).region({.rates = {"none"}}).drivers[0].isRate);
    }

    void guessesAreSaid() {
        const auto warningsUnder = [](const QString& header) {
            return Economy{.header = header}.region().warnings;
        };
        QVERIFY(Economy{}.region().warnings.empty());
        QVERIFY(hasWarning(warningsUnder("Electricity,GDP,Population,Price"), "gdp-passed-over"));
        QVERIFY(hasWarning(warningsUnder("x0,Real GDP,Population,Price"), "target-guessed"));
    }

    void aSlipInATestYearReachesNoFutureYear() {
        Region region = Economy{}.region();
        region.target.values.back() = kMissing;
        const Outlook expected = forecastScenarios(region, quickOptions(), {});
        region.target.values.back() = 0;
        const auto outlook = decoded<Outlook>(encode(forecastScenarios(region, quickOptions(), {})));
        QCOMPARE(encode(outlook.bands), encode(expected.bands));
        QVERIFY(hasWarning(outlook.warnings, "target-slip"));
    }

    void oddSizesAreNamed() {
        WB_VERIFY_CONTAINS(errorOf([] { Economy{.targetUnit = 1e300}.region(); }), "Electricity");
        WB_VERIFY_CONTAINS(errorOf([] { Economy{.driverUnit = 1e-300}.region(); }), "Real GDP");
        QVERIFY(derivedDrivers(Economy{.driverUnit = 1e30}.region()).empty());
        QVERIFY(hasWarning(testModel(Economy{.targetUnit = 0}.region(), quickOptions()).warnings, "no-mape"));
    }

    void refusesHoursOfWorkAtOnce() {
        const Region region = Economy{}.region();
        AnnualOptions options = quickOptions();
        const SearchOptions widest{kMostLayers, kWidestLayer, 500};
        WB_VERIFY_CONTAINS(errorOf([&] { searchWidths(region, options, widest); }), "hours");
        options.layers.widths.assign(kMostLayers, kWidestLayer);
        options.dbn.networks = 100;
        WB_VERIFY_CONTAINS(errorOf([&] { testModel(region, options); }), "gigabytes");
    }

    void savedResultsAgreeWithTheirRegion() {
        auto tested = decoded<Tested>(encode(testModel(Economy{}.region(), quickOptions())));
        --tested.region.test.end;
        QVERIFY(!tested.isSound());
        QVERIFY(!Tested().isSound() && !Comparison().isSound() && !Outlook().isSound() &&
                !WidthSearch().isSound() && !YearTable().isSound());
    }
};

WB_TEST(OtherTablesTest)
#include "other_tables_test.moc"
