#include "tests/core/io/imported.h"

#include <QDateTime>
#include <QTimeZone>

#include <algorithm>
#include <numeric>

using namespace wb;
using test::imported;
using test::rowsOf;

class TimesTest : public QObject {
    Q_OBJECT

    /// Hourly readings 0, 1, 2… over `hours`, stamped by the wall clock of `zone`, which the file does not
    /// name.
    static QByteArray wallClockFile(const char* zone, const char* startUtc, int hours, Seconds step = kHour) {
        QByteArray file = "time,kW\n";
        const QDateTime start = QDateTime::fromString(startUtc, Qt::ISODate).toTimeZone(QTimeZone(zone));
        for (Index row = 0; row * step < hours * kHour; ++row) {
            file += start.addSecs(row * step).toString("yyyy-MM-dd HH:mm,").toUtf8() +
                    QByteArray::number(qint64{row}) + '\n';
        }
        return file;
    }

    static bool countsUp(const Table& table) {
        Series expected(table.rows());
        std::iota(expected.begin(), expected.end(), 0);
        return table.step > 0 && table.columns[0].values == expected;
    }

private Q_SLOTS:
    void everyWayToWriteATime_data() {
        QTest::addColumn<QString>("header");
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        const auto add = [](const char* first, const char* second, const char* header = "time") {
            QTest::newRow(first) << header << first << second;
        };
        add("2024-01-13T23:00:00.000", "2024-01-13T23:59:59.999");
        add("2024/1/13 23:00", "2024/1/13 24:00");
        add("1/13/2024 11:00 PM", "1/14/2024 12:00 AM");
        add("13/01/24 23:00", "14/01/24 00:00");
        add("13-Jan-24 11:00:00 pm", "14-Jan-24 12:00:00 am");
        add("\"Saturday, January 13th, 2024 11 PM\"", "\"Sunday, January 14th, 2024 12 AM\"");
        add("Sat Jan 13 23:00:00 2024", "Sun Jan 14 00:00:00 2024");
        add("13. Januar 2024 23:00 Uhr", "14. Januar 2024 00:00 Uhr");
        add("23:00 13/01/2024", "00:00 14/01/2024");
        add("2024年1月13日 23时00分", "2024年1月14日0点");
        add("2024/1/13 下午11:00", "2024/1/14 上午12:00");
        add("2024-01-13 23:00 America/Chicago", "2024-01-14 00:00 America/Chicago");
        add("20240113:2300", "20240114:0000");
        add("20240113T230000", "20240114T000000");
        add("202401132300", "202401140000");
        add("2024011323", "2024011324");
        add("45304.9583333", "45305");
        add("13.01.2024 23:00 - 14.01.2024 00:00", "14.01.2024 00:00 - 14.01.2024 01:00");
        add("2024-01-13T23:00/2024-01-14T00:00", "2024-01-14T00:00/2024-01-14T01:00");
        add("2024-01-13,23:00 - 24:00", "2024-01-14,00:00 - 01:00", "date,period");
        add("00:00,23:00,2024-01-13", "01:00,00:00,2024-01-14", "end time,start time,date");
        add("2024-01-13,1899-12-30 23:00:00", "2024-01-14,1899-12-30 00:00:00", "date,time");
        add("2024,1,13,23,0", "2024,1,14,0,0", "Year,Month,Day,Hour,Minute");
        add("2024,Jan,13,2300", "2024,Jan,13,2400", "Year,Month,Day,Time");
        add("2024,13,23", "2024,14,0", "YEAR,DOY,HR");
    }

    void everyWayToWriteATime() {
        QFETCH(QString, header);
        QFETCH(QString, first);
        QFETCH(QString, second);
        QCOMPARE(rowsOf(imported({QString("%1,kW\n%2,5\n%3,7\n").arg(header, first, second).toUtf8()})),
                 "time,kW|2024-01-13T23:00,5|2024-01-14T00:00,7");
    }

