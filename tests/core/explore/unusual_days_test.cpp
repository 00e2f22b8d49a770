#include "core/cleaning/cleaning.h"
#include "core/io/import.h"
#include "tests/core/explore/tables.h"
#include "tests/support/harness.h"

using namespace wb;

namespace {

using DayNumbers = std::vector<Index>;

/// A building that heats and cools, rests at weekends and grows, under weather with spells of heat and cold.
Table building(Seconds step, Index days, std::uint64_t seed = 1) {
    Random random(seed);
    Series temperatures;
    std::int64_t today = 0;
    double spell = 0;
    double habit = 0;
    Table table = test::tableOf("2021-01-01", step, days * kDay / step, {}, [&](const LocalTime& time) {
        if (std::exchange(today, time.day) != time.day) {
            spell = 0.6 * spell + 3 * random.normal();
            habit = 1.5 * random.normal();
        }
        const double age = static_cast<double>(time.day - 18628) / 365;
        const double daylight = step < kDay ? -std::cos(2 * std::numbers::pi * time.secondOfDay / kDay) : 0;
        const double air = 15 - 11 * std::cos(2 * std::numbers::pi * age) + 4 * daylight + spell;
        temperatures.push_back(air);
        return (time.weekday > 5 ? 70 : 100) + 30 * daylight + 5 * age + 4 * std::max(0.0, air - 20) +
               2.5 * std::max(0.0, 12 - air) + habit + random.normal();
    });
    table.columns.push_back({"Air temperature", "°C", Role::Weather, temperatures});
    return table;
}

std::span<double> readingsOfDay(Table& table, Index day, Index column = 0) {
    const Index perDay = kDay / table.step;
    return std::span(table.columns[column].values).subspan(day * perDay, perDay);
}

void addToDay(Table& table, Index day, double power) {
    std::ranges::for_each(readingsOfDay(table, day), [power](double& value) { value += power; });
}

DayNumbers unusualOf(const ExploredLoad& load) {
    DayNumbers days;
    for (Index day = 0; day < std::ssize(load.days); ++day) {
        if (load.days[day].unusual) {
            days.push_back(day);
        }
    }
    return days;
}

CleanResult cleanedFile(const QString& path) {
    Table table = importTable({readFile(test::sharedPath(path))}, {}).table;
    if (path.contains("vic_")) {
        table.zone = "UTC+11:00"; // Its first row is midnight there.
    }
    return cleanTable(table, {});
}

ExploredLoad exploredLoad(const Table& trusted, const QString& name, const ExploreOptions& options = {}) {
    const ExploreResult result = explore(trusted, trusted, Calendar({}), options);
    return result.loads.at(trusted.names(Role::Load).indexOf(name));
}

} // namespace

class UnusualDaysTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsPlantedDaysAndTheirExcessAtEveryStep() {
        for (const Seconds step : {15 * kMinute, kHour, kDay}) {
            Table table = building(step, 500, step);
            QCOMPARE(unusualOf(test::explored(table).loads[0]), DayNumbers());
            addToDay(table, 3, 20);
            addToDay(table, 100, 30); // A Sunday that is run like a working day.
            addToDay(table, 200, -20);
            addToDay(table, 380, 900);
            const ExploredLoad load = test::explored(table).loads[0];
            QCOMPARE(unusualOf(load), DayNumbers({3, 100, 200, 380}));
            WB_COMPARE_NEAR(load.days[100].excess(), 30 * 24, 120);
            WB_COMPARE_NEAR(load.days[200].excess(), -20 * 24, 120);
        }
    }

    void findsEachDayOfAFortnightsWaste() {
        Table table = building(kHour, 365);
        DayNumbers planted(14);
        std::iota(planted.begin(), planted.end(), 120);
        for (const Index day : planted) {
            addToDay(table, day, 20);
        }
        QCOMPARE(unusualOf(test::explored(table).loads[0]), planted);
        QCOMPARE(unusualOf(test::explored(table, {.from = "2021-05-13", .to = "2021-05-16"}).loads[0]),
                 DayNumbers({0, 1}));
    }

    void aLastingChangeIsNotUnusual() {
        Table table = building(kHour, 500);
        for (Index day = 250; day < 500; ++day) {
            addToDay(table, day, -30);
        }
        QCOMPARE(unusualOf(test::explored(table).loads[0]), DayNumbers());
    }

    void worksWithoutWeatherAndOnAFewWeeks() {
        Table table = building(kHour, 42);
        addToDay(table, 20, 70);
        QCOMPARE(unusualOf(test::explored(table).loads[0]), DayNumbers{20});
        table.columns.pop_back();
        QCOMPARE(unusualOf(test::explored(table).loads[0]), DayNumbers{20});
    }

    void gapsAndFilledValuesMakeNoDayUnusual() {
        Table trusted = building(kHour, 365);
        Table cleaned = trusted;
        for (const auto& [day, first, count] :
             {std::array{50, 10, 4}, {60, 0, 4}, {70, 6, 14}, {80, 0, 24}}) {
            std::ranges::fill(readingsOfDay(trusted, day).subspan(first, count), kMissing);
            std::ranges::fill(readingsOfDay(cleaned, day).subspan(first, count), 900);
        }
        std::ranges::fill(readingsOfDay(cleaned, 190, 1), kMissing);
        const ExploredLoad load = explore(cleaned, trusted, Calendar({}), {}).loads[0];
        QCOMPARE(unusualOf(load), DayNumbers());
        QVERIFY(std::abs(load.days[50].score) < 3 && std::abs(load.days[60].score) < 3);
        QVERIFY(isMissing(load.days[70].actual) && isMissing(load.days[80].actual) &&
                isMissing(load.days[190].actual));
    }

    void findsDaysPlantedInRealLoads_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("name");
        QTest::addColumn<double>("rise");
        QTest::newRow("ASU electricity") << "data/campus/asu_2022.csv" << "KW" << 0.2;
        QTest::newRow("ASU cooling") << "data/campus/asu_2021.csv" << "CHWTON" << 0.4;
        QTest::newRow("Victoria") << "data/loads/vic_electricity.csv" << "Demand" << 0.15;
        QTest::newRow("Cambridge") << "data/loads/cambridge_b0_2017-2019.csv" << "electricity_kWh" << 0.4;
    }

    void findsDaysPlantedInRealLoads() {
        WB_NEEDS_SHARED();
        QFETCH(QString, path);
        QFETCH(QString, name);
        QFETCH(double, rise);
        Table table = trustedReadings(cleanedFile(path));
        const ExploredLoad before = exploredLoad(table, name);
        const Index column = table.find(name) - table.columns.data();
        DayNumbers planted;
        for (Index day = 10; day + 2 < std::ssize(before.days); day += 23) {
            if (std::abs(before.days[day].score) < 4) {
                planted.push_back(day);
                std::ranges::for_each(readingsOfDay(table, day, column),
                                      [&](double& value) { value *= 1 + rise; });
            }
        }
        const ExploredLoad after = exploredLoad(table, name);
        const auto found = std::ranges::count_if(planted, [&](Index day) { return after.days[day].unusual; });
        qInfo("found %td of %zu planted days; %zu of %zu were unusual before", found, planted.size(),
              unusualOf(before).size(), before.days.size());
        QVERIFY(found >= 0.85 * planted.size());
        QVERIFY(unusualOf(before).size() < 0.06 * before.days.size());
    }

    void aHeatwaveIsExplainedByItsWeather() {
        WB_NEEDS_SHARED();
        const Table table = trustedReadings(cleanedFile("data/loads/vic_electricity.csv"));
        const ExploredLoad load = exploredLoad(table, "Demand", {.from = "2014-01-14", .to = "2014-01-17"});
        QVERIFY(load.duration.front() > 9000 && !isMissing(load.days[1].score));
        QCOMPARE(unusualOf(load), DayNumbers());
    }

    void meterFaultsAreNotUse() {
        WB_NEEDS_SHARED();
        const Table table = trustedReadings(cleanedFile("data/campus/asu_2022.csv"));
        QCOMPARE(unusualOf(exploredLoad(table, "KW", {.from = "2022-11-04", .to = "2022-11-08"})),
                 DayNumbers());
        QCOMPARE(unusualOf(exploredLoad(table, "HTmmBTU", {.from = "2022-02-02", .to = "2022-02-27"})),
                 DayNumbers());
    }

    void nothingDependsOnTheUnit() {
        Table table = building(kHour, 150);
        addToDay(table, 40, 30);
        addToDay(table, 90, -25);
        const ExploredLoad plain = test::explored(table).loads[0];
        QVERIFY(plain.days[40].unusual && plain.days[90].unusual);
        for (const double unit : {1000.0, 0.001}) {
            Table scaled = table;
            std::ranges::for_each(scaled.columns[0].values, [unit](double& value) { value *= unit; });
            const ExploredLoad load = test::explored(scaled).loads[0];
            QCOMPARE(unusualOf(load), unusualOf(plain));
            for (std::size_t day = 0; day < load.days.size(); ++day) {
                WB_COMPARE_NEAR(load.days[day].expected / unit, plain.days[day].expected, 1e-4);
                WB_COMPARE_NEAR(load.days[day].score, plain.days[day].score, 1e-4);
            }
        }
    }

    void plantThatIsMostlyOffGetsScoresWithinReason() {
        const Table table = test::tableOf("2021-01-01", kHour, 70 * 24, {}, [](const LocalTime& time) {
            return time.day % 9 == 0 ? 100.0 : 0.0;
        });
        const ExploredLoad load = test::explored(table).loads[0];
        QVERIFY(!unusualOf(load).empty());
        QVERIFY(std::ranges::all_of(load.days, [](const DayUse& use) { return std::abs(use.score) < 1e8; }));
    }
};

WB_TEST(UnusualDaysTest)
#include "unusual_days_test.moc"
