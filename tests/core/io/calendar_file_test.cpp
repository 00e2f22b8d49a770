#include "core/io/calendar_file.h"
#include "tests/support/harness.h"

using namespace wb;

class CalendarFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFormGivesTheSamePeriods_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("ISO") << QByteArray(
            "first,last,kind,name\n2021-07-05,,,Fourth\n2021-08-19,2021-12-03,term,\"Fall, A\"\n");
        QTest::newRow("day first") << QByteArray(
            "Fourth;05.07.2021\r\n\r\nFall, A;19.08.2021;03.12.2021;Term\r\n");
        QTest::newRow("month first") << QByteArray("7/5/2021\tFourth\n8/19/2021\t12/3/2021\tFall, A\tterm");
        QTest::newRow("iCalendar") << QByteArray(
            "BEGIN:VCALENDAR\r\nBEGIN:VEVENT\r\nDTSTART;VALUE=DATE:20210705\r\n"
            "DTEND;VALUE=DATE:20210706\r\nSUMMARY:Fou\r\n rth\r\nEND:VEVENT\r\n"
            "BEGIN:VEVENT\r\nSUMMARY:Fall\\, A\r\nCATEGORIES:TERM\r\nDTSTART:20210819\r\n"
            "DTEND:20211204\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n");
        QTest::newRow("iCalendar with times") << QByteArray(
            "BEGIN:VCALENDAR\nBEGIN:VEVENT\nDTSTART:20210705T000000\nDTEND:20210706T000000\nSUMMARY:Fourth\n"
            "END:VEVENT\nBEGIN:VEVENT\nSUMMARY:Fall\\, A\nCATEGORIES:TERM\nDTSTART:20210819\nDURATION:P107D\n"
            "END:VEVENT\nBEGIN:VTIMEZONE\nRRULE:FREQ=YEARLY\nEND:VTIMEZONE\nEND:VCALENDAR\n");
    }

    void everyFormGivesTheSamePeriods() {
        QFETCH(QByteArray, text);
        const std::vector<CalendarPeriod> expected{{"2021-07-05", "", PeriodKind::Holiday, "Fourth"},
                                                   {"2021-08-19", "2021-12-03", PeriodKind::Term, "Fall, A"}};
        QVERIFY(readCalendar({"c", text}) == expected);
    }

    void doubtsAreNamed() {
        const auto errorOn = [](const QByteArray& text) {
            return test::errorOf([&] { readCalendar({"c", text}); });
        };
        WB_VERIFY_CONTAINS(errorOn("01/02/2021\n03/04/2021\n"), "day or the month first");
        WB_VERIFY_CONTAINS(errorOn("2021-01-01\n2021-02-30\n"), "line 2");
        WB_VERIFY_CONTAINS(errorOn("2021-01-01\nEaster\n"), "line 2");
        WB_VERIFY_CONTAINS(errorOn("holidays\n"), "no dates");
    }
};

WB_TEST(CalendarFileTest)
#include "calendar_file_test.moc"
