#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/io/csv_writer.h"
#include "core/io/number_text.h"
#include "tests/core/io/imported.h"

#include <QStringEncoder>

#include <algorithm>

using namespace wb;
using test::imported;
using test::rowsOf;

class TextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sameTableHoweverSaved_data() {
        QTest::addColumn<QByteArray>("file");
        const auto add = [](const char* name, const QByteArray& file) { QTest::newRow(name) << file; };
        const QByteArray plain = "time,load,temp\n2024-01-13 00:00,1200.5,-3\n2024-01-13 01:00,980,4.25\n";
        add("plain", plain);
        add("crlf", QByteArray(plain).replace("\n", "\r\n"));
        add("cr", QByteArray(plain).replace("\n", "\r"));
        add("no last line end", plain.trimmed());
        add("bom", "\xEF\xBB\xBF" + plain);
        add("utf-16",
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(plain)));
        add("tabs", QByteArray(plain).replace(',', '\t'));
        add("bars", QByteArray(plain).replace(",", " | "));
        add("spaces", QByteArray(plain).replace(" ", "T").replace(",", "   "));
        add("sep line", "sep=;\n" + QByteArray(plain).replace(',', ';'));
        add("trailing separators", QByteArray(plain).replace("\n", ",,\n") + ",,,,\n");
        add("german", "time;load;temp\n13.01.2024 00:00;1.200,5;-3\n13.01.2024 01:00;980;4,25\n");
        add("french", "time;load;temp\n13/01/2024 00h00;1\u202F200,5;−3\n13/01/2024 01h00;980;4,25\n");
        add("quoted", "\"time\",\"load\",\"temp\"\n\"2024-01-13 00:00\",\"1,200.50\",(3)\n\"2024-01-13 "
                      "01:00\",9.8E+2,4.25\n");
        add("preamble", "Report\nAccount,12345\nFrom,2024-01-01\n\n" + plain);
        add("details like data", "Source,Id,Lat\nGrid,17,33.4\n" + plain);
        add("details with dashes", "Source,City,Lat\nGrid,-,33.4\n" + plain);
        add("groups above", "When,Readings,\n" + plain);
        add("units row", QByteArray(plain).replace("temp\n", "temp\n,kW,°C\n"));
        add("footnotes", plain + "\nTotal,2180.5,1.25\n\"Note: values are, at best, rough\"\n");
        add("repeated header", QByteArray(plain).replace("-3\n", "-3\ntime,load,temp\n"));
        add("code fence", "```csv\n" + plain + "```\n");
        add("attached", "time,load,temp\n2024-01-13 00:00,1200.5 kW,-3℃\n2024-01-13 01:00,0.98 MW,4.25*\n");
        add("newest first", "time,load,temp\n2024-01-13 01:00,980,4.25\n2024-01-13 00:00,1200.5,-3\n");
        add("text with line ends", "time,note,load,temp\n2024-01-13 00:00,\"a\nb, "
                                   "\"\"c\"\"\",1200.5,-3\n2024-01-13 01:00,\"12 inch,980,4.25\n");
    }

    void sameTableHoweverSaved() {
        QFETCH(QByteArray, file);
        QCOMPARE(rowsOf(imported({file})),
                 "time,load,temp|2024-01-13T00:00,1200.5,-3|2024-01-13T01:00,980,4.25");
    }

    void encodings() {
        const QString chinese =
            "数据时间,总有功功率（千瓦）,最高温度\n2024年1月13日 0时,1,22\n2024年1月13日 1时,2,23\n";
        const Table table = imported({QStringEncoder("GB18030")(chinese)}).table;
        QCOMPARE(table.column("总有功功率（千瓦）").unit, "kW");
        QCOMPARE(imported("Zeit;Au\xDF"
                          "entemperatur \xB0"
                          "C;W\xE4rme\n2024-01-13;1;2\n")
                     .table.columns[0]
                     .name,
                 "Außentemperatur °C");
        QCOMPARE(imported("time,\xC6\n2024-01-13,1\n", {"encoding=windows-1251"}).table.columns[0].name, "Ж");
    }

    void numbers() {
        const std::pair<const char*, double> readable[] = {{"1,234,567.5", 1234567.5},
                                                           {"1.234.567", 1234567},
                                                           {"1'234.5", 1234.5},
                                                           {"12,34,567", 1234567},
                                                           {"0,125", 0.125},
                                                           {"12.5-", -12.5},
                                                           {"-$1,200.00", -1200},
                                                           {"+.5", 0.5},
                                                           {"１２．５", 12.5},
                                                           {"1,5E3", 1500},
                                                           {"0.07s", 0.07},
                                                           {"45 %", 45},
                                                           {"7 (e)", 7},
                                                           {"1e36", 1e36}};
        for (const auto& [text, value] : readable) {
            QVERIFY2(parseNumberText(text, '.').value_or(NumberText()).value == value, text);
        }
        for (const char* text :
             {"", "-", "1.2.3", "1,23,4", "12 5", "3-4", "1.2k", "5万", "about 3", "1e999", "inf"}) {
            QVERIFY2(!parseNumberText(text, '.'), text);
        }
    }

    void aMarkThatNothingExplainsIsAsked() {
        const char* file = "time;kW\n2024-01-13 00:00;1.234\n2024-01-13 01:00;2.345\n";
        WB_VERIFY_CONTAINS(test::errorOf([&] { imported(file); }), "\"1.234\" on line 2");
        QCOMPARE(imported(file, {"decimal=comma"}).table.columns[0].values, Series({1234, 2345}));
        const QByteArray provenLate =
            test::generated("time,kW", "2024-01-01T00:00", kHour, 900,
                            [](Index row) { return row < 899 ? "1.234" : "987_5"; });
        QCOMPARE(
            imported({QByteArray(provenLate).replace(',', ';').replace('_', ',')}).table.columns[0].values[0],
            1234);
    }

    void saysWhatItSkippedByLine() {
        const ImportResult result =
            imported("Title\ntime,kW\n2024-01-13 00:00,1\n2024-01-13 01:00,n/a\n2024-13-45 02:00,3\n"
                     "2024-01-13 03:00,4,5\n2024-01-13 04:00,-999\n2024-01-13 05:00,\nEnd\n");
        QVERIFY(test::sameValues(result.table.columns[0].values,
                                 {1, kMissing, kMissing, kMissing, kMissing, kMissing}));
        for (const auto& [code, line] : {std::pair{"preamble", "1"},
                                         {"not-a-number", "4"},
                                         {"no-time", "5"},
                                         {"long-row", "6"},
                                         {"fill-value", "7"},
                                         {"text-row", "9"}}) {
            QCOMPARE(test::skippedLines(result, code), line);
        }
    }

    void fillValuesAreThoseUnlikeTheReadings() {
        const ImportResult result =
            imported({test::generated("time,big,small", "2024-01-01T00:00", kHour, 6, [](Index row) {
                return row == 3 ? "9999,9999" : row == 4 ? "1e36,-9999" : "10020,12";
            })});
        QCOMPARE(result.table.columns[0].values, Series({10020, 10020, 10020, 9999, 1e36, 10020}));
        QVERIFY(test::sameValues(result.table.columns[1].values, {12, 12, 12, kMissing, kMissing, 12}));
        QCOMPARE(rowsOf(imported("a\n-999\n-1\n5\n", {"fill-values=-1"})), "a|-999||5");
    }

    void unusableFilesNameTheCause() {
        const std::pair<QByteArray, const char*> cases[] = {
            {"", "empty"},
            {"time,kW\n", "No line holds numbers"},
            {"time,kW\n2024-01-01,a\n2024-01-02,b\n", "No column holds numbers"},
            {"time,kW\n2024-01-01,1,5\n2024-01-02,2,5\n", "more cells than the header"},
            {"PK\x03\x04 broken", "damaged"},
            {"\xD0\xCF\x11\xE0", "old or password-protected"},
            {"<?xml version=\"1.0\"?><feed><entry>", "broken on line 1"},
            {QByteArray(100, '\0'), "is not CSV"},
            {QByteArray("1,").repeated(5000) + "1\n", "past the limit"}};
        for (const auto& unusable : cases) {
            const QString error = test::errorOf([&] { imported({unusable.first}); });
            WB_VERIFY_CONTAINS(error, unusable.second);
            WB_VERIFY_CONTAINS(error, "file1");
        }
    }

    void textAloneWithoutAHeader() {
        WB_VERIFY_CONTAINS(test::errorOf([] { imported("a,b\n", {"header-line=0"}); }),
                           "No row holds a reading");
    }

    void damagedFilesGiveATableOrAnError() {
        const QByteArrayList samples{
            test::generated("time,meter,kWh,unit,holiday", "2024-03-09T00:00", kHour, 40,
                            [](Index row) { return QString("m%1,%2,kWh,no").arg(row % 2).arg(row); }),
            "Year;Month;Day;Hour;T\n2024;1;13;23;1,5\n2024;1;13;24;2,5\n2024;1;14;1;3\n",
            "name,2019,2020,2021\na,1,2,3\nb,4,5,6\n",
            "Date,Time,kW\n1/13/24,11:00 PM CST,1\n1/14/24,12:00 AM CST,2\n1/14/24,1:00 AM CST,\"3\"\n"};
        const QByteArray letters = "0123456789,;.:-/\"\n\r\t aT+\xC3";
        Random random(1);
        int tables = 0;
        for (int trial = 0; trial < 2000; ++trial) {
            QByteArray file = samples[trial % samples.size()];
            for (Index edits = 1 + random.below(6); edits > 0 && !file.isEmpty(); --edits) {
                file.replace(random.below(file.size()), random.below(3) * random.below(6),
                             letters.mid(random.below(letters.size()), random.below(2)));
            }
            Table table;
            if (test::errorOf([&] { table = imported({file}).table; }).isEmpty()) {
                ++tables;
                QVERIFY2(std::ranges::adjacent_find(table.time, std::greater_equal()) == table.time.end(),
                         file.data());
                QVERIFY2(table.time.empty() || std::ssize(table.time) == table.rows(), file.data());
            }
        }
        QVERIFY(tables > 1000);
    }

    void threadsAndChunksChangeNothing() {
        const QByteArray file =
            test::generated("time,note,kW", "2024-01-01T00:00", 300, 20000, [](Index row) {
                return QString("\"a long\nnote over\nlines\",%1").arg(row % 97);
            });
        for (const int threads : {1, 3, 0}) {
            setThreadCount(threads);
            const Table table = imported({file}).table;
            QCOMPARE(table.rows(), 20000);
            for (Index row = 0; row < table.rows(); ++row) {
                QVERIFY(table.columns[0].values[row] == static_cast<double>(row % 97));
            }
        }
    }

    void stopsWhenCancelled() {
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, importTable({{"a", "a\n1\n"}}, {}, {.cancel = stop.get_token()}));
    }

    void exportKeepsEveryBitAndRunsNoFormula() {
        Random random(2);
        Table table{.step = 900, .zone = "Europe/Berlin"};
        for (const char* name : {"=cmd|' /C calc'!A0", "-5 floor; \"B\", kW", "'@home", "温度"}) {
            table.columns.push_back({name});
        }
        for (Index row = 0; row < 500; ++row) {
            table.time.push_back(1729900800 + 900 * row);
            for (Column& column : table.columns) {
                const double value =
                    random.normal() * std::pow(10.0, static_cast<double>(random.below(60) - 20));
                column.values.push_back(row % 7 == 0   ? kMissing
                                        : row % 2 == 0 ? value
                                                       : std::round(random.normal() * 1e5) / 100);
            }
        }
        const QByteArray csv = tableToCsv(table);
        QVERIFY(csv.startsWith("time,'=cmd|' /C calc'!A0,\"'-5 floor; \"\"B\"\", kW\",''@home,"));
        const Table back = imported({csv}).table;
        QCOMPARE(back.time, table.time);
        QCOMPARE(back.zone, table.zone);
        for (const Column& column : table.columns) {
            QVERIFY(test::sameValues(back.column(column.name).values, column.values));
        }
    }
};

WB_TEST(TextTest)
#include "text_test.moc"
