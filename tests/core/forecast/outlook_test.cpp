#include "tests/core/forecast/fixtures.h"

using namespace wb;

class OutlookTest : public QObject {
    Q_OBJECT

    /// Ends at 23:00. Its cooling is 100 kW plus 20 kW a degree.
    const Table table_ = test::rhythmicTable(Index{24} * 80);
    Fitted fitted_;

    static ForecastOptions dayAhead(bool futureWeather) {
        ForecastOptions options = test::quickOptions("ridge");
        options.training.horizon = 24;
        options.training.futureWeather = futureWeather;
        options.learner.penalty = 1e-3;
        return options;
    }

    Series outlookOf(const WeatherForecast& given) const {
        const Index origin = table_.rows() - 1;
        return outlookFrom(given, fitted_, table_, origin, History(fitted_, table_).at(origin));
    }

private Q_SLOTS:
    void initTestCase() { fitted_ = fit(table_, dayAhead(true)).fitted; }

    void observedWeatherHelpsAndIsDeclared() {
        const Evaluation with = evaluate(fitted_, table_);
        const Evaluation without = test::trainAndTest(table_, dayAhead(false));
        QCOMPARE_LT(with.scores[1].model.mae, 0.5 * without.scores[1].model.mae);
        QCOMPARE(with.warnings.front().code, "observed-weather");
        QVERIFY(!without.observedWeather);
    }

    void highAndLowFollowTheUsualDay() {
        const WeatherForecast given{.typed = {.high = 29, .low = 15}};
        const Series outlook = outlookOf(given);
        QCOMPARE(std::ranges::max(outlook), 29.0);
        QCOMPARE(std::ranges::min(outlook), 15.0);
        WB_COMPARE_NEAR(std::ranges::max_element(outlook) - outlook.begin(), 6, 1);
        const NextForecast next = forecastNext(fitted_, table_, given);
        QVERIFY(next.warnings.empty());
        WB_COMPARE_NEAR(std::ranges::max(next.forecast.loads[1].value), 100 + 20 * 29, 25);
        WB_VERIFY_CONTAINS(test::errorOf([&] { outlookOf({.typed = {.high = 29}}); }), "--low");
    }

    void fahrenheitForCelsiusIsQueried() {
        QCOMPARE(forecastNext(fitted_, table_, {.typed = {.high = 84, .low = 59}}).warnings.at(0).code,
                 "odd-weather-forecast");
    }

    void aFileIsConvertedAndInterpolated() {
        const Series outlook = outlookOf(
            {{{"f.csv",
               "time,Temperature (F)\n2021-03-22 00:00,50\n2021-03-22 03:00,77\n2021-03-22 06:00,77\n"}}});
        WB_COMPARE_NEAR(outlook[0], 10, 1e-9);
        WB_COMPARE_NEAR(outlook[1], 15, 1e-9);
        QVERIFY(isMissing(outlook[7]));
    }

    void withoutAForecastItRunsAndSaysSo() {
        const NextForecast next = forecastNext(fitted_, table_);
        QCOMPARE(next.warnings.front().code, "no-weather-forecast");
        WB_COMPARE_NEAR(next.forecast.loads[1].value[12], table_.columns[1].values.end()[-12], 30);
    }
};

WB_TEST(OutlookTest)
#include "outlook_test.moc"
