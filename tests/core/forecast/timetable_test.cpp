#include "core/forecast/model_file.h"
#include "core/io/import.h"
#include "core/stats/summary.h"
#include "tests/core/forecast/fixtures.h"

using namespace wb;

class TimetableTest : public QObject {
    Q_OBJECT

    static constexpr double kNoise = 5;
    /// What a forecast that knew all but the noise would score.
    static constexpr double kBestMae = 0.8 * kNoise;

    /// An office that works from 8 to 18 by the clock of `zone`, up to the local time `until`.
    static Table office(const QString& zone, const QString& until, Index rows, Seconds step = kHour) {
        const Clock clock(zone);
        Table table{.step = step, .zone = zone, .columns = {{"power", "kW", Role::Load}}};
        Random random(3);
        for (Index row = 1; row <= rows; ++row) {
            table.time.push_back(clock.parse(until).value() - (rows - row) * step);
            const LocalTime time = clock.local(table.time.back());
            const Seconds hour = step < kDay ? time.secondOfDay / kHour : 8 + time.weekday;
            const bool works = time.weekday <= 5 && hour >= 8 && hour < 18;
            table.columns[0].values.push_back((works ? 300 + 15 * static_cast<double>(hour) : 200) +
                                              kNoise * random.normal());
        }
        return table;
    }

    static Table without(Table table, const std::function<bool(const LocalTime&)>& isClosed) {
        for (Index row = 0; row < table.rows(); ++row) {
            if (isClosed(Clock(table.zone).local(table.time[row]))) {
                table.columns[0].values[row] = kMissing;
            }
        }
        return table;
    }

    static ForecastOptions ridge(int horizon = 1) {
        ForecastOptions options = test::quickOptions("ridge");
        options.training.vmd = false;
        options.training.horizon = horizon;
        options.training.mostSamples = horizon > 1 ? 500 : 2000;
        return options;
    }

    /// The table as a file that shows the clock of `zone`, with `suffix` after each time.
    static Table throughFile(const Table& table, const QString& zone, const QString& suffix,
                             const QString& chosenZone = {}) {
        QString text = "time,power (kW)\n";
        for (Index row = 0; row < table.rows(); ++row) {
            text += QString("%1%2,%3\n")
                        .arg(Clock(zone).display(table.time[row]), suffix)
                        .arg(table.columns[0].values[row]);
        }
        return importTable({{"office.csv", text.toUtf8()}}, {.first = {.timezone = chosenZone}}).table;
    }

private Q_SLOTS:
    void validationReachesBackOverAnOutage() {
        for (const auto& [reading, firstRow] : {std::pair{kMissing, 1400}, {250.0, 1401}, {0.0, 1600}}) {
            Table table = office("UTC", "2021-06-30 23:00", 2000);
            std::fill_n(table.columns[0].values.begin() + 1600, 200, reading);
            QCOMPARE(splitOf(table, {}).validation.begin, firstRow);
            QCOMPARE(splitOf(table, {}).test.begin, 1800);
            QVERIFY(fit(table, ridge(), {}).validationSamples > 100);
        }
    }

    void aChangeOfTheClockCostsNoAccuracy_data() {
        QTest::addColumn<QString>("until");
        QTest::addColumn<int>("horizon");
        QTest::newRow("spring") << "2023-03-19 23:00" << 1;
        QTest::newRow("autumn") << "2023-11-12 23:00" << 1;
        QTest::newRow("spring, a day ahead") << "2023-03-19 23:00" << 24;
    }

    void aChangeOfTheClockCostsNoAccuracy() {
        QFETCH(QString, until);
        QFETCH(int, horizon);
        const LoadScore score =
            test::trainAndTest(office("America/Chicago", until, 2000), ridge(horizon)).scores[0];
        QCOMPARE_LT(score.model.mae, 1.5 * kBestMae);
        WB_COMPARE_NEAR(score.coverage, 0.9, 0.08);
    }

