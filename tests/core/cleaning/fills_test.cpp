#include "core/cleaning/clean_csv.h"
#include "core/table/calendar.h"
#include "tests/core/cleaning/meters.h"

using namespace wb;
using namespace wb::test;

class FillsTest : public QObject {
    Q_OBJECT

    static Series cleaned(const Series& values, const CleanOptions& options = {}, Seconds step = kHour) {
        return cleanTable(loadTable(values, step), options).table.columns.front().values;
    }

private Q_SLOTS:
    void splineMatchesSciPy() {
        WB_NEEDS_SHARED();
        Series values = readPlainCsv(sharedPath("reference/input.csv"))["KW"];
        const auto reference = readPlainCsv(sharedPath("reference/spline.csv"));
        for (const double row : reference["row"]) {
            values[std::lround(row)] = kMissing;
        }
        for (const CleanMethod method : {CleanMethod::Robust, CleanMethod::None}) {
            const Series filled = cleaned(values, {.method = method});
            for (std::size_t at = 0; at < reference["row"].size(); ++at) {
                WB_COMPARE_NEAR(filled[std::lround(reference["row"][at])], reference["KW"][at], 1e-5);
            }
        }
    }

    void splineNeverOvershootsIntoNonsense() {
        Series values(200, 0);
        values[59] = 0.1;
        values[58] = 400;
        rescale(values, {60, 130}, kMissing);
        values[130] = 0.1;
        values[131] = 400;
        for (const double value : cleaned(values, {.method = CleanMethod::None}, 5 * kMinute)) {
            QVERIFY(value >= 0 && value <= 400);
        }
    }

    void shortGapsAreFilledAndLongOnesAreNot() {
        const Series truth = officeLoad(30);
        Series values = truth;
        rescale(values, {200, 206}, kMissing);
        rescale(values, {400, 407}, kMissing);
        values[500] = 1e9;
        const CleanResult result = cleanTable(loadTable(values), {});
        const SeriesQuality& quality = result.quality.front();
        QVERIFY(quality.splineFills == (std::vector<Rows>{{200, 206}, {500, 501}}));
        QCOMPARE(quality.missing, 13);
        QCOMPARE(quality.unfilled, 7);
        QCOMPARE(quality.trusted, 720 - 14);
        WB_COMPARE_NEAR(result.table.columns.front().values[203], truth[203], 8);
        values[500] = kMissing;
        QVERIFY(sameBits(trustedReadings(result).columns.front().values, values));
        QVERIFY(sameBits(cleaned(values, {.shortGapHours = 0}), values));
        QCOMPARE(flagsCsv(result), "time,column,kind,value\n2020-01-21T20:00:00,load,spike,1000000000\n");
    }

    void aWildLastReadingGoesOnAsYesterdayDid() {
        const Series truth = officeLoad(30);
        Series values = truth;
        rescale(values, {558, 560}, 1e6);
        WB_COMPARE_NEAR(onArrival(values)[559], truth[559], 6);
    }

    void longGapsComeFromSimilarDaysOnRequest() {
        const Series truth = officeLoad(70);
        Series values = truth;
        rescale(values, {600, 900}, kMissing);
        const CleanResult result = cleanTable(loadTable(values), {.fillLongGaps = true});
        QVERIFY(result.quality.front().dayFills == (std::vector<Rows>{{600, 900}}));
        for (Index row = 600; row < 900; ++row) {
            WB_COMPARE_NEAR(result.table.columns.front().values[row], truth[row], 7);
        }
        QVERIFY(sameBits(trustedReadings(result).columns.front().values, values));
        const QList<QByteArray> lines = cleanedCsv(result).split('\n');
        QCOMPARE(lines[0], "time,load,load filled");
        QVERIFY(lines[600].endsWith(",0") && lines[601].endsWith(",1"));
    }

    void aFillFromSimilarDaysMeetsTheReadingsBesideIt() {
        Series truth = officeLoad(50);
        rescale(truth, {560, 680}, 1.3); // A cold spell that the other weeks lack.
        Series values = truth;
        rescale(values, {606, 626}, kMissing);
        const Series filled = cleaned(values, {.fillLongGaps = true});
        for (Index row = 606; row < 626; ++row) {
            WB_COMPARE_NEAR(filled[row] / truth[row], 1, 0.08);
        }
    }