    void zonesInCellsHeadingsAndEpochs() {
        const std::pair<const char*, const char*> cases[] = {
            {"time,kW\n2024-01-13T23:00:00+05:30,5\n", "2024-01-13T23:00+05:30"},
            {"time,kW\n2024-01-13 23:00 -0700,5\n", "2024-01-13T23:00-07:00"},
            {"time,kW\n13-Jul-24 11:00 PM CDT,5\n", "2024-07-13T23:00-05:00"},
            {"time,kW\n1705186800,5\n", "2024-01-13T23:00+00:00"},
            {"time,kW\n1705186800000,5\n", "2024-01-13T23:00+00:00"},
            {"Time (UTC+8),kW\n2024-01-13 23:00,5\n", "2024-01-13T23:00+08:00"}};
        for (const auto& [file, time] : cases) {
            QCOMPARE(rowsOf(imported(file)), QString("time,kW|%1,5").arg(time));
        }
        WB_VERIFY_CONTAINS(rowsOf(imported("time,kW\n2024-01-13T23:00Z,5\n2024-01-14T00:00Z,6\n",
                                           {"timezone=Asia/Shanghai"})),
                           "2024-01-14T07:00+08:00,5");
        WB_VERIFY_CONTAINS(test::errorOf([] { imported("a\n1\n", {"timezone=Mars"}); }), "not a time zone");
    }

    void theDateOfADayWrittenOnce() {
        QCOMPARE(rowsOf(imported("date,hour,kW\n2024-01-13,22:00,1\n,23:00,2\n2024-01-14,0:00,3\n,1:00,4\n")),
                 "time,kW|2024-01-13T22:00,1|2024-01-13T23:00,2|2024-01-14T00:00,3|2024-01-14T01:00,4");
    }

    void theTimeOfAPeakIsNotTheRows() {
        QCOMPARE(
            rowsOf(imported(
                "date,kWh,peak at,kW\n2024-01-13,9,2024-01-13 17:00,2\n2024-01-14,8,2024-01-14 09:15,1\n")),
            "time,kWh,kW|2024-01-13T00:00,9,2|2024-01-14T00:00,8,1");
    }

    void anIntervalIsNoOffset() {
        QByteArray file = "time,kW\n";
        for (int hour = 0; hour < 9; ++hour) {
            file += QString("2024-01-13 0%1:00-0%2:00,%1\n").arg(hour).arg(hour + 1).toUtf8();
        }
        const Table table = imported({file}).table;
        QVERIFY(countsUp(table) && table.zone.isEmpty());
    }

    void dayOrMonthFirstIsSettledFromTheWholeColumn() {
        const auto firstDate = [](const char* file, const QStringList& settings = {}) {
            return rowsOf(imported(file, settings)).mid(8, 10);
        };
        QCOMPARE(firstDate("date,kW\n11/02/2024,1\n12/02/2024,2\n13/02/2024,3\n"), "2024-02-11");
        QCOMPARE(firstDate("date,kW\n02/11/2024,1\n02/12/2024,2\n02/13/2024,3\n"), "2024-02-11");
        QCOMPARE(
            firstDate(
                "date,kW\n01/02/2024 22:00,1\n01/02/2024 23:00,1\n02/02/2024 00:00,2\n02/02/2024 01:00,3\n"),
            "2024-02-01");
        QCOMPARE(firstDate("date,kW\n01/10/2023,1\n01/11/2023,2\n01/12/2023,3\n01/01/2024,4\n"),
                 "2023-10-01");
        const char* open = "date,kW\n01/02/2024,1\n02/02/2024,2\n03/02/2024,3\n";
        WB_VERIFY_CONTAINS(test::errorOf([&] { imported(open); }), "day first or the month first");
        QCOMPARE(firstDate(open, {"date-order=month-first"}), "2024-01-02");
        WB_VERIFY_CONTAINS(test::errorOf([] { imported("date,kW\n13/02/2024,1\n02/14/2024,2\n"); }),
                           "lines 2 and 3");
    }

    void clockChangesLoseNoReading() {
        for (const char* zone :
             {"America/Chicago", "Europe/Paris", "Europe/London", "Europe/Athens", "Australia/Melbourne"}) {
            for (const Seconds step : {kHour, 15 * kMinute}) {
                const QByteArray file = wallClockFile(zone, "2024-03-01T00:00Z", 24 * 260, step);
                QVERIFY2(countsUp(imported({file}).table), zone);
                const Table table = imported({file}, {QString("timezone=") + zone}).table;
                QVERIFY2(countsUp(table) && table.time[0] == 1709251200, zone);
            }
        }
    }

