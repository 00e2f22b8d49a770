#include "core/base/random.h"
#include "core/stats/correlate.h"
#include "tests/support/harness.h"

using namespace wb;

namespace {

double wave(Seconds time, Seconds period) {
    return std::sin(2 * std::numbers::pi * static_cast<double>(time) / static_cast<double>(period));
}

/// A load with a daily cycle, a lesser one of half a day, low weekends, a season and noise.
Table cyclingLoad(Seconds step, Index days) {
    Random random(3);
    Table table{.step = step, .columns = {{"load", "kW", Role::Load}}};
    for (Seconds time = 0; time < days * kDay; time += step) {
        table.time.push_back(time);
        table.columns[0].values.push_back(100 + 14 * wave(time, kDay) + 12 * wave(time, kDay / 2) +
                                          20 * wave(time, 365 * kDay) - (time / kDay % 7 > 4 ? 12 : 0) +
                                          2 * random.normal());
    }
    return table;
}

Table campusWithWeather() {
    Table table = cyclingLoad(kHour, 60);
    const Series load = table.columns[0].values;
    Random random(4);
    for (const char* name : {"driver", "noise", "sparse", "constant"}) {
        table.columns.push_back({name, "", Role::Weather});
    }
    for (std::size_t row = 0; row < load.size(); ++row) {
        table.columns[1].values.push_back(-load[row] + 5 * random.normal());
        table.columns[2].values.push_back(random.normal());
        table.columns[3].values.push_back(row < load.size() / 2 ? load[row] : kMissing);
        table.columns[4].values.push_back(7);
    }
    return table;
}

QStringList codesOf(const Warnings& warnings) {
    QStringList codes;
    for (const Warning& warning : warnings) {
        codes << warning.code;
    }
    return codes;
}

} // namespace

class CorrelateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void proposesThePapersInputsOnItsCampus() {
        WB_NEEDS_SHARED();
        const QStringList papers{"dry_bulb_C", "wet_bulb_C", "rel_humidity_pct", "dew_point_C",
                                 "pressure_hPa"};
        const auto file = test::readPlainCsv(test::sharedPath("data/campus/asu_2021.csv"));
        Table table{.step = kHour};
        for (const char* load : {"KW", "CHWTON", "HTmmBTU"}) {
            table.columns.push_back({load, "", Role::Load, file[load]});
        }
        for (const QString& weather : papers + QStringList{"wind_speed_ms"}) {
            table.columns.push_back({weather, "", Role::Weather, file[weather]});
        }
        const CorrelateResult result = correlate(table, {});
        QCOMPARE(result.weather, papers);
        QCOMPARE(result.window, 24);
    }

    void proposesWeatherThatFollowsALoadAndIsPresent() {
        const CorrelateResult result = correlate(campusWithWeather(), {});
        QCOMPARE(result.weather, QStringList{"driver"});
        QCOMPARE(codesOf(result.warnings), QStringList{"no-variation"});
        QCOMPARE(encode(decoded<CorrelateResult>(encode(result))), encode(result));
    }

    void proposesATemperatureThatBothHeatsAndCools() {
        Random random(5);
        Table table{.step = kDay, .columns = {{"load", "", Role::Load}, {"temperature", "", Role::Weather}}};
        for (int day = 0; day < 700; ++day) {
            table.columns[1].values.push_back(random.uniform(5, 30));
            table.columns[0].values.push_back(std::abs(table.columns[1].values.back() - 17.5) +
                                              random.normal());
        }
        const CorrelateResult result = correlate(table, {});
        QVERIFY(std::abs(result.spearman[0][1]) < 0.15);
        QCOMPARE(result.weather, QStringList{"temperature"});
    }

    void proposesTemperatureThatATimetableHides() {
        WB_NEEDS_SHARED();
        const auto file = test::readPlainCsv(test::sharedPath("data/loads/vic_electricity.csv"));
        const Table table{.step = 30 * kMinute,
                          .columns = {{"demand", "", Role::Load, file["Demand"]},
                                      {"air", "", Role::Weather, file["Temperature"]}}};
        const WeatherEvidence evidence = correlate(table, {}).evidence.at(0);
        QVERIFY(evidence.proposed && evidence.aspect == WeatherAspect::Extremes);
        WB_COMPARE_NEAR(evidence.strength, 0.52, 0.005); // By pandas.
    }

    void theUsersChoiceWins() {
        const Table table = campusWithWeather();
        const CorrelateResult chosen = correlate(table, {.weather = {"noise", "sparse"}, .window = 5});
        QCOMPARE(chosen.weather, QStringList({"noise", "sparse"}));
        QCOMPARE(chosen.window, 5);
        QCOMPARE(chosen.proposedWeather(), QStringList{"driver"});
        QVERIFY(codesOf(chosen.warnings).contains("sparse-weather"));
        QCOMPARE(correlate(table, {.noWeather = true}).weather, QStringList());
        WB_VERIFY_CONTAINS(test::errorOf([&] { correlate(table, {.weather = {"load"}}); }), "driver, noise");
    }

    void proposesOnePeriod_data() {
        QTest::addColumn<int>("minutes");
        QTest::addColumn<int>("days");
        QTest::addColumn<int>("period");
        QTest::addColumn<int>("window");
        QTest::newRow("5 minutes") << 5 << 60 << 288 << 96;
        QTest::newRow("15 minutes") << 15 << 60 << 96 << 96;
        QTest::newRow("30 minutes") << 30 << 365 << 48 << 48;
        QTest::newRow("hourly") << 60 << 365 << 24 << 24;
        QTest::newRow("daily") << 1440 << 730 << 7 << 7;
        QTest::newRow("four days") << 60 << 4 << 24 << 12;
    }

    void proposesOnePeriod() {
        QFETCH(int, minutes);
        QFETCH(int, days);
        const CorrelateResult result = correlate(cyclingLoad(minutes * kMinute, days), {});
        QTEST(result.period, "period");
        QTEST(result.window, "window");
    }

    void proposesAWindowThatFitsBetweenGaps() {
        Table table = cyclingLoad(kHour, 200);
        for (Index row = 0; row < table.rows(); ++row) {
            table.columns[0].values[row] *= row % 24 < 12 ? 1 : kMissing;
        }
        QCOMPARE(correlate(table, {}).window, 8);
    }

    void noiseHasNoPeriod() {
        Table table = cyclingLoad(kHour, 100);
        Random random(6);
        std::ranges::generate(table.columns[0].values, [&] { return random.normal(); });
        const CorrelateResult result = correlate(table, {});
        QCOMPARE(result.period, 0);
        QCOMPARE(result.window, 24);
    }

    void degenerateLoadsGetAWarning() {
        for (const Series& values : {Series(), Series{1}, Series(500, 0.0), Series(500, kMissing)}) {
            const CorrelateResult result =
                correlate({.step = kHour, .columns = {{"load", "", Role::Load, values}}}, {});
            QCOMPARE(codesOf(result.warnings), QStringList{"no-variation"});
            QVERIFY(result.window >= 2 && result.window <= 24);
        }
    }

    void cancels() {
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, correlate(campusWithWeather(), {}, {.cancel = stop.get_token()}));
    }

    void nothingDependsOnTheUnit() {
        const CorrelateResult plain = correlate(campusWithWeather(), {});
        for (const double unit : {1000.0, 0.001}) {
            Table table = campusWithWeather();
            std::ranges::for_each(table.columns[0].values, [unit](double& value) { value *= unit; });
            const CorrelateResult result = correlate(table, {});
            QCOMPARE(encode(result.spearman), encode(plain.spearman));
            QCOMPARE(result.weather, plain.weather);
            QCOMPARE(result.window, plain.window);
            for (std::size_t lag = 0; lag < plain.acf[0].values.size(); ++lag) {
                WB_COMPARE_NEAR(result.acf[0].values[lag], plain.acf[0].values[lag], 1e-10);
            }
        }
    }

    void aSavedResultNeedsItsWholeMatrix() {
        auto result = decoded<CorrelateResult>(encode(correlate(campusWithWeather(), {})));
        result.spearman[1].pop_back();
        QVERIFY(!result.isSound());
    }
};

WB_TEST(CorrelateTest)
#include "correlate_test.moc"