    void aLoadThatIgnoresTheChangeIsSoonKnownForIt() {
        Table table = test::rhythmicTable(2000);
        table.columns.resize(1);
        table.zone = "UTC-06:00";
        const double unchanged = test::trainAndTest(table, ridge()).scores[0].model.mae;
        table.zone = "America/Chicago"; // Its clock changes at row 1736, and the test starts at 1800.
        QCOMPARE_LT(test::trainAndTest(table, ridge()).scores[0].model.mae, 1.1 * unchanged);
    }

    void theBandWidensWhereClockAndSunDisagree() {
        const Table table = office("America/Chicago", "2023-04-16 23:00", 2800);
        const Fitted fitted = fit(table, ridge()).fitted;
        const auto widthAfter = [&](const QString& origin) {
            const Seconds time = Clock(table.zone).parse(origin).value();
            const Index rows = std::ranges::upper_bound(table.time, time) - table.time.begin();
            const LoadForecast next = forecastNext(fitted, table.slice({0, rows})).forecast.loads[0];
            return next.upper[0] - next.lower[0];
        };
        // The clock changes on 12 March, and the office opens at 8.
        const double usual = widthAfter("2023-03-06 07:00");
        QCOMPARE_GT(widthAfter("2023-03-13 07:00"), 3 * usual);
        QCOMPARE_LT(widthAfter("2023-03-13 02:00"), 1.5 * usual);
        QCOMPARE_LT(widthAfter("2023-04-10 07:00"), 1.5 * usual);
    }

    void seasonalNaiveRepeatsTheSameHour() {
        const Table table = office("America/Chicago", "2023-03-12 00:00", 600);
        ForecastOptions options = test::quickOptions("seasonal-naive");
        options.training.horizon = 24;
        const Series next = forecastNext(fit(table, options).fitted, table).forecast.loads[0].value;
        const Series& read = table.columns[0].values;
        // 01:00, 03:00 and the next 01:00.
        QCOMPARE(next[0], read.end()[-24]);
        QCOMPARE(next[1], read.end()[-22]);
        QCOMPARE(next[23], read.end()[-24]);
    }

    void aFileOnAnotherClockIsPlacedOrRefused() {
        const QString site = "America/Chicago";
        const Table readings = office(site, "2023-04-05 07:00", 1200);
        const Table local = throughFile(readings, site, "");
        QCOMPARE(local.zoneSource, ZoneSource::Guessed);
        const Fitted fitted = loadModel({"m", saveModel(fit(local, ridge()).fitted)});
        const auto nextFrom = [&](const Table& table) { return forecastNext(fitted, table); };
        const double right = nextFrom(local).forecast.loads[0].value[0];
        WB_COMPARE_NEAR(right, 420, 3 * kNoise);

        WB_VERIFY_CONTAINS(test::errorOf([&] { nextFrom(throughFile(readings, "UTC", "Z")); }), "are in UTC");
        const Table placed = throughFile(readings, "UTC", "Z", site);
        QCOMPARE(nextFrom(placed).forecast.loads[0].value[0], right);
        QVERIFY(nextFrom(placed).warnings.empty());
        QCOMPARE(evaluate(fitted, placed).scores[0].model.count, 120);
        QCOMPARE(nextFrom(throughFile(readings, "UTC-05:00", "-05:00")).warnings.at(0).code,
                 "model-zone-assumed");

        const Fitted zoned = fit(placed, ridge()).fitted;
        QCOMPARE(forecastNext(zoned, local).forecast.loads[0].value[0], right);
        QCOMPARE(forecastNext(zoned, throughFile(readings, "UTC", "Z")).forecast.loads[0].value[0], right);
        const Fitted inUtc = fit(throughFile(readings, "UTC", "Z"), ridge()).fitted;
        WB_VERIFY_CONTAINS(test::errorOf([&] { forecastNext(inUtc, local); }), "trained on times in UTC");
    }

