#include "core/stats/summary.h"
#include "tests/core/explore/tables.h"
#include "tests/support/harness.h"

using namespace wb;
using test::explored;
using test::tableOf;

namespace {

/// The month in hundreds, plus the hour; half of that at weekends.
double telling(const LocalTime& time) {
    const Seconds hour = time.secondOfDay / kHour;
    return static_cast<double>(100 * time.month + hour) / (time.weekday > 5 ? 2 : 1);
}

double steady(const LocalTime& /*time*/) {
    return 10;
}

const Profile& profileOf(const std::vector<Profile>& profiles, int season, DayType type = DayType::Working) {
    return profiles.at(std::ranges::find_if(profiles,
                                            [&](const Profile& profile) {
                                                return profile.season == season && profile.dayType == type;
                                            }) -
                       profiles.begin());
}

} // namespace

class ExploreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void profilesAndGridFollowTheTablesClock() {
        const ExploreResult result =
            explored(tableOf("2021-03-01", kHour, 31 * 24 - 1, "America/New_York", telling));
        const ExploredLoad& load = result.loads[0];
        QCOMPARE(result.days.size(), 31U);
        QCOMPARE(profileOf(load.daily, 1).days, 23);
        QCOMPARE(profileOf(load.daily, 1).means[14], 314.0);
        QCOMPARE(profileOf(load.daily, kSeasons, DayType::Weekend).means[14], 157.0);
        QCOMPARE(profileOf(load.weekly, 1).means[5 * 24 + 2], 151.0);
        QVERIFY(isMissing(load.grid[13 * 24 + 2])); // The hour that 14 March skips.
        QCOMPARE(load.grid[13 * 24 + 4], 152.0);
        QCOMPARE(encode(decoded<ExploreResult>(encode(result))), encode(result));
    }

    void holidaysHaveTheirOwnProfileAndStayOutOfTheWeek() {
        Table table = tableOf("2021-06-28", kHour, 14 * 24, {}, steady);
        std::fill_n(table.columns[0].values.begin() + 7 * 24, 24, 2);
        const ExploredLoad load = explore(table, table, Calendar({.usFederalHolidays = true}), {}).loads[0];
        QCOMPARE(profileOf(load.weekly, 2).means[9], 10.0);
        QVERIFY(profileOf(load.daily, 2, DayType::Holiday).means[9] < 10);
    }

    void monthsAddUpAtEveryStep() {
        for (const Seconds step : {5 * kMinute, 7 * kMinute, 15 * kMinute, kHour, kDay}) {
            Table table = tableOf("2021-10-01", step, 70 * kDay / step, "Europe/London", steady);
            const ExploredLoad power = explored(table).loads[0];
            QCOMPARE(power.energyUnit, "kWh");
            QCOMPARE(power.months[0].total, step == kDay ? 7440.0 : 7450.0); // The clocks go back.
            QCOMPARE(power.months[1].total, 7200.0);
            QVERIFY(isMissing(power.months[2].total) && isMissing(power.months[2].estimate));
            table.columns[0].unit = "kWh";
            QCOMPARE(explored(table).loads[0].months[1].total, 300.0 * kDay / step);
        }
    }

    void energyUnitsFollowFromPowerUnits() {
        QCOMPARE(energyScaleOf({"a", "MMBtu/h"}, kHour).unit, "MMBtu");
        QCOMPARE(energyScaleOf({"a", "tons"}, kHour).unit, "ton-h");
        QCOMPARE(energyScaleOf({"a", "therms"}, kDay).perReading, 1.0);
    }

    void incompleteMonthsAndDaysAreNoLowTotals() {
        const auto byHour = [](const LocalTime& time) { return time.secondOfDay < 6 * kHour ? 2.0 : 10.0; };
        Table table = tableOf("2021-04-01", kHour, 61 * 24, {}, byHour);
        for (Index day = 0; day < 20; ++day) {
            std::fill_n(table.columns[0].values.begin() + day * 24, 6, kMissing);
        }
        std::fill_n(table.columns[0].values.begin() + 35 * 24, 12 * 24, kMissing);
        const ExploredLoad load = explored(table).loads[0];
        QVERIFY(isMissing(load.months[0].total));
        QCOMPARE(load.months[0].estimate, 30 * 192.0);
        QCOMPARE(load.months[0].measured, 600.0 / 720);
        QVERIFY(isMissing(load.months[1].total) && isMissing(load.months[1].estimate));
        QVERIFY(isMissing(load.dailyMeans[3]));
        QCOMPARE(load.dailyMeans[25], 8.0);
    }

    void filledValuesCountInTotalsButAreNoPeaks() {
        Table trusted = tableOf("2021-04-01", kHour, 720, {}, steady);
        trusted.columns[0].values[30] = 12;
        Table cleaned = trusted;
        trusted.columns[0].values[50] = kMissing;
        cleaned.columns[0].values[50] = 15;
        const ExploredLoad load = explore(cleaned, trusted, Calendar({}), {}).loads[0];
        QCOMPARE(load.months[0].total, 7207.0);
        QCOMPARE(load.months[0].peak, 12.0);
        QCOMPARE(load.months[0].peakTime, trusted.time[30]);
        QCOMPARE(load.duration.front(), 12.0);
    }

    void theDurationCurveFallsThroughTheQuantiles() {
        const Series curve = durationCurve(Series{3, kMissing, -1, 9, 4, 1});
        QCOMPARE(curve.front(), 9.0);
        QCOMPARE(curve[125], 6.5);
        QCOMPARE(curve[500], 3.0);
        QCOMPARE(curve.back(), -1.0);
    }

    void loadFollowsTemperatureWithItsLag() {
        Random random(1);
        Table table =
            tableOf("2021-01-01", kHour, 2000, {}, [&](const LocalTime&) { return random.normal(); });
        Series temperature = table.columns[0].values;
        std::ranges::rotate(temperature, temperature.begin() + 2);
        table.columns.push_back({"Outdoor temperature", "°C", Role::Weather, temperature});
        const Series lagged = explored(table).loads[0].partners.at(0).correlations;
        QCOMPARE(std::ranges::max_element(lagged) - lagged.begin(), 24 + 2);

        std::ranges::transform(temperature, table.columns[0].values.begin(),
                               [](double t) { return 5 - 3 * t; });
        const TemperatureCurve curve = explored(table).loads[0].againstTemperature;
        QVERIFY(curve.loads.size() > 10);
        QCOMPARE(curve.loads[3], 5 - 3 * curve.temperatures[3]);
    }

    void theRangeFiltersEverything() {
        const Table table = tableOf("2021-01-01", kHour, 8760, "UTC+08:00", telling);
        const ExploreResult result = explored(table, {.from = "2021-06-01", .to = " 2021-06-30 "});
        const ExploredLoad& load = result.loads[0];
        QCOMPARE(result.rows, (Rows{151 * 24, 181 * 24}));
        QCOMPARE(load.months.size(), 1U);
        QVERIFY(!isMissing(load.months[0].total));
        QCOMPARE(load.duration.front(), 623.0);
        QCOMPARE(load.grid.size(), 720U);
        QCOMPARE(load.days.size(), 30U);
        QCOMPARE(profileOf(load.daily, kSeasons).means[0], 600.0);
        QCOMPARE(load.pacf.values[1], explored(table.slice(result.rows)).loads[0].pacf.values[1]);
        QCOMPARE(explored(table, {.from = "2021-01-01 03:00", .to = "2021-01-01T05:00"}).rows, (Rows{3, 6}));
        QCOMPARE(explored(table, {.from = "1999-01-01", .to = "2030-01-01"}).rows, (Rows{0, 8760}));
    }

    void badRangesAndStepsAreNamed() {
        const Table table = tableOf("2021-01-01", kHour, 100, {}, steady);
        const auto errorFor = [&](const ExploreOptions& options) {
            return test::errorOf([&] { explored(table, options); });
        };
        WB_VERIFY_CONTAINS(errorFor({.from = "1/2/2021"}), "\"1/2/2021\" is not a date");
        WB_VERIFY_CONTAINS(errorFor({.from = "2021-01-03", .to = "2021-01-02"}), "the earlier first");
        WB_VERIFY_CONTAINS(errorFor({.from = "2022-01-01"}), "2021-01-05");
        WB_VERIFY_CONTAINS(test::errorOf([] { explored(tableOf("2021-01-01", 7 * kDay, 9, {}, steady)); }),
                           "one day");
    }

    void degenerateLoadsAreExplored() {
        for (const double value : {0.0, -5.0, kMissing}) {
            for (const Index rows : {1, 30, 2400}) {
                const ExploreResult result =
                    explored(tableOf("2021-01-01", kHour, rows, {}, [&](const LocalTime&) { return value; }));
                QVERIFY(std::ranges::none_of(result.loads[0].days, &DayUse::unusual));
                QCOMPARE(countPresent(result.loads[0].pacf.values), 0);
                QCOMPARE(result.warnings.at(0).code,
                         QString(isMissing(value) ? "no-readings" : "no-variation"));
                QCOMPARE(result.warnings.size() == 1, rows == 2400 || isMissing(value));
                QVERIFY(decoded<ExploreResult>(encode(result)).isSound());
            }
        }
    }

    void temperaturesOfAnySizeFallIntoBands() {
        const TemperatureCurve curve =
            temperatureCurve(Series{1, 1, 1, 2, 2, 2}, Series{-1e308, -1e308, -1e308, 1e308, 1e308, 1e308});
        QCOMPARE(curve.loads, Series({1, 2}));
    }
};

WB_TEST(ExploreTest)
#include "explore_test.moc"
