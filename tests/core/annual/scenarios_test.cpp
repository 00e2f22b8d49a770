#include "core/annual/assumption.h"
#include "core/annual/scenarios.h"
#include "tests/core/annual/regions.h"

using namespace wb;
using namespace wb::annual;
using namespace wb::test;

class ScenariosTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void assumptionsAreReadAsTyped_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<Series>("expected");
        QTest::newRow("growth") << "10%" << Series{110, 121, 133.1};
        QTest::newRow("spaced") << " +10 % " << Series{110, 121, 133.1};
        QTest::newRow("full width") << "−１０％" << Series{90, 81, 72.9};
        QTest::newRow("held") << "120" << Series{120, 120, 120};
        QTest::newRow("list") << "120; 125" << Series{120, 125, 125};
        QTest::newRow("commas") << "120, 125, 130, 135" << Series{120, 125, 130};
        QTest::newRow("years") << "2026: 400; 2028:100" << Series{200, 400, 200};
    }
    void assumptionsAreReadAsTyped() {
        QFETCH(QString, typed);
        QFETCH(Series, expected);
        const Series values = assumedValues(typed, Course({"gdp", {80, 90, 100}}), 2025, 3);
        for (int year = 0; year < 3; ++year) {
            WB_COMPARE_NEAR(values[year], expected[year], 1e-9);
        }
    }

    void aRateTakesPercentsAsValues() {
        QCOMPARE(assumedValues("4%; -1", Course({"growth", {5, 7, 6}, true}), 2025, 3), (Series{4, -1, -1}));
    }

    void badAssumptionsNameTheDriver() {
        for (const char* typed : {"fast", "1,200", "1 200", "2,5%", "3%; 4%", "-100%", "-3", "nan", "inf",
                                  ";", "2020: 5", "2030: 5; 2028: 6", "2030:"}) {
            WB_VERIFY_CONTAINS(
                errorOf([&] { assumedValues(typed, Course({"gdp", {80, 90, 100}}), 2025, 3); }),
                QString("\"%1\" is no scenario for gdp").arg(typed));
        }
    }

    void automaticScenariosAreOrdered() {
        const Region region = regionIn(simulatedRegion());
        const Outlook outlook = forecastScenarios(region, quickOptions(), {});
        QCOMPARE(outlook.firstYear, 2025);
        const Band& base = outlook.band(Scenario::Base);
        WB_COMPARE_NEAR(base.forecast[0] / region.target.values.back(), 1.03, 0.05);
        for (int year = 0; year < 10; ++year) {
            QVERIFY(outlook.band(Scenario::Low).forecast[year] < base.forecast[year]);
            QVERIFY(outlook.band(Scenario::High).forecast[year] > base.forecast[year]);
        }
        QVERIFY(base.upper[9] / base.lower[9] > base.upper[0] / base.lower[0]);
    }

    void aScenarioMovesTheForecastByThePlantedElasticity() {
        AnnualOptions options = quickOptions("elasticities");
        options.selection = {.cutOff = 1000, .keep = plantedDrivers()};
        ScenarioOptions scenarios;
        for (const QString& driver : plantedDrivers()) {
            std::ranges::for_each(kScenarios,
                                  [&](Scenario scenario) { scenarios.assume(scenario, driver, "2%"); });
        }
        scenarios.assume(Scenario::High, "Industrial output (index)", "5%");
        scenarios.assume(Scenario::Low, "Electricity price (index)", "5%");
        scenarios.assume(Scenario::Low, "Rainfall (mm)", "300");
        const Outlook outlook = forecastScenarios(regionIn(simulatedRegion()), options, scenarios);
        const auto elasticityIn = [&](Scenario scenario) {
            return std::log(outlook.band(scenario).forecast[9] / outlook.band(Scenario::Base).forecast[9]) /
                   (10 * std::log(1.05 / 1.02));
        };
        WB_COMPARE_NEAR(elasticityIn(Scenario::High), 0.55, 0.06);
        WB_COMPARE_NEAR(elasticityIn(Scenario::Low), -0.38, 0.06);
        QVERIFY(hasWarning(outlook.warnings, "scenario-unread"));
    }

    void rowsWithoutATargetAreTheBaseScenario() {
        Region region = regionIn(simulatedRegion());
        std::fill(region.target.values.begin() + 34, region.target.values.end(), kMissing);
        const Outlook outlook = forecastScenarios(region, quickOptions(), {.years = 5});
        QCOMPARE(outlook.firstYear, 2022);
        const DriverOutlook& driver = outlook.drivers.front();
        QCOMPARE(driver.values[1][2], valuesOfDriver(region, driver.name)[36]);
        QVERIFY(std::isfinite(driver.values[1][4]));
    }
};

WB_TEST(ScenariosTest)
#include "scenarios_test.moc"
