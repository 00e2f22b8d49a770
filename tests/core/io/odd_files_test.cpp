#include "core/table/units.h"
#include "tests/core/io/imported.h"

using namespace wb;
using test::imported;
using test::rowsOf;

class OddFilesTest : public QObject {
    Q_OBJECT

    /// A reading of 1 at each wall-clock time.
    static QByteArray ones(const char* start, int hours, Index count) {
        return test::generated("time,kWh", start, hours * kHour, count, [](Index) { return "1"; });
    }

    static QByteArray nemDay(const char* date, int intervals, const QByteArray& value,
                             const char* quality = "A") {
        return "300," + QByteArray(date) + (',' + value).repeated(intervals) + ',' + quality +
               ",,,20240105010101,\n";
    }

private Q_SLOTS:
    void datesWithoutAYearAreGivenOneAndSaySo() {
        const char* file = "Month,Day,Hour,kW\n12,31,23,5\n12,31,24,6\n1,1,1,7\n";
        QCOMPARE(rowsOf(imported(file)), "time,kW|2000-12-31T22:00,5|2000-12-31T23:00,6|2001-01-01T00:00,7");
        QVERIFY(test::hasWarning(imported(file), "year-assumed"));
        QCOMPARE(rowsOf(imported("Month,Day,kW\nFeb,28,5\nFeb,29,6\nMar,1,7\n", {"typical-year=2024"})),
                 "time,kW|2024-02-28T00:00,5|2024-02-29T00:00,6|2024-03-01T00:00,7");
        QCOMPARE(rowsOf(imported("DOY,kW\n32,5\n33,6\n")), "time,kW|2001-02-01T00:00,5|2001-02-02T00:00,6");
        QVERIFY(test::hasWarning(imported("Date/Time,kW\n01/13 01:00,5\n01/13 02:00,6\n"), "year-assumed"));
        QVERIFY(test::hasWarning(imported("Month,Hour,kW\n1,1,5\n1,2,6\n"), "no-date"));
    }

    void nem12HasAColumnForEachChannel() {
        const QByteArray file =
            "100,NEM12,202401050101,MDP,RETAILER\n200,6001234567,E1B1,E1,E1,N1,M1,KWH,30,\n" +
            nemDay("20240101", 48, "0.5") + nemDay("20240102", 48, "0.7", "V") +
            "400,1,46,A,,\n400,47,48,N,,\n200,6001234567,E1B1,B1,B1,N1,M1,KWH,30,\n" +
            nemDay("20240102", 48, "0.1") + "900\n";
        const Table table = imported(file.constData()).table;
        QCOMPARE(Clock(table.zone).iso(table.time.front()), "2024-01-01T00:00:00+10:00");
        QCOMPARE(table.step, 30 * kMinute);
        QCOMPARE(table.names(Role::Load), QStringList{"E1 6001234567 (kWh)"});
        const Series& bought = table.columns[0].values;
        QVERIFY(
            test::sameValues({bought[47], bought[48], bought[93], bought[94]}, {0.5, 0.7, 0.7, kMissing}));
        QVERIFY(
            test::sameValues({table.columns[1].values[47], table.columns[1].values[48]}, {kMissing, 0.1}));
        const Table local = imported(file.constData(), {"timezone=Australia/Sydney"}).table;
        QCOMPARE(Clock(local.zone).iso(local.time.front()), "2024-01-01T01:00:00+11:00");
        for (const char separator : {';', '\t'}) {
            QCOMPARE(rowsOf(imported({QByteArray(file).replace(',', separator).replace('.', ',')})),
                     rowsOf(imported({file})));
        }
        const QByteArray cut = file.left(file.indexOf("300,")) + nemDay("20240101", 47, "1");
        WB_VERIFY_CONTAINS(test::errorOf([&] { imported(cut.constData()); }), "Line 3");
        WB_VERIFY_CONTAINS(test::errorOf([] { imported("100,NEM13,202401050101,A,B\n900\n"); }), "NEM13");
    }

    void fiscalYearsAreDatedByTheirFirstYear() {
        for (const char* file :
             {"Year,GWh\nFY1999,5\nFY2000,6\nFY2001,7\n", "FY,GWh\nFY99,5\nFY00,6\nFY01,7\n",
              "Year,GWh\n1999/00,5\n2000/01,6\n2001/02,7\nSource: the utility\n",
              "Financial year,GWh\n1999-2000,5\n2000-2001,6\n2001-2002 (est.),7\n",
              "Series,1999-00,2000-01,2001-02\nGWh,5,6,7\n"}) {
            QCOMPARE(rowsOf(imported(file)),
                     "time,GWh|1999-01-01T00:00,5|2000-01-01T00:00,6|2001-01-01T00:00,7");
        }
        QCOMPARE(rowsOf(imported("Month,GWh\n2001-01,5\n2001-02,6\n2001-03,7\n")),
                 "time,GWh|2001-01-01T00:00,5|2001-02-01T00:00,6|2001-03-01T00:00,7");
        const Table months =
            imported(
                "Year,Jul,Aug,Sep,Oct,Nov,Dec,Jan,Feb,Mar,Apr,May,Jun\n1990/91,1,2,3,4,5,6,7,8,9,10,11,12\n"
                "1991/92,21,22,23,24,25,26,27,28,29,30,31,32\n")
                .table;
        QCOMPARE(Clock().display(months.time[6]), "1991-01-01 00:00");
        QCOMPARE(months.columns[0].values[6], 7.0);
    }

