#include "core/base/random.h"
#include "core/metered/metered.h"
#include "tests/support/harness.h"

#include <numeric>

using namespace wb;

namespace {

// Two years without noise: 100 kWh a day and 6 for each degree below 15 °C, then a fifth less.

QDate dayNumber(int day) {
    return QDate(2021, 1, 1).addDays(day);
}

QString isoDay(int day) {
    return dayNumber(day).toString(Qt::ISODate);
}

double degreesOn(int day) {
    return std::round(120 - 110 * std::cos(day / 58.1) + 40 * std::sin(day * 1.3)) / 10;
}

double useOn(int day) {
    return (100 + 6 * std::max(0.0, 15 - degreesOn(day))) * (day < 365 ? 1 : 0.8);
}

double useBetween(int first, int end) {
    double sum = 0;
    for (int day = first; day < end; ++day) {
        sum += useOn(day);
    }
    return sum;
}

Source fileOf(const QString& name, const QString& header, int rows, const std::function<QString(int)>& line) {
    QStringList lines{header};
    for (int row = 0; row < rows; ++row) {
        lines << line(row);
    }
    return {name, lines.join(u'\n').toUtf8()};
}

QString exact(double value) {
    return QString::number(value, 'g', 12);
}

Source dailyWeather() {
    return fileOf("weather.csv", "Date,Temperature (°C)", 730,
                  [](int day) { return isoDay(day) + u',' + exact(degreesOn(day)); });
}

int billStart(int bill) {
    return bill * 365 / 12 + (bill % 12 == 0 ? 0 : bill * 5 % 7 - 3);
}

int monthStart(int month) {
    return static_cast<int>(dayNumber(0).daysTo(dayNumber(0).addMonths(month)));
}

MeteredResult savingsOf(const std::vector<Source>& sources, MeteredOptions options = {}) {
    options.baselineTo = "2021-12-31";
    return meteredSavings(readMeterFiles(sources, {}), options, 1);
}

bool isExact(const MeteredResult& result) {
    return std::abs(result.atReporting.percent() - 20) < 1e-4 && result.chosen().fit.cvRmse < 1e-4;
}

} // namespace

class MeterFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void billsWithTwoDatesInEitherHabit() {
        for (const int lastDay : {0, 1}) {
            const Source bills =
                fileOf("bills.csv", "Start date,End date,Usage (kWh),Cost", 24, [&](int bill) {
                    return isoDay(billStart(bill)) + u',' + isoDay(billStart(bill + 1) - lastDay) + u',' +
                           exact(useBetween(billStart(bill), billStart(bill + 1))) + ",$" +
                           exact(300 + bill % 5);
                });
            const MeteredResult result = savingsOf({bills, dailyWeather()});
            QVERIFY(isExact(result));
            WB_COMPARE_NEAR(result.atReporting.after, useBetween(365, 730), 1e-4);
            QCOMPARE(result.energyUnit, "kWh");
        }
    }

    void twoMetersBilledOnDifferentDays() {
        const Source bills =
            fileOf("bills.csv", "Start date,End date,Gas (therms),Electricity (kWh)", 48, [](int row) {
                const auto start = row < 24 ? billStart : monthStart;
                const int first = start(row % 24);
                const int end = start(row % 24 + 1);
                return isoDay(first) + u',' + isoDay(end - 1) +
                       QString(row < 24 ? ",%1," : ",,%1").arg(exact(useBetween(first, end)));
            });
        for (const char* energy : {"Gas (therms)", "Electricity (kWh)"}) {
            QVERIFY2(isExact(savingsOf({bills, dailyWeather()}, {.energy = energy})), energy);
        }
    }

    void aMissingBillIsAGap() {
        const Source bills = fileOf("bills.csv", "From,To,kWh", 24, [](int bill) {
            return bill == 14 ? QString()
                              : isoDay(billStart(bill)) + u',' + isoDay(billStart(bill + 1) - 1) + u',' +
                                    exact(useBetween(billStart(bill), billStart(bill + 1)));
        });
        const MeteredResult result = savingsOf({bills, dailyWeather()});
        QVERIFY(isExact(result));
        QCOMPARE(result.reporting.measured.size(), 11);
        QVERIFY(std::ranges::count(result.warnings, "incomplete-readings", &Warning::code) == 1);
    }

    void billsWithOnlyAReadDate() {
        const Source bills = fileOf("bills.csv", "Read date,kWh", 24, [](int bill) {
            return isoDay(billStart(bill + 1) - 1) + u',' +
                   exact(useBetween(billStart(bill), billStart(bill + 1)));
        });
        const MeteredResult result = savingsOf({dailyWeather(), bills});
        QVERIFY(isExact(result));
        QCOMPARE(result.baseline.measured.size(), 11);
        QVERIFY(std::ranges::count(result.warnings, "unknown-length", &Warning::code) == 1);
    }

    void calendarMonthsHoweverDated() {
        const std::vector<std::function<QString(int)>> habits{
            [](int month) { return isoDay(monthStart(month)); },
            [](int month) { return isoDay(monthStart(month)).left(7); },
            [](int month) { return isoDay(monthStart(month + 1) - 1); }};
        for (const auto& dateOf : habits) {
            const Source bills = fileOf("months.csv", "Month,Gas (therms)", 24, [&](int month) {
                return dateOf(month) + u',' + exact(useBetween(monthStart(month), monthStart(month + 1)));
            });
            const MeteredResult result = savingsOf({bills, dailyWeather()});
            QVERIFY(isExact(result));
            QCOMPARE(result.baseline.measured.size() + result.reporting.measured.size(), 24);
        }
    }

    void aFileForEachYearInPower() {
        std::vector<Source> sources{dailyWeather()};
        for (const int first : {365, 0}) {
            sources.push_back(fileOf("year.csv", "Time,Demand (kW)", 365 * 48, [&](int row) {
                const int day = first + row / 48;
                return isoDay(day) + QTime(0, 0).addSecs(row % 48 * 1800).toString(" hh:mm,") +
                       exact(useOn(day) / 24);
            }));
        }
        const MeteredResult result = savingsOf(sources);
        QVERIFY(isExact(result));
        QCOMPARE(result.interval, MeterInterval::Hourly);
        QCOMPARE(result.energyUnit, "kWh");
        WB_COMPARE_NEAR(result.atReporting.after, useBetween(365, 730), 1e-4);
    }

    void daysOfClockChangesKeepTheirEnergy() {
        const Clock clock("Europe/London");
        const Seconds first = *clock.parse(isoDay(0));
        const Source meter = fileOf("meter.csv", "Time,Use (kWh)", 730 * 24, [&](int hour) {
            const Seconds time = first + hour * kHour;
            return clock.iso(time) + u',' +
                   exact(useOn(static_cast<int>(clock.local(time).day - first / kDay)) / 24);
        });
        QVERIFY(isExact(savingsOf({meter, dailyWeather()}, {.interval = MeterInterval::Daily})));
    }

    void modesAsFlagsWordsOrAListOfDays() {
        const auto closed = [](int day) { return day % 45 < 4 || day % 71 == 9; };
        const Source meter = fileOf("meter.csv", "Date,kWh", 730, [&](int day) {
            return isoDay(day) + u',' + exact(useOn(day) - (closed(day) ? (day < 365 ? 50 : 40) : 0));
        });
        const auto modes = [&](const QString& header, const QString& on, const QString& off) {
            return fileOf("modes.csv", "Date," + header, 730, [&](int day) {
                return closed(day)     ? isoDay(day) + u',' + on
                       : off.isEmpty() ? QString()
                                       : isoDay(day) + u',' + off;
            });
        };
        for (const Source& file :
             {modes("Closed", "1", "0"), modes("Holiday", "TRUE", "FALSE"), modes("Mode", "closed", "normal"),
              modes("Closed", "1", {}), modes("Holiday", "1", {})}) {
            QVERIFY2(isExact(savingsOf({meter, dailyWeather(), file})), file.bytes.left(40));
            QVERIFY(!isExact(savingsOf({meter, dailyWeather(), file}, {.noModes = true})));
        }
    }

    void theOrderOfRowsChangesNothing() {
        std::vector<int> days(730);
        std::iota(days.begin(), days.end(), 0);
        const auto savings = [&days] {
            const Source meter = fileOf("meter.csv", "Date,kWh", 730, [&days](int row) {
                return isoDay(days[row]) + u',' + exact(useOn(days[row]) + 5 * std::sin(days[row] * 2.1));
            });
            return meteredCsv(savingsOf({meter, dailyWeather()}));
        };
        const QByteArray inOrder = savings();
        Random(1).shuffle(days);
        QCOMPARE(savings(), inOrder);
    }

    void aTypicalYearInAnotherUnit() {
        const Source meter = fileOf("meter.csv", "Date,kWh", 730,
                                    [](int day) { return isoDay(day) + u',' + exact(useOn(day)); });
        const auto withTypical = [&](int days) {
            const Source typical = fileOf("typical.csv", "Date,Dry bulb (°F)", days, [](int day) {
                return isoDay(day) + (day % 2 == 0 ? ",41" : ",50");
            });
            return meteredSavings(readMeterFiles({meter, dailyWeather()}, {typical}), {}, 1);
        };
        WB_COMPARE_NEAR(withTypical(365).atReference.saving(), 0.2 * (183 * 160 + 182 * 130), 0.01);
        WB_VERIFY_CONTAINS(test::errorOf([&] { withTypical(200); }), "typical.csv is not a whole year");
    }

    void lackingFilesAreNamed() {
        const Source meter = fileOf("meter.csv", "Date,kWh", 730,
                                    [](int day) { return isoDay(day) + u',' + exact(useOn(day)); });
        Source firstYear = dailyWeather();
        firstYear.bytes.truncate(firstYear.bytes.indexOf("2022-01-01"));
        WB_VERIFY_CONTAINS(test::errorOf([&] { savingsOf({meter}); }), "Add a file of temperatures");
        WB_VERIFY_CONTAINS(test::errorOf([&] { savingsOf({dailyWeather()}); }),
                           "Add a file of meter readings");
        WB_VERIFY_CONTAINS(test::errorOf([&] { savingsOf({meter, firstYear}); }), "lacks Temperature (°C)");
        WB_VERIFY_CONTAINS(test::errorOf([] { savingsOf({{"plain.csv", "kWh,temp\n30,2\n41,7\n52,5\n"}}); }),
                           "plain.csv");
    }
};

WB_TEST(MeterFilesTest)
#include "files_test.moc"
