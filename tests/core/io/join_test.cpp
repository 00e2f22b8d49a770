#include "core/table/column_names.h"
#include "core/table/psychrometrics.h"
#include "core/table/units.h"
#include "tests/core/io/imported.h"

#include <numbers>

using namespace wb;
using test::generated;
using test::imported;
using test::rowsOf;
using test::sameValues;

class JoinTest : public QObject {
    Q_OBJECT

    /// Every column holds the row's number, plus `base`.
    static QByteArray counting(const char* header, const char* start, Seconds step, Index rows,
                               Index base = 0) {
        return generated(header, start, step, rows, [&](Index row) {
            return QStringList(QByteArray(header).count(','), QString::number(base + row)).join(u',');
        });
    }

private Q_SLOTS:
    void appendsInAnyOrderAndConvertsUnits() {
        const ImportResult result =
            imported({"time,use\n,kW\n2024-01-01 03:00,4\n2024-01-01 04:00,5\n",
                      "time,use\n,MW\n2024-01-01 00:00,0.001\n2024-01-01 01:00,0.002\n",
                      "time,use\n,kW\n2024-01-01 04:00,9\n2024-01-01 05:00,6\n"});
        QVERIFY(sameValues(result.table.column("use").values, {1, 2, kMissing, 4, 5, 6}));
        QVERIFY(test::hasWarning(result, "overlap"));
        QCOMPARE(rowsOf(imported({"a,b\n1,2\n", "b,a\n4,3\n"})), "a,b|1,2|3,4");
    }

    void aWinterFileIsInTheFahrenheitOfTheSummerFile() {
        const Table table = imported({"date,temp\n2024-01-01,30\n2024-01-02,32\n",
                                      "date,temp\n2024-07-01,80\n2024-07-02,86\n"})
                                .table;
        QCOMPARE(table.columns[0].unit, "°F");
        QCOMPARE(table.columns[0].values.front(), 30);
        QCOMPARE(table.columns[0].values.back(), 86);
    }

    void unitsThatDoNotConvertAreNotAppended() {
        WB_VERIFY_CONTAINS(test::errorOf([] {
                               imported({"date,gas\n,kWh\n2024-01-01,30\n", "date,gas\n,m3\n2024-01-02,3\n"});
                           }),
                           "do not convert");
    }

    void twoMetersWithOneNameAreJoined() {
        const QByteArrayList files{counting("time,kWh", "2024-01-01T00:00", kHour, 5),
                                   counting("time,kWh", "2024-01-01T00:00", kHour, 5, 10)};
        QCOMPARE(imported(files).table.column("kWh (2)").values[4], 14);
        QCOMPARE(imported({files[0], files[0]}).table.columns.size(), 1U);
        QCOMPARE(imported(files, {"combine=append"}).table.columns.size(), 1U);
    }

    void appendedFilesShareTheZoneThatOneShows() {
        const ImportResult result = imported({"time,kW\n2024-10-26 22:00,0\n2024-10-26 23:00,1\n",
                                              "time,kW\n2024-10-27 00:00,2\n2024-10-27 01:00,3\n2024-10-27 "
                                              "02:00,4\n2024-10-27 02:00,5\n2024-10-27 03:00,6\n"});
        QCOMPARE(result.table.columns[0].values, Series({0, 1, 2, 3, 4, 5, 6}));
    }

    void weatherIsNeverTakenFromLater() {
        const QByteArray loads = counting("time,kW", "2024-01-01T01:00", kHour, 3);
        const auto joined = [&](const QByteArray& base, const QByteArray& weather,
                                const char* name = "temp") {
            return imported({base, weather}).table.column(name).values;
        };
        QCOMPARE(joined(loads, counting("time,temp", "2024-01-01T00:51", kHour, 4)), Series({0, 1, 2}));
        QCOMPARE(joined(loads, counting("time,temp", "2024-01-01T00:15", 900, 16)), Series({1.5, 5.5, 9.5}));
        QCOMPARE(joined(loads, counting("time,rain", "2024-01-01T00:15", 900, 16), "rain"),
                 Series({6, 22, 38}));
        QCOMPARE(joined(counting("time,kW", "2024-01-01T00:30", 1800, 4),
                        counting("time,temp", "2024-01-01T00:00", kHour, 3)),
                 Series({0, 1, 1, 2}));
    }

    void aDailyFigureIsKnownWhenItsDayEnds() {
        const QByteArray hourly = counting("time,kW", "2024-01-01T00:00", kHour, 72);
        const char* daily = "date,temp,holiday\n2024-01-01,5,1\n2024-01-02,6,0\n2024-01-03,7,0\n";
        const Table table = imported({hourly, daily}).table;
        const Series& temperature = table.column("temp").values;
        QVERIFY(sameValues({temperature[23], temperature[24], temperature[47], temperature[71]},
                           {kMissing, 5, 5, 6}));
        QVERIFY(!isMissing(table.column("holiday").values[0]) &&
                isMissing(table.column("holiday").values[24]));
        QCOMPARE(imported({hourly, daily}, {"step=1day"}).table.column("temp").values, Series({5, 6, 7}));
    }

    void theFileWithTheLoadsGivesTheRows() {
        const Table table = imported({counting("time,temp", "2024-01-01T00:00", kHour, 60),
                                      "date,kWh\n2024-01-01,5\n2024-01-02,6\n2024-01-03,7\n"})
                                .table;
        QVERIFY(sameValues(table.column("temp").values, {11.5, 35.5, kMissing}));
        const Table bills = imported({"month,kWh\n2024-01,5\n2024-02,6\n",
                                      counting("date,temp", "2024-01-01T00:00", kDay, 60)})
                                .table;
        QCOMPARE(bills.column("temp").values, Series({15, 45}));
    }