    void gridsOfSomeHoursKeepToTheWallClock() {
        const QStringList chicago{"timezone=America/Chicago"};
        for (const int hours : {2, 3, 6, 12}) {
            for (const char* start : {"2023-03-10T00:00", "2023-11-03T00:00"}) {
                const QByteArrayList file{ones(start, hours, 60)};
                QCOMPARE(rowsOf(imported(file, chicago)), rowsOf(imported(file)));
            }
        }
        const QByteArrayList seasons{ones("2023-01-01T00:00", 6, 20), ones("2023-07-01T00:00", 6, 20)};
        QCOMPARE(rowsOf(imported(seasons, chicago)), rowsOf(imported(seasons)));
        const QByteArray weather =
            test::generated("time (UTC),Temperature (C)", "2023-03-09T00:00", kHour, 400,
                            [](Index row) { return QString::number(row < 108 ? 5 : 9); });
        // The temperature rises at 12:00 UTC on the 13th, which is 07:00 there.
        const Table joined = imported({ones("2023-03-10T00:00", 6, 40), weather}, chicago).table;
        QCOMPARE(joined.columns[1].values[13], 5.0);
        QCOMPARE(joined.columns[1].values[14], 9.0);
    }

    void resampledHoursKeepToTheWallClock() {
        const QByteArray file =
            test::generated("time (UTC),kWh", "2023-03-11T06:00", kHour, 47, [](Index) { return "1"; });
        const Table table = imported(file.constData(), {"timezone=America/Chicago", "step=12h"}).table;
        QCOMPARE(Clock(table.zone).display(table.time.back()), "2023-03-12 12:00");
        QVERIFY(test::sameValues(table.columns[0].values, {12, 12, 11, 12}));
    }

    void linesThatAreQuotedWholeAreSplit() {
        for (const char* file :
             {"\"time,\"\"kW\"\"\"\r\n\"2024-01-01 00:00,\"\"1,200.5\"\"\"\r\n\"2024-01-01 01:00,7\"\r\n",
              "time;kW\n\"2024-01-01 00:00;1200,5\"\n\"2024-01-01 01:00;7,0\"\n",
              "\"time,kW\";;\n\"2024-01-01 00:00,1200.5\";;\n\"2024-01-01 01:00,7\";;\n"}) {
            QCOMPARE(rowsOf(imported(file)), "time,kW|2024-01-01T00:00,1200.5|2024-01-01T01:00,7");
        }
        QCOMPARE(imported("\"Power, kW\"\n\"1,200.5\"\n\"1,300\"\n").table.columns.at(0).values,
                 (Series{1200.5, 1300}));
    }

    void aRegisterOfTinyNumbersKeepsItsDigits() {
        const ImportResult result = imported("date,a\n2024-01-01,1e-13\n2024-01-02,3e-13\n", {"registers=a"});
        WB_COMPARE_NEAR(result.table.columns[0].values[1], 2e-13, 1e-24);
    }

    void aShiftMovesBillsWithTheirEnds() {
        const ImportResult bills =
            imported("From,To,kWh\n2024-01-15,2024-02-13,9\n2024-02-14,2024-03-17,8\n", {"shift=24"});
        QCOMPARE(bills.report.files[0].periods.at(1).begin, bills.table.time.at(1));
    }

    void steamIsCountedInPounds() {
        const QByteArray file =
            test::generated("time,Plant (klbs),Header (lb/hr)", "2024-01-01T00:00", kHour, 24,
                            [](Index row) { return QString("%1,500").arg(row % 2 + 1); });
        const Table table = imported(file.constData(), {"step=1day"}).table;
        QCOMPARE(table.columns[0].unit, "klb");
        QCOMPARE(table.columns[0].role, Role::Load);
        QCOMPARE(table.columns[0].values, Series{36});
        QCOMPARE(table.columns[1].values, Series{500});
        WB_COMPARE_NEAR(conversion("lb/h", "klb", kDay).value()(500), 12, 1e-12);
        QVERIFY(!conversion("klb", "MMBtu", kHour));
    }
};

WB_TEST(OddFilesTest)
#include "odd_files_test.moc"
