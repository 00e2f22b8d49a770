#include "core/base/random.h"
#include "core/table/calendar.h"
#include "tests/core/io/imported.h"

#include <numbers>

using namespace wb;
using test::imported;
using test::rowsOf;

class ShapesTest : public QObject {
    Q_OBJECT

    static double sunAt(Index hour) {
        return std::max(0.0, -std::cos(static_cast<double>(hour % 24) * std::numbers::pi / 12));
    }

    static QByteArray campus(Index changedFrom, const QString& late) {
        Random random(3);
        return test::generated(
            "time,Year,Meter ID,Main (kW),Array 2 (kW),Main (MW),Chiller tons,Cost,OAT (°F),Supply temp,RH",
            "2024-01-01T00:00", kHour, 2000, [&](Index row) {
                const double main = std::round(9000 + 3000 * random.uniform());
                const QString cells = QString("2024,7,%1,%2,%3,0,%4,%5,55,%6")
                                          .arg(main)
                                          .arg(80 * sunAt(row))
                                          .arg(main / 1000)
                                          .arg(random.uniform())
                                          .arg(50 + 9 * sunAt(row - 3 + 24))
                                          .arg(40 + row % 7);
                return row < changedFrom ? cells : (late + u',').repeated(9) + late;
            });
    }

private Q_SLOTS:
    void aRowPerDay() {
        const std::pair<int, std::function<QString(int)>> headings[] = {
            {24, [](int point) { return QString::number(point + 1); }},
            {24, [](int point) { return QString("HE%1").arg(point + 1); }},
            {24, [](int point) { return QTime(point, 0).toString("h:mm AP"); }},
            {48,
             [](int point) {
                 return QTime(point / 2, point % 2 * 30).toString("HH:mm") + " - " +
                        QTime(0, 30).addSecs(1800 * point).toString("HH:mm");
             }},
            {96, [](int point) { return QTime(0, 0).addSecs(900 * point).toString("'T'HHmm"); }}};
        for (const auto& [points, heading] : headings) {
            QStringList lines{"Date", "2024-01-13", "2024-01-14"};
            for (int point = 0; point < points; ++point) {
                lines[0] += u',' + heading(point);
                lines[1] += QString(",%1").arg(point % 5);
                lines[2] += QString(",%1").arg(point + 0.5);
            }
            const Table table =
                imported({(lines[0] + ",Total\n" + lines[1] + ",9\n" + lines[2] + ",9\n").toUtf8()}).table;
            QCOMPARE(table.step, kDay / points);
            QCOMPARE(table.columns.size(), 1U);
            QCOMPARE(Clock().display(table.time[points]), "2024-01-14 00:00");
            QCOMPARE(table.columns[0].values.at(2 * points - 1), points - 0.5);
        }
    }

    void aRowPerDayWithAPeriodAbsent() {
        QByteArray file = "date";
        for (int hour = 0; hour < 23; ++hour) {
            file += QTime(hour, 0).toString(",'T'HHmm").toUtf8();
        }
        const QByteArray ones = QByteArray(",1").repeated(23);
        const Series values =
            imported({file + "\n20240113" + ones + "\n20240114" + ones}).table.column("Value").values;
        QVERIFY(values.size() == 47 && isMissing(values[23]) && values[24] == 1);
    }

    void longTables() {
        const char* wide = "time,North,South|2024-01-01T00:00,1,10|2024-01-01T01:00,2,|2024-01-01T02:00,3,30";
        QCOMPARE(rowsOf(imported("time,meter,value\n2024-01-01 00:00,North,1\n2024-01-01 "
                                 "00:00,South,10\n2024-01-01 01:00,North,2\n"
                                 "2024-01-01 02:00,South,30\n2024-01-01 02:00,North,3\n")),
                 wide);
        const ImportResult units = imported(
            "site,time,use,unit,status\nNorth,2024-01-01 00:00,1,kWh,ok\nNorth,2024-01-01 01:00,2000,Wh,est\n"
            "North,2024-01-01 02:00,3,kWh,ok\nSouth,2024-01-01 00:00,10,therms,ok\nSouth,2024-01-01 "
            "02:00,30,therms,ok\n");
        QCOMPARE(rowsOf(units), wide);
        QCOMPARE(units.table.column("South").unit, "therms");
        QCOMPARE(rowsOf(imported("time,meter,kW,temp\n2024-01-01,007,1,5\n2024-01-01,008,2,5\n2024-01-02,007,"
                                 "3,6\n2024-01-02,008,4,6\n")),
                 "time,'007,'008,temp|2024-01-01T00:00,1,2,5|2024-01-02T00:00,3,4,6");
    }

    void metersLoggedAtDifferentMoments() {
        const auto readings = [](const char* start, const char* cells) {
            return test::generated("", start, 900, 8, [&](Index) { return cells; });
        };
        const Table table = imported({"time,point,value" + readings("2024-01-01T00:00:01", "a,1") +
                                      readings("2024-01-01T00:00:03", "b,2")})
                                .table;
        QCOMPARE(table.step, 900);
        QCOMPARE(table.column("b").values, Series(8, 2));
    }

    void eachSeriesBesideItsOwnTimes() {
        QCOMPARE(rowsOf(imported("time,A,,time,B\n2024-01-01,1,,2024-01-02,20\n2024-01-02,2,,2024-01-03,"
                                 "30\n2024-01-03,3,,,\n")),
                 "time,A,B|2024-01-01T00:00,1,|2024-01-02T00:00,2,20|2024-01-03T00:00,3,30");
    }