    void similarDaysFollowTheDayTypeAndTheClock() {
        Table table = loadTable(Series(120 * 24));
        table.zone = "Europe/Berlin";
        const Clock clock(table.zone);
        Series types;
        for (Index row = 0; row < table.rows(); ++row) {
            const LocalTime time = clock.local(table.time[row]);
            const bool isOff = time.weekday > 5 || (time.month == 3 && time.dayOfMonth == 31);
            types.push_back(static_cast<double>(isOff ? DayType::Holiday : DayType::Working));
            table.columns.front().values[row] = static_cast<double>(time.secondOfDay + (isOff ? 0 : 50000));
        }
        table.columns.push_back({"type", {}, Role::DayType, types});
        const CleanOptions options{
            .method = CleanMethod::None,
            .corrections = {{"load", "2020-03-30", "2020-03-31", Correction::Action::Refill}}};
        const CleanResult result = cleanTable(table, options);
        const Rows rows = result.quality.front().dayFills.at(0);
        QCOMPARE(rows.size(), 48);
        for (Index row = rows.begin + 4; row < rows.end; row += 6) {
            QCOMPARE(result.table.columns.front().values[row], table.columns.front().values[row]);
        }
    }

    void correctionsOutrankDetectorsAndEachOther() {
        using enum Correction::Action;
        Series values = officeLoad(30);
        values[480] = 9000;
        CleanOptions options{.corrections = {{"load", "2020-01-21T00:00", "2020-01-21T00:00", Keep},
                                             {"load", "2020-01-05", "2020-01-05", Flag},
                                             {"load", "2020-01-05 12:00", "2020-01-05 13:00", Keep},
                                             {"gone", "2020-01-05", "2020-01-05", Flag}}};
        options = decoded<CleanOptions>(encode(options));
        const CleanResult result = decoded<CleanResult>(encode(cleanTable(loadTable(values), options)));
        QCOMPARE(faultsText(result.quality.front()), "manual 96-108 manual 110-120");
        QCOMPARE(result.table.columns.front().values[480], 9000);
        QCOMPARE(result.warnings.at(0).code, "idle-correction");
        // They go by time, so they stay in place when the table starts later.
        const Table later = loadTable(values).slice({24, 720});
        QCOMPARE(faultsText(cleanTable(later, options).quality.front()), "manual 72-84 manual 86-96");

        options.corrections.front().from = "soon";
        WB_VERIFY_CONTAINS(errorOf([&] { cleanTable(later, options); }), "soon");
    }

    void flagsIgnoreTheUnitAndFillsScaleWithIt() {
        Random random(6);
        for (const Seconds step : {30 * kMinute, kHour, kDay}) {
            const Index day = kDay / step;
            Series values = officeLoad(150, step, step);
            for (Index first = 20 * day; first < 140 * day; first += 12 * day) {
                const Index begin = first + random.below(day);
                const Rows rows{begin, begin + 1 + random.below(random.below(2) == 0 ? 3 : 2 * day)};
                rescale(values, rows, std::array{0.0, -1.0, 4.3, kMissing}[first / (12 * day) % 4]);
            }
            for (const CleanMethod method : {CleanMethod::Robust, CleanMethod::ZScore}) {
                const CleanOptions options{.method = method, .fillLongGaps = true};
                const auto plain = decoded<CleanResult>(encode(cleanTable(loadTable(values, step), options)));
                QVERIFY(plain.quality[0].flagged() > 0 && plain.quality[0].filled() > 0);
                for (const double unit : {1000.0, 0.001}) {
                    Series scaled = values;
                    rescale(scaled, {0, std::ssize(scaled)}, unit);
                    const CleanResult result = cleanTable(loadTable(scaled, step), options);
                    QCOMPARE(faultsText(result.quality[0]), faultsText(plain.quality[0]));
                    for (std::size_t row = 0; row < values.size(); ++row) {
                        WB_COMPARE_NEAR(result.table.columns[0].values[row] / unit,
                                        plain.table.columns[0].values[row], 1e-7);
                    }
                }
            }
        }
    }

    void aSavedFaultLiesWithinItsTable() {
        Series values = officeLoad(30);
        values.back() = 1e6;
        auto result = decoded<CleanResult>(encode(cleanTable(loadTable(values), {})));
        Rows& rows = result.quality.at(0).faults.at(0).rows;
        rows = {720, 720 + rows.size()};
        QVERIFY(!result.isSound());
    }
};

WB_TEST(FillsTest)
#include "fills_test.moc"