    void weekdaysAloneAreForecastAsWell() {
        const Table table = without(office({}, "2023-06-30", 1500, kDay),
                                    [](const LocalTime& time) { return time.weekday > 5; });
        const Fitted fitted = fit(table, ridge()).fitted;
        const LoadScore score = evaluate(fitted, table).scores[0];
        QCOMPARE_LT(score.model.mae, 1.5 * kBestMae);
        WB_COMPARE_NEAR(score.coverage, 0.9, 0.1);
        QCOMPARE(score.scored, 1.0);
        const NextForecast next = forecastNext(fitted, table);
        QCOMPARE(Clock().display(next.forecast.timeAt(0)), "2023-07-03 00:00");
        WB_COMPARE_NEAR(next.forecast.loads[0].value[0], 435, 2 * kNoise);
        QVERIFY(next.warnings.empty());
    }

    void daytimeAloneIsForecastAsWell_data() {
        QTest::addColumn<int>("opens");
        QTest::addColumn<int>("closes");
        QTest::addColumn<int>("horizon");
        QTest::newRow("a long night") << 8 << 18 << 1;
        QTest::newRow("a night short enough to fill") << 8 << 27 << 1;
        QTest::newRow("a day ahead") << 8 << 18 << 24;
    }

    void daytimeAloneIsForecastAsWell() {
        QFETCH(int, opens);
        QFETCH(int, closes);
        QFETCH(int, horizon);
        const auto isClosed = [&](const LocalTime& time) {
            return (time.secondOfDay / kHour + 24 - opens) % 24 >= closes - opens;
        };
        const Table table = without(office({}, "2023-06-29 07:00", 3000), isClosed);
        const Fitted fitted = fit(table, ridge(horizon)).fitted;
        const LoadScore score = evaluate(fitted, table).scores[0];
        QCOMPARE_LT(score.model.mae, 1.6 * kBestMae);
        WB_COMPARE_NEAR(score.coverage, 0.9, 0.1);
        const Forecast next = forecastNext(fitted, table).forecast;
        QCOMPARE(Clock().display(next.timeAt(0)), "2023-06-29 08:00");
        QCOMPARE(countPresent(next.loads[0].value), std::min(horizon, closes - opens));
    }

    void closedStepsLetNothingLaterIn() {
        Table table = without(office({}, "2023-06-29 17:00", 1500), [](const LocalTime& time) {
            return time.weekday > 5 || time.secondOfDay < 8 * kHour;
        });
        const Fitted fitted = fit(table, ridge(24)).fitted;
        const Series before = evaluate(fitted, table).test.loads[0].value;
        std::fill(table.columns[0].values.end() - 100, table.columns[0].values.end(), 250);
        const Series after = evaluate(fitted, table).test.loads[0].value;
        QVERIFY(encode(Series(before.begin(), before.begin() + 51 * 24)) ==
                encode(Series(after.begin(), after.begin() + 51 * 24)));
    }

    void gapsByChanceCloseNoStep() {
        Random random(5);
        Table table =
            without(office({}, "2023-06-29", 700), [&](const LocalTime&) { return random.normal() > 0; });
        QVERIFY(closedStepsOf(table, table.columns[0].values).empty());
        table = without(office({}, "2023-06-29", 900),
                        [](const LocalTime& time) { return time.month == 6 && time.dayOfMonth < 18; });
        QVERIFY(closedStepsOf(table, table.columns[0].values).empty());
    }

    void aTableWithoutAStepIsToldWhy() {
        const auto errorFor = [](const QByteArray& text, const QString& step = {}) {
            return test::errorOf(
                [&] { requireLoadTable(importTable({{"f", text}}, {.first = {.step = step}}).table); });
        };
        WB_VERIFY_CONTAINS(errorFor("time,kW\n2024-01-01 10:00,5\n"), "only one row");
        WB_VERIFY_CONTAINS(errorFor("month,kWh\n2024-01,5\n2024-02,6\n2024-03,4\n2024-04,5\n"),
                           "31 days apart");
        WB_VERIFY_CONTAINS(errorFor("year,kWh\n2020,5\n2021,6\n2022,4\n"), "Annual consumption");
        WB_VERIFY_CONTAINS(errorFor("time,kW\n2024-01-01 10:00,5\n2024-01-01 11:00,6\n", "none"), "--step");
    }
};

WB_TEST(TimetableTest)
#include "timetable_test.moc"
