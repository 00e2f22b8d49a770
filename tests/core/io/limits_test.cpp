#include "core/base/archive.h"
#include "core/io/calendar_file.h"
#include "core/io/csv_writer.h"
#include "core/io/xlsx_writer.h"
#include "tests/core/io/imported.h"

#include <QDate>

#include <sys/resource.h>

#include <csignal>

using namespace wb;
using test::imported;
using test::workbookOf;

class ImportLimitsTest : public QObject {
    Q_OBJECT

    static QString refusalOf(const QByteArrayList& files, const QStringList& settings = {}) {
        return test::errorOf([&] { imported(files, settings); });
    }

    /// Thirty series of ones.
    static QByteArray wide(const char* start, Seconds step, Index rows, bool withHeader = true) {
        const QByteArray header = withHeader ? "time" + QByteArray(",kW").repeated(30) : QByteArray();
        return test::generated(header.constData(), start, step, rows,
                               [](Index) { return QStringList(30, "1").join(u','); });
    }

private Q_SLOTS:
    void aMistypedYearOrSettingIsRefusedBeforeItFillsTheMemory() {
        const QByteArray start = wide("2024-01-01T00:00", kHour, 3);
        WB_VERIFY_CONTAINS(refusalOf({start + wide("2042-01-01T03:00", kHour, 1, false)}), "on line 6");
        WB_VERIFY_CONTAINS(refusalOf({start, wide("2042-01-01T03:00", kHour, 3)}), "mistyped year");
        WB_VERIFY_CONTAINS(refusalOf({wide("2024-01-01T00:00", kDay, 9)}, {"step=1s"}), "longer step");
        WB_VERIFY_CONTAINS(refusalOf({"kW\n1\n2\n"}, {"start=0224-01-01", "step=1h"}), "1700 to 2200");
        WB_VERIFY_CONTAINS(refusalOf({QByteArray("1\n").repeated(3000)}, {"start=2024-01-01", "step=27d"}),
                           "1700 to 2200");
    }

    void longGapsAreKeptAndNamed() {
        const QByteArray twoWeeks =
            wide("2018-01-01T00:00", kHour, 168) + wide("2024-01-01T00:00", kHour, 168, false);
        const ImportResult result = imported({twoWeeks});
        QCOMPARE(result.table.rows(), 2191 * 24 + 168);
        QVERIFY(test::hasWarning(result, "long-gap"));
    }

    void mostlyEmptyTablesAreRefused() {
        const QByteArray blanks = wide("2024-01-01T00:00", kHour, 3) + QByteArray(2'000'000, '\n');
        WB_VERIFY_CONTAINS(refusalOf({blanks}, {"separator=comma"}), "nearly all empty");
        QByteArray channels = "100,NEM12\n";
        for (int channel = 0; channel < 400; ++channel) {
            channels +=
                QString("200,%1,E1,1,E1,N1,M1,kWh,15\n300,%2%3,A\n")
                    .arg(channel)
                    .arg(QDate(2020, 1, 1).addDays(channel).toString("yyyyMMdd"), QString(",1").repeated(96))
                    .toUtf8();
        }
        WB_VERIFY_CONTAINS(refusalOf({channels}), "nearly all empty");
    }

