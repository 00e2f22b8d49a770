#include "tests/core/io/imported.h"

using namespace wb;
using test::imported;
using test::rowsOf;

class FormatsTest : public QObject {
    Q_OBJECT

    static QByteArray workbook(const QByteArray& properties, const QByteArray& rows) {
        return test::zipped(
            {{"xl/workbook.xml",
              "<workbook xmlns:r='r'>" + properties +
                  "<sheets><sheet name='Notes' r:id='a'/><sheet name='Data' r:id='b'/></sheets></workbook>"},
             {"xl/_rels/workbook.xml.rels",
              "<R><r Id='a' Target='one.xml'/><r Id='b' Target='/xl/two.xml'/></R>"},
             {"xl/sharedStrings.xml", "<sst><si><t>Date</t></si><si><r><t>Load</t></r><r><t>\n(kW)</t></"
                                      "r><rPh><t>x</t></rPh></si></sst>"},
             {"xl/styles.xml",
              "<s><numFmt numFmtId='164' formatCode='0.0 &quot;days&quot;'/><cellStyleXfs><xf "
              "numFmtId='14'/></cellStyleXfs>"
              "<cellXfs><xf numFmtId='164'/><xf numFmtId='14'/><xf numFmtId='20'/></cellXfs></s>"},
             {"xl/one.xml",
              "<w><row><c t='inlineStr'><is><t>Floors</t></is></c></row><row><c><v>3</v></c></row></w>"},
             {"xl/two.xml", "<w>" + rows + "</w>"}});
    }

    static QByteArray sheetRows() {
        return "<row r='3'><c r='B3' t='s'><v>0</v></c><c t='str'><v>Time</v></c><c r='E3' "
               "t='s'><v>1</v></c></row>"
               "<row r='4'><c r='B4' s='1'><v>45304</v></c><c s='2'><v>0.95833333333</v></c><c "
               "r='E4'><f>1+1</f><v>1.234</v></c></row>"
               "<row r='5'><c r='B5' s='1'><v>45304</v></c><c s='2'><v>1</v></c><c r='E5' "
               "t='e'><v>#DIV/0!</v></c></row>";
    }

private Q_SLOTS:
    void xlsx() {
        const ImportResult result = imported({workbook("", sheetRows())});
        QCOMPARE(rowsOf(result), "time,Load (kW)|2024-01-13T23:00,1.234|2024-01-14T00:00,");
        QCOMPARE(test::skippedLines(result, "not-a-number"), "5");
        WB_VERIFY_CONTAINS(rowsOf(imported({workbook("<workbookPr date1904='1'/>", sheetRows())})),
                           "2028-01-14T23:00");
        QCOMPARE(rowsOf(imported({workbook("", sheetRows())}, {"sheet=Notes"})), "Floors|3");
        WB_VERIFY_CONTAINS(test::errorOf([] { imported({workbook("", sheetRows())}, {"sheet=Other"}); }),
                           "Notes, Data");
    }

    void aWorkbookPastALimitIsRefused() {
        WB_VERIFY_CONTAINS(
            test::errorOf([] { imported({workbook("", "<row r='2000000000'><c><v>1</v></c></row>")}); }),
            "past the limit");
        // The last part's unpacked size, in the archive's directory and in its own header.
        QByteArray huge = workbook("", sheetRows());
        huge[huge.lastIndexOf("PK\x01\x02") + 27] = huge[huge.lastIndexOf("PK\x03\x04") + 25] = '\x70';
        WB_VERIFY_CONTAINS(test::errorOf([&] { imported({huge}); }), "limit of 1 GiB");
    }

    void xlsxEscapesAndIsoDates() {
        const QByteArray rows = "<row><c t='str'><v>Date</v></c><c t='s'><v>0</v></c></row>"
                                "<row><c t='d'><v>2024-01-13T23:00:00</v></c><c><v>5</v></c></row>";
        QCOMPARE(rowsOf(imported({test::workbookOf(rows, "<si><t>Hall_x000A_A_x005F_x0041_</t></si>")})),
                 "time,Hall A_x0041_|2024-01-13T23:00,5");
    }