    void twelveHourClocksThroughADay() {
        QByteArray file = "time,kW\n";
        for (int row = 0; row < 96; ++row) {
            file += QTime(0, 0).addSecs(900 * row).toString("'01/13/2024' hh:mm AP,").toUtf8() +
                    QByteArray::number(row) + '\n';
        }
        QVERIFY(countsUp(imported({file}).table));
    }

    void aRepeatedHourNewestFirst() {
        QByteArrayList lines =
            wallClockFile("Europe/Berlin", "2024-10-26T12:00Z", 24, 30 * kMinute).trimmed().split('\n');
        std::reverse(lines.begin() + 1, lines.end());
        QVERIFY(countsUp(imported({lines.join('\n')}).table));
    }

    void aFileThatIgnoresDaylightSavingKeepsItsClock() {
        const ImportResult result =
            imported({wallClockFile("UTC", "2024-03-09T00:00Z", 72)}, {"timezone=America/Denver"});
        QVERIFY(countsUp(result.table) && test::hasWarning(result, "standard-time"));
        QCOMPARE(result.table.zone, "UTC-07:00");
    }

    void numberedPeriodsThroughAClockChange() {
        QByteArray file = "Settlement date,Settlement period,MW\n";
        int reading = 0;
        for (const auto& [day, periods] : {std::pair{26, 48}, {27, 50}, {28, 48}}) {
            for (int period = 1; period <= periods; ++period) {
                file += QString("2024-10-%1,%2,%3\n").arg(day).arg(period).arg(reading++).toUtf8();
            }
        }
        const Table table = imported({file}, {"timezone=Europe/London"}).table;
        QVERIFY(countsUp(table) && countsUp(imported({file}).table));
        QCOMPARE(Clock(table.zone).iso(table.time[0]), "2024-10-26T00:00:00+01:00");
    }

    void dailyRowsStayRegular() {
        const char* expected = "time,kWh|2024-03-30T00:00,1|2024-03-31T00:00,2|2024-04-01T00:00,3";
        QCOMPARE(rowsOf(imported("time,kWh\n2024-03-30,1\n2024-03-31,2\n2024-04-01,3\n",
                                 {"timezone=Europe/Berlin"})),
                 expected);
        QCOMPARE(
            rowsOf(imported(
                "time,kWh\n2024-03-30T00:00+01:00,1\n2024-03-31T00:00+01:00,2\n2024-04-01T00:00+02:00,3\n")),
            expected);
        QCOMPARE(
            rowsOf(imported("time,kWh\n2024-03-30T00:00Z,1\n2024-03-31T00:00Z,2\n2024-03-31T23:00Z,3\n")),
            expected);
    }

    void irregularReadingsGoToTheNextStep() {
        const ImportResult result =
            imported("time,temp,kWh\n2024-01-01 00:00:02,1,1\n2024-01-01 00:59:58,2,1\n2024-01-01 02:00,3,1\n"
                     "2024-01-01 02:17,4,2\n2024-01-01 02:40,5,3\n2024-01-01 05:00,6,1\n"
                     "2024-01-01 06:00,7,1\n2024-01-01 07:00,8,1\n");
        QVERIFY(test::sameValues(result.table.columns[0].values, {1, 2, 3, 5, kMissing, 6, 7, 8}));
        QVERIFY(test::sameValues(result.table.columns[1].values, {1, 1, 1, 5, kMissing, 1, 1, 1}));
        QCOMPARE(test::skippedLines(result, "between-steps"), "5-6");
    }

    void aStretchAtAShorterStepIsKept() {
        const auto one = [](Index) { return "1"; };
        const Table table = imported({test::generated("time,kW", "2024-01-01T00:00", kHour, 240, one) +
                                      test::generated("", "2024-01-11T00:00", 900, 40, one)})
                                .table;
        QCOMPARE(table.step, 900);
        QCOMPARE(std::ranges::count(table.columns[0].values, 1.0), 280);
    }