    void aRowPerYear() {
        const Table table = imported("Year,Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,Dec,Total\n2020,1,2,3,"
                                     "4,5,6,7,8,9,10,11,12,78\n2021,13,14\n")
                                .table;
        QCOMPARE(table.columns.size(), 1U);
        QCOMPARE(Clock().display(table.time.at(13)), "2021-02-01 00:00");
        QCOMPARE(table.columns[0].values[13], 14);
    }

    void yearsAcross() {
        QCOMPARE(rowsOf(imported("Country,Series Name,Series Code,1990 [YR1990],1991 [YR1991],1992 "
                                 "[YR1992],\nX,GDP,NY.G,1,..,3,\n"
                                 "X,Power,EG.U,4,5,6,\n\nLast updated: 2024\n")),
                 "time,GDP,Power|1990-01-01T00:00,1,4|1991-01-01T00:00,,5|1992-01-01T00:00,3,6");
        QCOMPARE(rowsOf(imported(",2003,2002,2001\nuse,3,2,1\n")),
                 "time,use|2001-01-01T00:00,1|2002-01-01T00:00,2|2003-01-01T00:00,3");
    }

    void registersWithRolloverResetAndDropout() {
        Random random(4);
        Series use{kMissing};
        double count = 9900.1;
        const QByteArray file = test::generated("time,kWh", "2024-01-01T00:00", kHour, 200, [&](Index row) {
            if (row > 0) {
                use.push_back(static_cast<double>(10 + random.below(40)) / 10);
                count = row == 150 ? 0.5 : std::fmod(count + use.back(), 10000);
            }
            return QString::number(row == 100 ? 0 : count, 'f', 1);
        });
        use[100] = use[101] = use[150] = kMissing;
        QVERIFY(test::sameValues(imported({file}).table.columns[0].values, use));
        QCOMPARE(imported({file}, {"registers=none"}).table.columns[0].values[0], 9900.1);
        const QByteArray ramp = test::generated("time,kWh", "2024-01-01T00:00", kHour, 200,
                                                [](Index row) { return QString::number(row); });
        QCOMPARE(imported({ramp}).table.columns[0].values[199], 199);
        QCOMPARE(imported({ramp}, {"registers=kWh"}).table.columns[0].values[199], 1);
    }

    void rolesFollowNamesUnitsAndOpeningReadings() {
        const Table table = imported({campus(2000, {})}).table;
        QCOMPARE(table.names(Role::Load), QStringList({"Main (kW)", "Chiller tons"}));
        QCOMPARE(table.names(Role::Weather), QStringList({"OAT (°F)", "RH"}));
        QCOMPARE(table.columns.size(), 10U);
        QCOMPARE(imported("time,Library,Gym,temp\n2024-01-01,5,6,7\n").table.names(Role::Load),
                 QStringList({"Library", "Gym"}));
    }

    void lateReadingsChangeNothingEarlier() {
        const Table whole = imported({campus(2000, {})}).table;
        for (const char* late : {"", "1e30", "9999", "0", "offline"}) {
            const Table changed = imported({campus(1100, late)}).table;
            QCOMPARE(changed.time, whole.time);
            for (const Column& column : whole.slice({0, 1100}).columns) {
                QCOMPARE(changed.column(column.name).role, column.role);
                QCOMPARE(changed.column(column.name).unit, column.unit);
                QCOMPARE(changed.slice({0, 1100}).column(column.name).values, column.values);
            }
        }
    }

    void chosenLoadsComeInTheirOrder() {
        const QByteArray file = campus(2000, {});
        QCOMPARE(imported({file}, {"loads=Cost,Array 2 (kW)"}).table.names(Role::Load),
                 QStringList({"Cost", "Array 2 (kW)"}));
        const QString error = test::errorOf([&] { imported({file}, {"loads=Gas"}); });
        WB_VERIFY_CONTAINS(error, "no column \"Gas\"");
        WB_VERIFY_CONTAINS(error, "Chiller tons");
    }

    void dayTypes() {
        // From Monday 1 January, which is a holiday.
        const auto typesOf = [](const char* header, const char* holiday, const char* working,
                                const char* weekend, const QStringList& settings = {}) {
            const QByteArray file = test::generated(header, "2024-01-01T00:00", kDay, 28, [&](Index day) {
                return QString("5,") + (day == 0 ? holiday : day % 7 >= 5 ? weekend : working);
            });
            const QStringList rows = rowsOf(imported({file}, settings)).split(u'|');
            return QStringList{rows[1].section(u',', 2), rows[2].section(u',', 2), rows[6].section(u',', 2)}
                .join(u' ');
        };
        QCOMPARE(typesOf("date,kWh,day type", "1", "-1", "0"), "holiday working weekend");
        QCOMPARE(typesOf("date,kWh,日期类型", "节假日", "工作日", "周末"), "holiday working weekend");
        QCOMPARE(typesOf("date,kWh,is_workday", "0", "1", "0"), "holiday working weekend");
        QCOMPARE(typesOf("date,kWh,Holiday", "TRUE", "FALSE", "FALSE"), "holiday  ");
        QCOMPARE(typesOf("date,kWh,Holiday", "New Year", "", ""), "holiday  ");
        QCOMPARE(typesOf("date,kWh,kind", "c", "a", "b", {"roles=kind=day-type", "day-types=c=break"}),
                 "break working weekend");
    }

    void textAsFlags() {
        QCOMPARE(rowsOf(imported("period,kWh\nbefore,5\nafter,4\n", {"text-as-flags=yes"})),
                 "period: before,period: after,kWh|1,0,5|0,1,4");
    }
};

WB_TEST(ShapesTest)
#include "shapes_test.moc"