    void epwMinutesCountOnlyInsideTheHour() {
        const auto timesOf = [](const QByteArray& perHour, const QByteArray& first,
                                const QByteArray& second) {
            return rowsOf(
                       imported(
                           {"LOCATION,Town,,,,,0,0,0,0\nDESIGN CONDITIONS,0\nT\nG\nH\nC\nC\nDATA PERIODS,1," +
                            perHour + ",Data\n1999,1,1," + first + ",?,5\n1999,1,1," + second + ",?,6\n"}))
                .section(u'|', 1);
        };
        const QString hourly = "1999-01-01T00:00+00:00,5|1999-01-01T01:00+00:00,6";
        QCOMPARE(timesOf("1", "1,30", "2,30"), hourly);
        QCOMPARE(timesOf("1", "1,0", "2,60"), hourly);
        QCOMPARE(timesOf("2", "1,30", "1,60"), "1999-01-01T00:00+00:00,5|1999-01-01T00:30+00:00,6");
    }

    void greenButtonReadingsThatAreNoUse() {
        QByteArray feed = "<feed xmlns='atom'>";
        for (const QByteArray unit : {"72", "73", "29"}) {
            feed += "<entry><ReadingType><uom>" + unit +
                    "</uom></ReadingType></entry><entry><IntervalReading>" +
                    "<start>1720000800</start><value>" + unit + "</value></IntervalReading></entry>";
        }
        const ImportResult result = imported({feed + "</feed>"});
        QCOMPARE(rowsOf(result),
                 "time,Energy (Wh),Reactive (VArh),Voltage (V)|2024-07-03T10:00+00:00,72,73,29");
        QCOMPARE(result.table.names(Role::Load), QStringList("Energy (Wh)"));
    }

    void epw() {
        const QByteArray head =
            "LOCATION,Town,,,,,33.4,-112,-7.0,337\nDESIGN CONDITIONS,0\nT\nG\nH\nC\nC\nDATA PERIODS,1,1\n";
        QCOMPARE(
            rowsOf(imported(
                {head +
                 "1999,1,1,1,60,?,5.5,99.9,40\n1999,1,1,2,60,?,99.9,99.9,999\n1999,1,1,3,60,?,4,99.9,42\n"})),
            "time,Dry bulb temperature (°C),Relative humidity "
            "(%)|1999-01-01T00:00-07:00,5.5,40|1999-01-01T01:00-07:00,,|1999-01-01T02:00-07:00,4,42");
    }

    void greenButtonWithTwoMeters() {
        const auto entry = [](const QByteArray& links, const QByteArray& content) {
            return "<entry>" + links + "<content>" + content + "</content></entry>";
        };
        const auto block = [&](const QByteArray& meter, int value) {
            QByteArray readings;
            for (const int hour : {0, 1}) {
                readings += QString("<e:IntervalReading><e:timePeriod><e:start>%1</e:start></"
                                    "e:timePeriod><e:value>%2</e:value></e:IntervalReading>")
                                .arg(1720000800 + 3600 * hour)
                                .arg(value + hour)
                                .toUtf8();
            }
            return entry("<link rel='up' href='" + meter + "/blocks'/>", readings);
        };
        const QByteArray feed =
            "<feed xmlns='atom' xmlns:e='espi'>" + block("m/2", 70) + block("m/1", 1500) +
            entry("", "<e:LocalTimeParameters><e:dstOffset>3600</e:dstOffset><e:tzOffset>-28800</"
                      "e:tzOffset></e:LocalTimeParameters>") +
            entry("<link rel='self' href='m/1'/><link rel='related' href='t/1'/>", "<e:MeterReading/>") +
            entry("<link rel='self' href='m/2'/><link rel='related' href='t/2'/>", "<e:MeterReading/>") +
            entry("<link rel='self' href='t/1'/>",
                  "<e:ReadingType><e:uom>72</e:uom><e:powerOfTenMultiplier>-3</e:powerOfTenMultiplier></"
                  "e:ReadingType>") +
            entry("<link rel='self' href='t/2'/>",
                  "<e:ReadingType><e:uom>72</e:uom><e:flowDirection>19</e:flowDirection></e:ReadingType>") +
            "</feed>";
        const ImportResult result = imported({feed});
        QCOMPARE(rowsOf(result), "time,Energy exported (Wh),Energy "
                                 "(Wh)|2024-07-03T03:00-07:00,70,1.5|2024-07-03T04:00-07:00,71,1.501");
        QCOMPARE(result.table.names(Role::Load), QStringList("Energy (Wh)"));
    }
};

WB_TEST(FormatsTest)
#include "formats_test.moc"
