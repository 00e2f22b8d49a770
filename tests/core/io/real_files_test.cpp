#include "core/io/csv_writer.h"
#include "core/table/calendar.h"
#include "tests/core/io/imported.h"

#include <QDateTime>
#include <QDirIterator>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QTimeZone>

#include <algorithm>
#include <map>
#include <span>

// Each file is also read here in the plainest way, by code that is told its layout, and every reading
// compared.

using namespace wb;

namespace {

ImportResult realFiles(const QStringList& paths, const QStringList& settings = {}) {
    std::vector<Source> sources;
    for (const QString& path : paths) {
        sources.push_back({"any name", readFile(test::sharedPath("data/" + path)).bytes});
    }
    return importTable(sources, test::optionsOf(settings));
}

std::vector<QStringList> cellsOf(const QString& path, QChar separator = u',',
                                 const char* encoding = "UTF-8") {
    std::vector<QStringList> rows;
    const QString text = QStringDecoder(encoding)(readFile(test::sharedPath("data/" + path)).bytes);
    for (const QString& line : text.trimmed().split(u'\n')) {
        QStringList& cells = rows.emplace_back(QString());
        bool quoted = false;
        for (const QChar letter : line.trimmed()) {
            quoted = quoted != (letter == u'"');
            if (letter == separator && !quoted) {
                cells << QString();
            } else if (letter != u'"') {
                cells.back() += letter;
            }
        }
    }
    return rows;
}

Seconds wallOf(int year, int month = 1, int day = 1, Seconds second = 0) {
    return QDate(1970, 1, 1).daysTo(QDate(year, month, day)) * kDay + second;
}

/// From the numbers in `text`; `order` names each as y, m, d, H or M.
Seconds wallOf(const QString& text, const QString& order) {
    static const QRegularExpression other("\\D+");
    const QStringList numbers = text.split(other, Qt::SkipEmptyParts);
    const auto part = [&](char name, int absent) {
        return order.contains(name) ? numbers[order.indexOf(name)].toInt() : absent;
    };
    return wallOf(part('y', 0), part('m', 1), part('d', 1), part('H', 0) * kHour + part('M', 0) * kMinute);
}

double plainNumber(QString cell, bool decimalComma) {
    static const QRegularExpression attached("^\\$|℃$|s$|V$");
    bool valid = false;
    const double value =
        (decimalComma ? cell.remove(u'.').replace(u',', u'.') : cell).remove(attached).toDouble(&valid);
    return valid && value != -999 ? value : kMissing;
}

/// The rows that show each wall-clock time, earliest first.
std::multimap<Seconds, Index> rowsByWall(const Table& table) {
    std::multimap<Seconds, Index> rows;
    const QTimeZone zone(table.zone.isEmpty() ? "UTC" : table.zone.toUtf8());
    for (Index row = 0; row < std::ssize(table.time); ++row) {
        rows.emplace(table.time[row] +
                         zone.offsetFromUtc(QDateTime::fromSecsSinceEpoch(table.time[row], Qt::UTC)),
                     row);
    }
    return rows;
}

} // namespace

class RealFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { WB_NEEDS_SHARED(); }

    void everyReadingIsAtItsTime_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("headerLine");
        QTest::addColumn<QList<int>>("timeCells");
        QTest::addColumn<QString>("order");
        QTest::addColumn<int>("rows");
        QTest::addColumn<int>("minutes");
        QTest::addColumn<int>("columns");
        const auto add = [](const QString& path, int rows, int minutes, int columns,
                            const char* order = "ymdHM", const QList<int>& timeCells = {0},
                            int headerLine = 1) {
            QTest::newRow(qPrintable(path))
                << path << headerLine << timeCells << order << rows << minutes << columns;
        };
        add("campus/asu_2021.csv", 8760, 60, 10);
        add("campus/asu_2022.csv", 8760, 60, 10);
        add("campus/asu_export_2021.csv", 8760, 60, 24, "ymdHM", {28});
        add("campus/phoenix_weather_utc_2021.csv", 8760, 60, 11);
        add("loads/cambridge_b0_2017-2019.csv", 26280, 60, 5);
        add("loads/vic_electricity.csv", 52608, 30, 3);
        add("exports/bms_trend_ahu_sparse.csv", 297, 15, 20);
        add("exports/china_15min_load_utf8bom.csv", 384, 15, 1);
        add("exports/china_weather_text_units.csv", 14, 1440, 2, "ymd");
        add("exports/entsoe_ch_autumn_dst.csv", 337, 60, 2, "dmyHM");
        add("exports/entsoe_ch_spring_dst.csv", 335, 60, 2, "dmyHM");
        add("exports/smard_semicolon_decimal_comma.csv", 380, 15, 4, "dmyHM");
        add("exports/pge_interval_dst.csv", 300, 60, 2, "ymdHM", {1, 2}, 6);
        add("exports/nasa_power_daily_fill999.csv", 300, 1440, 5, "ymd", {0}, 14);
        add("exports/nasa_power_hourly.csv", 339, 60, 2, "ymdH", {0, 1, 2, 3}, 11);
        add("exports/noaa_lcd_v1_atlanta.csv", 263, 60, 38, "ymdHM", {1});
        add("exports/noaa_lcd_v2_lincoln.csv", 272, 60, 93, "ymdHM", {1});
        add("savings/nmecr/eload.csv", 1095, 1440, 1, "ymd");
        add("savings/nmecr/temp.csv", 1095, 1440, 1, "ymd");
        add("savings/nmecr/school_eload.csv", 8760, 60, 1);
        add("savings/nmecr/school_op_mode.csv", 365, 1440, 4, "ymd");
        add("savings/nmecr/expected/nmecr_overview_savings_df.csv", 365, 1440, 3, "ymd");
        add("annual/seds_arizona_1970-2009.csv", 40, 0, 31, "y");
        add("annual/seds_california_1970-2009.csv", 40, 0, 31, "y");
        for (const QString& country : QStringList{"brazil", "china", "egypt", "korea"}) {
            add(QString("annual/wdi_%1_1980-2021.csv").arg(country), 42, 0, country < u"d" ? 34 : 33, "y");
        }
    }

    void everyReadingIsAtItsTime() {
        QFETCH(QString, path);
        QFETCH(int, headerLine);
        QFETCH(QList<int>, timeCells);
        QFETCH(QString, order);
        const Table table = realFiles({path}).table;
        QTEST(static_cast<int>(table.rows()), "rows");
        QTEST(static_cast<int>(table.step / kMinute), "minutes");
        QTEST(static_cast<int>(table.columns.size()), "columns");
        const bool german = path.contains("semicolon");
        const std::vector<QStringList> lines = cellsOf(path, german ? u';' : u',');
        const QStringList& header = lines[headerLine - 1];
        const std::multimap<Seconds, Index> rows = rowsByWall(table);
        Index compared = 0;
        Seconds before = -1;
        for (const QStringList& cells : std::span(lines).subspan(headerLine)) {
            QString timeText;
            for (const int cell : timeCells) {
                timeText += cells[cell] + u' ';
            }
            const Seconds wall = wallOf(timeText, order);
            const bool again = std::exchange(before, wall) == wall;
            // Airports add special reports between and on top of the routine ones.
            if (!rows.contains(wall) || (again && rows.count(wall) == 1)) {
                continue;
            }
            const Index row = std::next(rows.lower_bound(wall), again ? 1 : 0)->second;
            for (const Column& column : table.columns) {
                const double expected = plainNumber(cells.value(header.indexOf(column.name)), german);
                const bool fill = expected == 999 && column.name == "wind_direction";
                if (!isMissing(expected) && column.role != Role::DayType) {
                    QVERIFY2(fill ? isMissing(column.values[row]) : column.values[row] == expected,
                             qPrintable(column.name + " at " + timeText));
                    ++compared;
                }
            }
        }
        Index present = 0;
        for (const Column& column : table.columns) {
            present += column.role == Role::DayType
                           ? 0
                           : std::ranges::count_if(column.values, std::not_fn(isMissing));
        }
        // Readings from between the steps count too, in the files that have such.
        const bool irregular = path.contains("noaa") || path.contains("sparse");
        QVERIFY2(compared >= (irregular ? present * 8 / 10 : present), qPrintable(QString::number(compared)));
    }

    void tablesWithoutTime() {
        const QString folder = "savings/nmecr/expected/";
        QStringList paths{"savings/gas_turbine_2011.csv", "savings/gas_turbine_2015.csv"};
        for (const QString& name :
             QDir(test::sharedPath("data/" + folder)).entryList({"*stats.csv", "*summ*.csv"})) {
            paths << folder + name;
        }
        QCOMPARE(paths.size(), 10);
        for (const QString& path : paths) {
            const Table table = realFiles({path}).table;
            const std::vector<QStringList> lines = cellsOf(path);
            QVERIFY(table.time.empty());
            QCOMPARE(table.rows(), std::ssize(lines) - 1);
            for (Index cell = lines[0][0] == "Model Name" ? 1 : 0; cell < lines[0].size(); ++cell) {
                const Series& values = table.column(lines[0][cell].trimmed()).values;
                for (Index row = 0; row < table.rows(); ++row) {
                    QVERIFY(values[row] == lines[row + 1][cell].toDouble());
                }
            }
        }
    }

    void aCodebookHasNoReadings() {
        WB_VERIFY_CONTAINS(test::errorOf([] { realFiles({"annual/codebook.csv"}); }),
                           "No line holds numbers");
    }

    void campusRolesAndUnits() {
        for (const char* path :
             {"campus/asu_2021.csv", "campus/asu_2022.csv", "campus/asu_export_2021.csv"}) {
            const Table table = realFiles({path}).table;
            QCOMPARE(table.names(Role::Load), QStringList({"KW", "CHWTON", "HTmmBTU"}));
            QCOMPARE(table.column("KW").unit + table.column("CHWTON").unit + table.column("HTmmBTU").unit,
                     "kWtonsMMBtu");
            QCOMPARE(table.names(Role::Weather).size(), QString(path).contains("export") ? 0 : 6);
        }
    }

    void theTwoDownloadsJoinToTheCampusYear() {
        const QStringList paths{"campus/asu_export_2021.csv", "campus/phoenix_weather_utc_2021.csv"};
        QCOMPARE(realFiles(paths).report.question->answers.at(0).value, "-7");
        const QMap<QString, Series> expected =
            test::readPlainCsv(test::sharedPath("data/campus/asu_2021.csv"));
        const QMap<QString, QString> names{{"KW", "KW"},
                                           {"CHWTON", "CHWTON"},
                                           {"HTmmBTU", "HTmmBTU"},
                                           {"KWS", "KWS"},
                                           {"dry_bulb_C", "temperature"},
                                           {"wet_bulb_C", "wet_bulb_temperature"},
                                           {"rel_humidity_pct", "relative_humidity"},
                                           {"dew_point_C", "dew_point_temperature"},
                                           {"pressure_hPa", "station_level_pressure"},
                                           {"wind_speed_ms", "wind_speed"}};
        for (const QStringList& settings :
             {QStringList{"with-shift=-7"}, {"timezone=America/Phoenix", "with-timezone=UTC"}}) {
            const ImportResult joined = realFiles(paths, settings);
            QVERIFY(!joined.report.question);
            for (const QString& name : names.keys()) {
                Series wanted = expected[name];
                if (names[name] != name) {
                    std::fill(wanted.end() - 6, wanted.end(), kMissing);
                }
                QVERIFY2(test::sameValues(joined.table.column(names[name]).values, wanted), qPrintable(name));
            }
        }
    }

    void aDayPerRowWithItsWeatherAndDayTypes() {
        const Table table =
            realFiles({"loads/diangong_area1_load_96pt.csv", "loads/diangong_area1_weather.csv"}).table;
        const Table daily = realFiles({"loads/diangong_area1_weather.csv"}).table;
        const std::vector<QStringList> loads = cellsOf("loads/diangong_area1_load_96pt.csv");
        const std::vector<QStringList> weather = cellsOf("loads/diangong_area1_weather.csv");
        const QMap<QString, DayType> types{
            {"-1", DayType::Working}, {"0", DayType::Weekend}, {"1", DayType::Holiday}};
        QCOMPARE(table.rows(), 1106 * 96);
        const Series& load = table.column("Value").values;
        const Series& dayType = table.column("date type").values;
        const Series& highest = table.column("Highest temperature").values;
        for (Index row = 0; row < table.rows(); ++row) {
            const Index day = row / 96;
            QVERIFY(table.time[row] == wallOf(2012) + row * 900 &&
                    load[row] == loads[day + 1][row % 96 + 1].toDouble());
            QVERIFY(dayType[row] == static_cast<double>(types[weather[day + 1][6]]));
            QVERIFY(day == 0 ? isMissing(highest[row]) : highest[row] == weather[day][1].toDouble());
        }
        for (Index day = 0; day < 1106; ++day) {
            QCOMPARE(daily.time[day], wallOf(2012) + day * kDay);
            for (int cell = 1; cell <= 5; ++cell) {
                QCOMPARE(daily.column(weather[0][cell]).values[day],
                         plainNumber(weather[day + 1][cell], false));
            }
        }
    }

    void holidaysAndTheZoneOfVictoria() {
        const ImportResult result = realFiles({"loads/vic_electricity.csv"});
        const std::vector<QStringList> lines = cellsOf("loads/vic_electricity.csv");
        for (Index row = 0; row < result.table.rows(); ++row) {
            QVERIFY((result.table.columns[2].values[row] == double(DayType::Holiday)) ==
                    (lines[row + 1][4] == "TRUE"));
        }
        QCOMPARE(result.report.question->answers.at(0).value, "UTC+10:00");
        QCOMPARE(result.report.question->answers.at(1).value, "Australia/Sydney");
        const Table local = realFiles({"loads/vic_electricity.csv"}, {"timezone=Australia/Melbourne"}).table;
        QCOMPARE(Clock(local.zone).iso(local.time[0]), "2012-01-01T00:00:00+11:00");
    }

    void temperaturesThatNameNoUnit() {
        QCOMPARE(
            realFiles({"exports/noaa_lcd_v1_atlanta.csv"}).table.column("HourlyDewPointTemperature").unit,
            "°F");
        QCOMPARE(realFiles({"exports/noaa_lcd_v2_lincoln.csv"}).table.column("HourlyDryBulbTemperature").unit,
                 "°C");
        QCOMPARE(realFiles({"savings/nmecr/temp.csv"}).table.column("temp").unit, "°F");
    }

    void hourlyFilesInTheirOwnOrder() {
        for (const auto& [path, first] : {std::pair{"savings/nmecr/TMY3.csv", "1987-01-01 01:00"},
                                          {"savings/nmecr/school_temp.csv", "2018-01-01 00:00"}}) {
            const Table table = realFiles({path}).table;
            QCOMPARE(table.step, kHour);
            QCOMPARE(Clock(table.zone).display(table.time[0]), first);
            QVERIFY(table.column("temp").values ==
                    test::readPlainCsv(test::sharedPath(QString("data/") + path))["temp"]);
        }
    }

    void aDeadSensorWithAZoneInEachCell() {
        const Table table = realFiles({"exports/bms_trend_sensor_fault.csv"}).table;
        QCOMPARE(table.time.front(), wallOf(2022, 5, 22, 18 * kHour));
        QCOMPARE(table.time.back(), wallOf(2022, 5, 23, 18 * kHour + 50 * kMinute));
        QCOMPARE(table.columns[0].values, Series(299, -250));
    }

    void yearsAcrossInGbk() {
        const Table table = realFiles({"exports/china_nbs_provincial_gdp_gbk.csv"}).table;
        const std::vector<QStringList> lines =
            cellsOf("exports/china_nbs_provincial_gdp_gbk.csv", u',', "GB18030");
        QCOMPARE(table.columns.size(), 31U);
        for (const QStringList& cells : std::span(lines).subspan(4, 31)) {
            for (int year = 1993; year <= 2017; ++year) {
                QCOMPARE(table.time[year - 1993], wallOf(year));
                QCOMPARE(table.column(cells[0]).values[year - 1993], plainNumber(cells[2018 - year], false));
            }
        }
    }

    void weatherInEpw() {
        const Table table = realFiles({"exports/pvgis_tmy.epw"}).table;
        const std::vector<QStringList> lines = cellsOf("exports/pvgis_tmy.epw");
        QCOMPARE(table.rows(), 336);
        QVERIFY(!table.find("Visibility (km)"));
        for (Index row = 0; row < table.rows(); ++row) {
            QCOMPARE(table.time[row], wallOf(2018) + (row - 1) * kHour);
            QCOMPARE(table.column("Dry bulb temperature (°C)").values[row], lines[row + 8][6].toDouble());
            QCOMPARE(table.column("Wind speed (m/s)").values[row], lines[row + 8][21].toDouble());
        }
    }

    void greenButton() {
        const Table table = realFiles({"exports/greenbutton_sample_hourly.xml"}).table;
        const QString text = readFile(test::sharedPath("data/exports/greenbutton_sample_hourly.xml")).bytes;
        const QRegularExpression reading(R"(<IntervalReading>.*?<start>(\d+)<.*?<value>(\d+)<)",
                                         QRegularExpression::DotMatchesEverythingOption);
        Index row = 0;
        for (const QRegularExpressionMatch& match : reading.globalMatch(text)) {
            QCOMPARE(table.time.at(row), match.captured(1).toLongLong());
            QCOMPARE(table.column("Energy (Wh)").values.at(row++), match.captured(2).toDouble());
        }
        QCOMPARE(row, table.rows());
        QCOMPARE(Clock(table.zone).iso(table.time[0]), "2014-01-01T00:00:00-05:00");
    }

    void billsInAWorkbook() {
        // The figures were taken from the sheet's XML.
        const ImportResult result = realFiles({"exports/better_utility_bills.xlsx"});
        const Table& table = result.table;
        QCOMPARE(result.report.files[0].sheets, QStringList({"Metadata", "Utility", "Validation"}));
        QCOMPARE(table.columns.size(), 64U);
        QCOMPARE(table.rows(), 24);
        QCOMPARE(table.time[13], wallOf(2018, 2));
        QCOMPARE(result.report.files[0].periods[1], BillPeriod({wallOf(2017, 2), wallOf(2017, 2, 28)}));
        QCOMPARE(table.column("Building ID 1 - Electricity - Grid Purchased").values[1], 55527.5);
        QCOMPARE(table.column("Building ID 17 - Electricity - Grid Purchased").values[8], 679700);
        QCOMPARE(table.column("Building ID 32 - Natural Gas").values[23], 32447.0041);
        QCOMPARE(table.column("Building ID 32 - Natural Gas").unit, "therms");
        for (const Column& column : table.columns) {
            QCOMPARE(std::ranges::count_if(column.values, isMissing), 12);
        }
        const Table buildings = realFiles({"exports/better_utility_bills.xlsx"}, {"sheet=Metadata"}).table;
        QCOMPARE(buildings.column("Gross Floor Area (m2)*").values.at(31), 46320.38);
    }

    void exportThenImportChangesNothing() {
        QDirIterator files(test::sharedPath("data"), {"*.csv", "*.xlsx", "*.xml", "*.epw"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            if (const QString path = files.next(); !path.endsWith("codebook.csv")) {
                const QByteArray exported = tableToCsv(importTable({readFile(path)}, {}).table);
                QVERIFY2(tableToCsv(test::imported({exported}).table) == exported, qPrintable(path));
            }
        }
    }
};

WB_TEST(RealFilesTest)
#include "real_files_test.moc"
