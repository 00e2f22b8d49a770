#include "tests/core/io/imported.h"

#include <QTime>

#include <numeric>

using namespace wb;
using test::imported;
using test::rowsOf;

class PartsOfDayTest : public QObject {
    Q_OBJECT

    using Writer = std::function<QString(QTime)>;

    /// Two days of the readings 1000, 1001…, with the time of day as `write` gives it.
    static void verifyTwoDays(const QString& header, Seconds step, const Writer& write) {
        QString file = "Date," + header + ",kWh\n";
        Series expected(2 * kDay / step);
        std::iota(expected.begin(), expected.end(), 1000);
        for (Index row = 0; row < std::ssize(expected); ++row) {
            file += QString("2024-01-%1,%2,%3\n")
                        .arg(13 + row * step / kDay)
                        .arg(write(QTime(0, 0).addSecs(static_cast<int>(row * step))))
                        .arg(expected[row]);
        }
        const Table table = imported({file.toUtf8()}, {"registers=none"}).table;
        QVERIFY2(table.columns.size() == 1 && table.step == step, qPrintable(header));
        QCOMPARE(table.columns[0].values, expected);
        QCOMPARE(Clock().display(table.time[0]), "2024-01-13 00:00");
    }

    static Writer as(const char* format) {
        return [format](QTime time) { return time.toString(format); };
    }

private Q_SLOTS:
    void aTimeOfDayIsNeverTakenForTheNameOfAMeter() {
        verifyTwoDays("Heure", 30 * kMinute, as("H'h'mm"));
        verifyTwoDays("Uhrzeit", 15 * kMinute, as("HH.mm"));
        verifyTwoDays("Time", 15 * kMinute, as("HH.mm"));
        verifyTwoDays("Start Time", kHour, as("HHmm"));
        verifyTwoDays("Hour Beginning", kHour, as("H"));
        verifyTwoDays("Hour", 30 * kMinute,
                      [](QTime time) { return QString::number(time.hour() + time.minute() / 60.0); });
        verifyTwoDays("Period", 10 * kMinute,
                      [](QTime time) { return QString::number(6 * time.hour() + time.minute() / 10 + 1); });
        verifyTwoDays("Time,AM/PM", kHour, as("hh:mm,AP"));
        verifyTwoDays("Hour,Half", kHour, as("h,AP"));
        verifyTwoDays("Time", kHour, [](QTime time) { return time.toString("hh:mmap").chopped(1); });
        verifyTwoDays("Hour", kHour, [](QTime time) { return QString("HE%1").arg(time.hour() + 1); });
        verifyTwoDays("Hour", kHour, [](QTime time) {
            return QString::asprintf("%02d-%02d", time.hour(), time.hour() + 1);
        });
        verifyTwoDays("Half Hour", 30 * kMinute,
                      [](QTime time) { return QString::number(2 * time.hour() + time.minute() / 30 + 1); });
        for (const char* header : {"Delivery Hour,Delivery Interval", "Hour,Quarter", "OPR_HR,Interval"}) {
            verifyTwoDays(header, 15 * kMinute, [](QTime time) {
                return QString("%1,%2").arg(time.hour() + 1).arg(time.minute() / 15 + 1);
            });
        }
    }

    void numberedMetersStayMeters() {
        QByteArray file = "Date,Feeder,kWh\n";
        for (int row = 0; row < 72; ++row) {
            file +=
                QString("2024-01-%1,%2,%3\n").arg(13 + row / 24).arg(row % 24 + 1).arg(row * 7 % 31).toUtf8();
        }
        QCOMPARE(imported({file}).table.columns.size(), 24U);
    }

    void aColumnOfZoneNamesGivesTheOffsets() {
        QCOMPARE(
            rowsOf(imported(
                "time,zone,kW\n2023-11-05 01:00,CST,2\n2023-11-05 01:00,CDT,5\n2023-11-05 02:00,CST,3\n")),
            "time,kW|2023-11-05T01:00-05:00,5|2023-11-05T01:00-06:00,2|2023-11-05T02:00-06:00,3");
    }

    void daysAcrossAndTimesDown() {
        for (const bool clocks : {true, false}) {
            QString file = "Hour,2024-01-13,2024-01-14,2024-01-15\n";
            for (int hour = 0; hour < 24; ++hour) {
                file += (clocks ? QString("%1:00").arg(hour) : QString::number(hour + 1)) +
                        QString(",%1,%2,%3\n").arg(300 - hour).arg(200 - hour).arg(100 - hour);
            }
            const Table table = imported({file.toUtf8()}).table;
            QCOMPARE(table.rows(), 72);
            QCOMPARE(Clock().display(table.time[25]), "2024-01-14 01:00");
            QCOMPARE(table.columns[0].values[25], 199);
        }
    }

    void compactDatesMayRepeat() {
        QCOMPARE(rowsOf(imported("Data,Hour,kW\n20240113,22,5\n20240113,23,4\n20240114,0,7\n")),
                 "time,kW|2024-01-13T22:00,5|2024-01-13T23:00,4|2024-01-14T00:00,7");
    }

    void aWordMayFlagAReading() {
        QCOMPARE(
            imported("time,kW\n2024-01-13 00:00,5\n2024-01-13 01:00,4.5 Estimated\n").table.columns[0].values,
            Series({5, 4.5}));
    }

    void eachColumnOfUnitsCounts() {
        const Table table =
            imported("time,Usage,Usage Unit,Temp,Temp Unit\n2024-01-13 00:00,=\"5\",kWh,30,F\n"
                     "2024-01-13 01:00,=\"4\",kWh,31,F\n")
                .table;
        QCOMPARE(table.column("Usage").unit, "kWh");
        QCOMPARE(table.column("Usage").values, Series({5, 4}));
        QCOMPARE(table.column("Temp").unit, "°F");
    }

    void aStretchAtALongerStepSurvivesResampling() {
        const QByteArray file =
            test::generated("time,kWh,Gas (kW)", "2024-01-13T00:00", 15 * kMinute, 96, [](Index row) {
                return row >= 48 ? "100,7" : row % 4 == 0 ? "400,7" : ",";
            });
        QVERIFY(test::hasWarning(imported({file}), "longer-step"));
        const Table table = imported({file}, {"step=60min"}).table;
        QCOMPARE(table.columns[0].values, Series(24, 400));
        QCOMPARE(table.columns[1].values, Series(24, 7));
    }

    void hourlyReportsAmongBlankRowsAreJoined() {
        const QByteArray loads =
            test::generated("time,kW", "2024-01-13T01:00", kHour, 3, [](Index) { return "5"; });
        const QByteArray weather =
            test::generated("time,temp", "2024-01-13T00:00", 5 * kMinute, 48,
                            [](Index row) { return row % 12 == 10 ? QString::number(row / 12) : QString(); });
        QCOMPARE(imported({loads, weather}).table.column("temp").values, Series({0, 1, 2}));
    }
};

WB_TEST(PartsOfDayTest)
#include "parts_of_day_test.moc"