    void longTextIsCut() {
        QCOMPARE(
            imported({"time," + QByteArray(5000, 'x') + "\n2024-01-01,1\n"}).table.columns[0].name.size(),
            1000);
        const QByteArray book = workbookOf("<row><c t='s'><v>0</v></c></row><row><c><v>1</v></c></row>",
                                           "<si><t>" + QByteArray(40'000, 'x') + "</t></si>");
        QCOMPARE(imported({book}).table.columns[0].name.size(), 1000);
    }

    void hostileXmlIsRefused() {
        const QByteArray nested = QByteArray("<a>").repeated(200) + QByteArray("</a>").repeated(200);
        for (const QByteArray& content : {nested, QByteArray("<a>" + QByteArray(1'100'000, 'x') + "</a>")}) {
            WB_VERIFY_CONTAINS(refusalOf({"<?xml version='1.0'?>" + content}), "limit of 100 levels");
            WB_VERIFY_CONTAINS(refusalOf({workbookOf(content)}), "limit of 100 levels");
        }
        WB_VERIFY_CONTAINS(refusalOf({"<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>"}), "defines entities");
    }

    void aWorkbookThatSwellsIsRefused() {
        const QByteArray farDown = "<row r='15000000'><c><v>1</v></c></row>";
        WB_VERIFY_CONTAINS(refusalOf({workbookOf(farDown, {}, 1000)}), "200 times its size");
        WB_VERIFY_CONTAINS(refusalOf({workbookOf({}, {}, 5000)}), "4096 sheets");
    }

    void aWorkbookWithAWrongChecksumIsRefused() {
        QByteArray book = workbookOf("<row><c><v>1</v></c></row>");
        QCOMPARE(refusalOf({book}), "");
        for (const qsizetype at :
             {book.lastIndexOf("PK\x01\x02") + 16, book.lastIndexOf("PK\x03\x04") + 14}) {
            book[at] = static_cast<char>(~book[at]);
        }
        WB_VERIFY_CONTAINS(refusalOf({book}), "damaged");
    }

    void aFullTemporaryFolderGivesNoCutWorkbook() {
        const QByteArray csv = QByteArray("1\n").repeated(5000);
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        const rlimit small{100'000, before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
        const QString error = test::errorOf([&] { xlsxOf(csv); });
        setrlimit(RLIMIT_FSIZE, &before);
        std::signal(SIGXFSZ, handler);
        WB_VERIFY_CONTAINS(error, "cannot be made");
    }

    void aHugeCalendarIsRefused() {
        WB_VERIFY_CONTAINS(
            test::errorOf([] { readCalendar({"c", QByteArray("2021-01-01\n").repeated(10'001)}); }),
            "10000 periods");
    }

    void aSavedImportIsChecked() {
        const ImportResult bills =
            imported("From,To,kWh\n1965-01-15,1965-02-13,9\n1965-02-14,1965-03-17,8\n");
        QCOMPARE(decoded<ImportResult>(encode(bills)).report.files.at(0).periods.size(), 2U);
        const ImportResult sound = imported("date,kWh,holiday\n2024-01-01,1,1\n2024-01-02,2,0\n");
        const std::function<void(ImportResult&)> damages[] = {
            [](ImportResult& saved) { saved.table.columns[1].values.pop_back(); },
            [](ImportResult& saved) { saved.table.columns[1].values[0] = 4; },
            [](ImportResult& saved) { saved.table.columns[0].values[0] = HUGE_VAL; },
            [](ImportResult& saved) { saved.table.columns[0].name = "unreported"; },
            [](ImportResult& saved) { saved.table.time.clear(); },
            [](ImportResult& saved) { saved.table.time[0] = std::numeric_limits<Seconds>::min(); },
            [](ImportResult& saved) { saved.table.step = kHour; },
            [](ImportResult& saved) { saved.table.zone = "Mars"; },
            [](ImportResult& saved) { saved.report.files.clear(); },
            [](ImportResult& saved) { saved.report.question = Question{.file = 1'000'000'000}; }};
        for (const auto& damage : damages) {
            ImportResult saved = decoded<ImportResult>(encode(sound));
            damage(saved);
            QVERIFY(!test::errorOf([&] { decoded<ImportResult>(encode(saved)); }).isEmpty());
        }
    }

    void whatIsImportedIsSound() {
        const char* days = "date,kWh,holiday\n2024-01-01,1e308,0\n2024-01-02,2,1\n2024-01-03,2,0\n";
        const QByteArray numbers =
            test::generated("date,kWh,holiday", "2024-01-04T00:00", kDay, 20,
                            [](Index row) { return QString("1,%1").arg(row * 7 % 20); });
        const ImportResult results[] = {
            imported(days, {"convert=kWh=Wh"}), imported({days, numbers}),
            imported("date,kWh,day type\n2024-01-01,1,holiday\n2024-01-02,2,working\n",
                     {"registers=day type"}),
            imported("time,kWh\n2024-01-01 00:00,1\n2024-01-01 01:00,1\n2024-01-01 02:00,1\n2024-01-01 "
                     "02:31,1e308\n2024-01-01 03:00,1e308\n2024-01-01 04:00,1\n2024-01-01 05:00,1\n")};
        for (const ImportResult& result : results) {
            QCOMPARE(test::errorOf([&] { decoded<ImportResult>(encode(result)); }), "");
        }
        WB_VERIFY_CONTAINS(refusalOf({days}, {"units=holiday=kW", "convert=holiday=W"}),
                           "cannot be converted");
        QCOMPARE(test::rowsOf(imported("date,time,time (2)\n2024-01-01,500,6\n", {"time-columns=date"})),
                 "time,time (2),time (2) (2)|2024-01-01T00:00,500,6");
    }
};

WB_TEST(ImportLimitsTest)
#include "limits_test.moc"