    void joinsAcrossZones() {
        const QByteArray loads =
            "time,kW\n2024-11-03 00:00,1\n2024-11-03 01:00,1\n2024-11-03 01:00,1\n2024-11-03 02:00,1\n";
        const QByteArray weather = counting("time (UTC),temp", "2024-11-03T00:00", kHour, 24);
        QCOMPARE(imported({loads, weather}, {"timezone=America/Los_Angeles"}).table.column("temp").values,
                 Series({7, 8, 9, 10}));
        WB_VERIFY_CONTAINS(
            test::errorOf([&] { imported({loads, counting("time,temp", "2020-01-01T00:00", kHour, 9)}); }),
            "same time");
    }

    void suggestsTheShift() {
        const QByteArray loads = counting("time,kW", "2024-01-01T00:00", kHour, 240);
        for (const int late : {0, 1, 7, -8, 11}) {
            const QByteArray weather =
                generated("time,temp", "2024-01-01T00:00", kHour, 240, [&](Index hour) {
                    return QString::number(
                        10 + 5 * std::cos((static_cast<double>(hour - late) - 15.5) * std::numbers::pi / 12));
                });
            const std::optional<Question> question = imported({loads, weather}).report.question;
            QCOMPARE(question ? question->answers[0].value.toInt() : 0, std::abs(late) < 3 ? 0 : -late);
        }
    }

    void sumsEnergyAndAveragesPower() {
        QByteArray file = counting("time,kWh,kW", "2024-01-01T00:00", 900, 14);
        const Table table = imported({file.replace(",9,9", ",,")}, {"step=1h"}).table;
        QVERIFY(sameValues(table.column("kWh").values, {6, 22, kMissing, kMissing}));
        QVERIFY(sameValues(table.column("kW").values, {1.5, 5.5, 29.0 / 3, kMissing}));
        const QByteArray ones =
            generated("time (UTC),kWh", "2024-03-29T23:00", kHour, 71, [](Index) { return "1"; });
        QCOMPARE(rowsOf(imported({ones}, {"timezone=Europe/Berlin", "step=1day"})),
                 "time,kWh|2024-03-30T00:00,24|2024-03-31T00:00,23|2024-04-01T00:00,24");
    }

    void convertsUnits() {
        WB_COMPARE_NEAR((*conversion("tons", "kW"))(1), 3.516853, 1e-6);
        WB_COMPARE_NEAR((*conversion("MMBtu/h", "kW"))(1), 293.0711, 1e-4);
        WB_COMPARE_NEAR((*conversion("mmbtu/hr", "GJ/h"))(1), 1.055056, 1e-6);
        WB_COMPARE_NEAR((*conversion("F", "℃"))(212), 100, 1e-12);
        WB_COMPARE_NEAR((*conversion("kWh", "kW", 900))(5), 20, 1e-12);
        QVERIFY(!conversion("kWh", "kW") && !conversion("kW", "°C", 900));
        QCOMPARE(imported("time,air_temp_F\n2024-01-01,50\n", {"convert=air_temp_F=C"}).table.columns[0].name,
                 "air_temp (°C)");
    }

    void unitsInNames() {
        const std::pair<const char*, const char*> names[] = {
            {"heat_MMBtu_h", "MMBtu/h"}, {"TotalKWH", "kWh"}, {"Wind speed km/h", "km/h"},
            {"Load [MW] - zone", "MW"},  {"Building C", ""},  {"Boston", ""},
            {"Price ($/kWh)", ""},       {"ghi_W_m2", "W/m²"}};
        for (const auto& [name, unit] : names) {
            QCOMPARE(unitInName(name), unit);
        }
    }

    void moistAirMatchesTheStationsOwnFigures() {
        WB_NEEDS_SHARED();
        const QMap<QString, Series> air = test::readPlainCsv(test::sharedPath("data/campus/asu_2021.csv"));
        double wetError = 0;
        double dewError = 0;
        double count = 0;
        for (Index row = 0; row < 8760; ++row) {
            const double dry = air["dry_bulb_C"][row];
            const double humidity = air["rel_humidity_pct"][row];
            if (const double error =
                    wetBulb(dry, humidity, air["pressure_hPa"][row]) - air["wet_bulb_C"][row];
                !isMissing(error)) {
                wetError += std::abs(error);
                dewError += std::abs(dewPoint(dry, humidity) - air["dew_point_C"][row]);
                ++count;
            }
        }
        QVERIFY2(count > 8000 && wetError / count < 0.3 && dewError / count < 0.3,
                 qPrintable(QString("%1 %2").arg(wetError / count).arg(dewError / count)));
    }

    void derivesWhatIsMissing() {
        // From a psychrometric chart at sea level: 86 °F and 50% give a dew point of 65.2 and a wet bulb
        // of 71.6.
        const Table table =
            imported("time,temp (F),RH,dew point (F)\n2024-01-01,86,50,\n2024-01-02,86,,65.2\n",
                     {"derive=yes"})
                .table;
        QVERIFY(sameValues(table.column("dew point (F)").values, {65.2, 65.2}, 0.15));
        QVERIFY(sameValues(table.column("Wet bulb (°F)").values, {71.6, 71.6}, 0.2));
        const Table fraction = imported("time,temp (F),RH\n2024-01-01,86,0.5\n", {"derive=yes"}).table;
        QVERIFY(sameValues(fraction.column("Dew point (°F)").values, {65.2}, 0.15));
    }
};

WB_TEST(JoinTest)
#include "join_test.moc"
