#include "core/base/archive.h"
#include "core/io/calendar_file.h"
#include "core/io/csv_writer.h"
#include "core/io/stamp.h"
#include "tests/core/io/imported.h"
#include "tests/fuzz/target.h"

namespace wb::fuzz {
namespace {

/// Parts one input into several files, or into the parts of a workbook.
constexpr char kBreak = '\f';

/// Whatever is imported must keep a table's promises, which opening a project checks, and export.
void importAndKeep(const QByteArrayList& files, const QStringList& settings = {}) {
    const ImportResult result = test::imported(files, settings);
    if (const QString refusal = test::errorOf([&] { decoded<ImportResult>(encode(result)); });
        !refusal.isEmpty()) {
        qFatal("%s", qPrintable(refusal));
    }
    tableToCsv(result.table.slice({0, std::min<Index>(result.table.rows(), 50)}));
}

/// A first line such as "--shape=long|step=1h" holds settings.
void readText(const QByteArray& input) {
    const qsizetype bodyAt = input.startsWith("--") ? input.indexOf('\n') + 1 : 0;
    QStringList settings = QString(input.left(bodyAt).mid(2).trimmed()).split(u'|');
    ImportOptions options;
    const Options known = options.declare();
    settings.removeIf([&](const QString& setting) {
        return !std::ranges::contains(known, setting.section(u'=', 0, 0), &Option::key);
    });
    importAndKeep(input.mid(bodyAt).split(kBreak).mid(0, 3), settings);
}

QByteArrayList textSeeds() {
    const auto readings = [](Index row) { return QString("%1,%2").arg(100 + row % 7).arg(row % 24 - 3.5); };
    const QByteArray hourly =
        test::generated("Time,Load (kW),Temperature (°C)", "2023-03-25T00:00", kHour, 60, readings);
    return {
        hourly,
        "--timezone=Europe/Berlin|step=2h|convert=Load (kW)=MW|derive=yes\n" + hourly,
        hourly + kBreak + test::generated("UTC,RH %,Dew point F", "2023-03-25T00:51", kHour, 40, readings),
        hourly + kBreak + hourly,
        "--start=2024-01-01 00:00|step=15min|fill-values=-99\nkW\n1\n-99\n3\nTotal\n",
        ("Site 4\n\nDatum;Uhrzeit;Last "
         "[MW]\n30.10.2022;02:00;1.234,5\n30.10.2022;02:00;-\n30.10.2022;03:00;7\n"),
        "time\tmeter\tvalue\tunit\n2024-01-01\ta\t1\tkWh\n2024-01-01\tb\t2\tMWh\n2024-01-02\ta\t\"3\"\tkWh\n",
        "Date,0:30,1:00,1:30,2:00\n20240101,1,2,3,4\n20240102,5,6,7,8\n20240103,5,,7,8\n",
        "Indicator,2021,2020,2019,2018\nGDP,4,3,2,1\nElectricity (GWh),8,7,6,5\n",
        "Year,Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,Dec\n2020,1,2,3,4,5,6,7,8,9,10,11,12\n",
        "--text-as-flags=yes|step=none|combine=append\nkWh,kind\n1,a\n2,b\n\fkWh,kind\n3,c\n4,a\n",
        ("--typical-year=2023|shift=24|registers=kWh\nFrom,To,kWh\n2/29/2024,3/17/2024,8\n3/18/2024,4/15/"
         "2024,9\n"),
        "time,A,time,B\n2024-01-01,1,2024-01-02,20\n2024-01-02,2,2024-01-03,30\n",
        ("YEAR,MO,DY,HR,Meter "
         "reading,Holiday\n2020,1,1,23,990,TRUE\n2020,1,1,24,995,TRUE\n2020,1,2,1,3,FALSE\n"),
        ("100,NEM12,200401011200,A,B\n200,N1,E1,1,E1,N1,M1,kWh,720,\n300,20040101,1,2,V,,,,\n400,1,1,N,,"
         "\n900\n")};
}

void readDates(const QByteArray& input) {
    QByteArray table = "Time;Load\n";
    for (const QByteArray& line : input.split('\n')) {
        parseStamp({line.data(), static_cast<std::size_t>(line.size())}, true);
        fiscalYearIn(line);
        Clock("America/New_York").parse(line);
        table += line + ';' + QByteArray::number(table.size()) + '\n';
    }
    test::errorOf([&] { readCalendar({"calendar", input}); });
    importAndKeep({table});
}

QByteArrayList dateSeeds() {
    return {
        "2024-03-10T01:00:00-05:00\n2024-03-10T03:00:00.250Z\n2024-03-10 24:00 +0530",
        "01/02/24 11:00 PM\n02/02/24 12:00 AM\n13/02/24 1:00 am",
        "22-May-22 1:00:00 PM CDT\nSun, 22 May 2022 14:00 GMT\nMay 23rd, 2022",
        "2018年1月1日 0时\n2018年1月2日 下午3:00",
        "31.10.2021 01:00 - 31.10.2021 02:00\n31.10.2021 02:00-03:00",
        "45304.5\n45304.75\n45305",
        "1700000000\n1700003600\n1700007200",
        "2024010100\n2024010101\n2024010124",
        "FY1990\n1991/92\n2020Q1\nJan-20\n2020-W05",
        ("BEGIN:VCALENDAR\nBEGIN:VEVENT\nDTSTART;VALUE=DATE:20240101\nDTEND:20240103\nSUMMARY:A\\, b\n c\n"
         "RRULE:FREQ=YEARLY;COUNT=3\nEND:VEVENT\nEND:VCALENDAR")};
}

/// Changes to a packed workbook seldom get past its checksums, so most inputs are its parts.
void readWorkbook(const QByteArray& input) {
    const QByteArrayList parts = input.split(kBreak);
    importAndKeep({input.startsWith("PK") ? input
                                          : test::zipped({{"xl/sheet.xml", parts.value(0)},
                                                          {"xl/sharedStrings.xml", parts.value(1)},
                                                          {"xl/styles.xml", parts.value(2)},
                                                          {"xl/workbook.xml", parts.value(3)},
                                                          {"xl/_rels/workbook.xml.rels", parts.value(4)}})});
}

QByteArrayList workbookSeeds() {
    const QByteArray book = "<w><p date1904='0'/><sheet name='A' id='a'/><sheet state='hidden' id='a'/></w>";
    const QByteArrayList parts{
        ("<w><row r='2'><c r='B2' t='s'><v>0</v></c><c t='inlineStr'><is><t>kW</t></is></c></row>"
         "<row><c r='B3' s='1'><v>45304.5</v></c><c><f>1+1</f><v>2</v></c><c t='b'><v>1</v></c></row>"
         "<row><c r='B4' s='2'><v>45304.75</v></c><c t='e'><v>#N/A</v></c></row></w>"),
        "<s><si><r><t>Time</t></r><rPh><t>x</t></rPh></si></s>",
        ("<s><numFmt numFmtId='164' formatCode='yyyy-mm-dd hh:mm:ss\"+01:00\"'/>"
         "<cellXfs><xf numFmtId='0'/><xf numFmtId='22'/><xf numFmtId='164'/></cellXfs></s>"),
        book, "<r><Relationship Id='a' Target='sheet.xml'/></r>"};
    return {parts.join(kBreak), test::zipped({{"xl/workbook.xml", book}})};
}

void readWeather(const QByteArray& input) {
    importAndKeep({"LOCATION," + input});
}

QByteArrayList weatherSeeds() {
    QByteArray text = "Town,-,XX,made up,0,45.0,8.0,1.0,250\nDESIGN CONDITIONS,0\nTYPICAL/EXTREME PERIODS,0\n"
                      "GROUND TEMPERATURES,0\nHOLIDAYS/DAYLIGHT SAVINGS,No,0,0,0\nCOMMENTS 1,\nCOMMENTS 2,\n"
                      "DATA PERIODS,1,1,Data,Sunday,1/1,12/31\n";
    for (const char* time : {"2005,1,31,23,0", "2005,1,31,24,60", "2005,2,1,1,0", "2005,2,1,2,0"}) {
        text +=
            time + QByteArray(",?9,3.5,99.9,80,99000,9999,9999,250,0,0,0,999900,0,0,9999,10,1.5,99,99,9999,"
                              "99999,9,999999999,999,0.999,999,99,999,999,99\n");
    }
    return {text};
}

void readFeed(const QByteArray& input) {
    importAndKeep({"<?xml version='1.0'?>" + input});
}

QByteArrayList feedSeeds() {
    QByteArray readings;
    for (const int hour : {0, 1, 2, 4}) {
        readings += "<IntervalReading><cost>900</cost><timePeriod><duration>3600</duration><start>" +
                    QByteArray::number(1678597200 + 3600 * hour) +
                    "</start></timePeriod><value>450</value></IntervalReading>";
    }
    return {
        "<feed><entry><LocalTimeParameters><dstOffset>3600</dstOffset><dstStartRule>360E2000</dstStartRule>"
        "<tzOffset>-18000</tzOffset></LocalTimeParameters></entry>"
        "<entry><link rel='self' href='m'/><link rel='related' href='t'/><MeterReading/></entry>"
        "<entry><link rel='self' href='t'/><ReadingType><commodity>7</commodity><uom>72</uom>"
        "<flowDirection>19</flowDirection><powerOfTenMultiplier>-3</powerOfTenMultiplier></ReadingType>"
        "</entry><entry><link rel='up' href='m/b'/>" +
        readings + "</entry></feed>"};
}

} // namespace

std::vector<Target> targets() {
    return {{"text", textSeeds, readText},
            {"dates", dateSeeds, readDates},
            {"xlsx", workbookSeeds, readWorkbook},
            {"epw", weatherSeeds, readWeather},
            {"green-button", feedSeeds, readFeed}};
}

} // namespace wb::fuzz
