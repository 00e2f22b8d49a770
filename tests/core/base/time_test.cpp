#include "core/table/calendar.h"
#include "tests/support/harness.h"

using namespace wb;

namespace {

QString typeOn(const CalendarOptions& options, const QString& date) {
    const Clock clock;
    return choiceOf(Calendar(options).dayType(clock.local(*clock.parse(date)))).key;
}

} // namespace

class TimeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void clockFollowsBothChanges() {
        const Clock zurich("Europe/Zurich");
        QCOMPARE(*zurich.parse("2021-07-01 12:00"), 1625133600);
        QCOMPARE(zurich.iso(1625133600), "2021-07-01T12:00:00+02:00");
        const Occurrences repeated = zurich.utcOf(*Clock().parse("2021-10-31 02:30"));
        QCOMPARE(zurich.iso(repeated.first), "2021-10-31T02:30:00+02:00");
        QCOMPARE(zurich.iso(repeated.last), "2021-10-31T02:30:00+01:00");
        QVERIFY(zurich.utcOf(*Clock().parse("2021-03-28 02:30")).skipped);
    }

    void clockReadsOffsetsAndRefusesNonsense() {
        QCOMPARE(Clock("UTC+08:00").iso(0), "1970-01-01T08:00:00+08:00");
        QCOMPARE(*Clock("UTC").parse("1970-01-01T00:00-07:00"), 7 * kHour);
        QCOMPARE(Clock().iso(-1), "1969-12-31T23:59:59");
        QVERIFY(!Clock().parse("2021-02-30"));
        for (const char* name : {"Mars/Olympus", "PST", "localtime", "../zoneinfo/Japan", "AAA-99"}) {
            WB_VERIFY_CONTAINS(test::errorOf([&] { Clock{name}; }), "not a time zone");
        }
        QCOMPARE(Clock("Japan").wall(0), 9 * kHour);
    }

    void clockReadsWhatItWritesInEveryYear() {
        const Clock monrovia("Africa/Monrovia"); // 44 minutes and 30 seconds behind UTC, until 1972.
        QCOMPARE(*monrovia.parse(monrovia.iso(0)), 0);
        const Clock zurich("Europe/Zurich");
        QCOMPARE(zurich.iso(*Clock().parse("2200-07-01")), "2200-07-01T02:00:00+02:00");
    }

    void usFederalHolidaysMatchThePublishedSchedule() {
        const CalendarOptions options{.usFederalHolidays = true};
        QStringList weekdaysOff;
        for (QDate date(2021, 1, 1); date.year() == 2021; date = date.addDays(1)) {
            if (date.dayOfWeek() <= 5 && typeOn(options, date.toString(Qt::ISODate)) == "holiday") {
                weekdaysOff << date.toString("MM-dd");
            }
        }
        QCOMPARE(weekdaysOff.join(' '),
                 "01-01 01-18 02-15 05-31 06-18 07-05 09-06 10-11 11-11 11-25 12-24 12-31");
    }

    void termsAndWorkingDaysShapeTheCalendar() {
        const CalendarOptions options{.periods = {{"2021-01-11", "2021-04-30", PeriodKind::Term},
                                                  {"2021-08-19", "2021-12-03", PeriodKind::Term},
                                                  {"2021-02-07", "", PeriodKind::Working}}};
        QCOMPARE(typeOn(options, "2021-04-30"), "working");
        QCOMPARE(typeOn(options, "2021-05-03"), "break");
        QCOMPARE(typeOn(options, "2021-05-08"), "weekend");
        QCOMPARE(typeOn(options, "2021-02-07"), "working");
        QCOMPARE(typeOn(options, "2022-03-01"), "working");
    }
};

WB_TEST(TimeTest)
#include "time_test.moc"