    void aMistypedYearIsNamedAndCostsNothing() {
        for (const char* year : {"2124", "2014", "2025", "0024", "20244"}) {
            QByteArray file =
                test::generated("time,kW", "2024-01-01T00:00", 300, 1000, [](Index) { return "1"; });
            const ImportResult result =
                imported({file.replace("2024-01-02T00:00", year + QByteArray("-01-02T00:00"))});
            QCOMPARE(result.table.rows(), 1000);
            QCOMPARE(test::skippedLines(result, "stray-time") + test::skippedLines(result, "no-time"), "290");
        }
        WB_VERIFY_CONTAINS(test::errorOf([] {
                               imported("time,kW\n2024-01-01 00:00,1\n2024-01-01 00:01,1\n2024-01-01 "
                                        "00:02,1\n2124-01-01 00:03,1\n");
                           }),
                           "on line 5");
    }

    void repeatedTimes() {
        const ImportResult result =
            imported("time,kW\n2024-01-01,1\n2024-01-02,2\n2024-01-02,2\n2024-01-03,3\n2024-01-03,4\n");
        QCOMPARE(result.table.columns[0].values, Series({1, 2, 3}));
        QCOMPARE(test::skippedLines(result, "repeated-row") + test::skippedLines(result, "repeated-time"),
                 "46");
        WB_VERIFY_CONTAINS(test::errorOf([] {
                               imported("time,kW\n2024-01-01,1\n2024-01-01,2\n2024-01-01,3\n2024-01-01,4\n");
                           }),
                           "repeat the times");
    }

    void absentTimes() {
        QVERIFY(imported("year,kWh\n2020,1\n2020,2\n2020,3\n2020,4\n").table.time.empty());
        QCOMPARE(rowsOf(imported("Run time,kWh\n1900,1\n2100,2\n1950,2\nTotal,5\n")),
                 "Run time,kWh|1900,1|2100,2|1950,2");
        QCOMPARE(rowsOf(imported("kW\n1\n\n3\n\n", {"start=2024-01-01 06:00", "step=15min"})),
                 "time,kW|2024-01-01T06:00,1|2024-01-01T06:15,|2024-01-01T06:30,3");
        WB_VERIFY_CONTAINS(test::errorOf([] { imported("kW\n1\n", {"start=2024-01-01"}); }), "--step");
    }

    void monthsYearsAndBills() {
        QCOMPARE(rowsOf(imported("year,mm\n2000,612\n2001,580\n")),
                 "time,mm|2000-01-01T00:00,612|2001-01-01T00:00,580");
        QCOMPARE(rowsOf(imported("Month,kWh\nDec-23,1\nJan-24,2\n")),
                 "time,kWh|2023-12-01T00:00,1|2024-01-01T00:00,2");
        QCOMPARE(rowsOf(imported("年份,用电量\n2001年,2\n2000年,1\n")),
                 "time,用电量|2000-01-01T00:00,1|2001-01-01T00:00,2");
        const ImportResult bills =
            imported("From,To,kWh\n1/15/2024,2/13/2024,9\n2/14/2024,3/17/2024,8\n3/18/2024,4/15/2024,7\n");
        QCOMPARE(rowsOf(bills), "time,kWh|2024-01-15T00:00,9|2024-02-14T00:00,8|2024-03-18T00:00,7");
        QCOMPARE(Clock().display(bills.report.files[0].periods.at(2).end), "2024-04-15 00:00");
    }

    void aLeapDayDoesNotReplaceTheFirstOfMarch() {
        const ImportResult result =
            imported("date,kWh\n2024-02-28,1\n2024-02-29,2\n2024-03-01,3\n", {"typical-year=2023"});
        QCOMPARE(rowsOf(result), "time,kWh|2023-02-28T00:00,1|2023-03-01T00:00,3");
        QCOMPARE(test::skippedLines(result, "leap-day"), "3");
    }

    void aTypicalYearIsOneYear() {
        const auto one = [](Index) { return "1"; };
        const QByteArray file = test::generated("time,temp", "2005-01-01T01:00", kHour, 744, one) +
                                test::generated("", "1996-02-01T01:00", kHour, 672, one) +
                                test::generated("", "2011-03-01T01:00", kHour, 744, one);
        const Table table = imported({file}).table;
        QCOMPARE(table.columns[0].values, Series(2160, 1));
        QCOMPARE(Clock().display(table.time.back()), "2005-04-01 00:00");
        QCOMPARE(Clock().display(imported({file}, {"typical-year=2023"}).table.time[0]), "2023-01-01 01:00");
    }
};

WB_TEST(TimesTest)
#include "times_test.moc"
