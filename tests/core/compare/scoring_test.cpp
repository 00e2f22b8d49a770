#include "core/compare/plans.h"
#include "core/report/compare/leaderboard.h"
#include "tests/core/forecast/fixtures.h"

using namespace wb;

class ScoringTest : public QObject {
    Q_OBJECT

    /// From 23:00 before the first day. `at` takes the hours of a forecast's target and of its lead.
    static Series laidOut(const Forecast& forecast, const std::function<double(Index, Index)>& at) {
        Series values(forecast.origins.size() * forecast.horizon);
        for (Index position = 0; position < std::ssize(values); ++position) {
            values[position] = at(forecast.timeAt(position) / kHour, position % forecast.horizon + 1);
        }
        return values;
    }

    static Forecast hourly(Index hours, int horizon) {
        Forecast forecast{.step = kHour, .horizon = horizon};
        for (Index hour = 0; hour < hours; ++hour) {
            forecast.origins.push_back((hour + 23) * kHour);
        }
        return forecast;
    }

    static Scoreboard boardOf(const Table& table, const QStringList& models, int horizon = 1) {
        ForecastOptions options = test::quickOptions();
        options.training.horizon = horizon;
        return runPlan(table, leaderboardPlan(table, options, {models})).rounds.at(0);
    }

private Q_SLOTS:
    void scoresThePeakOfTheForecastMadeTheEveningBefore() {
        const Forecast forecast = hourly(3 * 24 + 5, 24);
        const Series actual =
            laidOut(forecast, [](Index hour, Index) { return hour % 24 == 15 ? 200 : 100; });
        const Series value = laidOut(forecast, [](Index hour, Index lead) {
            const Index peakHour = hour / 24 == 1 ? 18 : 14;
            return lead != hour % 24 + 1 ? 999 : hour % 24 == peakHour ? 180 : 100;
        });
        const PeakScore peaks = scorePeaks(forecast, actual, value);
        QCOMPARE(peaks.days, 3);
        QCOMPARE(peaks.sizeError, 10);
        QCOMPARE(peaks.sizeBias, -10);
        QCOMPARE(peaks.minutesOff, (180 + 60 + 60) / 3);
        QCOMPARE(peaks.withinAnHour, 200.0 / 3);
    }

    void leavesOutFlatAndBrokenDays() {
        const Forecast forecast = hourly(3 * 24, 1);
        const Series actual = laidOut(forecast, [](Index hour, Index) {
            const bool plateau = hour % 24 >= 9 && hour % 24 <= 17;
            return hour / 24 == 1 ? 0 : hour / 24 == 2 && hour % 24 < 5 ? kMissing : plateau ? 50 : 10;
        });
        const Series value = laidOut(forecast, [](Index hour, Index) { return hour % 24 == 16 ? 55 : 10; });
        const PeakScore peaks = scorePeaks(forecast, actual, value);
        QCOMPARE(peaks.days, 1);
        QCOMPARE(peaks.minutesOff, 0);
        QCOMPARE(peaks.sizeBias, 10);
    }

    void breaksPersistenceDownAsWorkedOutByHand() {
        const Table table = test::rhythmicTable(24 * 70);
        const Scoreboard board = boardOf(table, {"persistence"});
        const Series& power = table.columns[0].values;
        double atNoon = 0;
        double weekends = 0;
        double all = 0;
        for (Index row = 24 * 63; row < table.rows(); ++row) {
            const double error = std::abs(power[row] - power[row - 1]);
            atNoon += row % 24 == 12 ? error / 7 : 0;
            weekends += Clock().local(table.time[row]).weekday > 5 ? error / 48 : 0;
            all += error / 168;
        }
        const auto by = [&](Grouping grouping) { return errorsBy(grouping, {&board, 1}, "persistence", 0); };
        WB_COMPARE_NEAR(by(Grouping::Hour).at(12), atNoon, 1e-6);
        WB_COMPARE_NEAR(by(Grouping::DayType).at(1), weekends, 1e-6);
        QVERIFY(isMissing(by(Grouping::DayType).at(2)));
        WB_COMPARE_NEAR(by(Grouping::Month).at(2), all, 1e-6);
        WB_COMPARE_NEAR(board.entries[0].loads[0].losses.front(), all, 1e-6);
        WB_COMPARE_NEAR(figuresOf(board.test, board.entries[0], {}).skill, 0, 1e-6);
        QCOMPARE(board.entries[0].loads[0].peaks.days, 7);
    }

    void refusesAModelThatSkipsReadings() {
        const Table table = test::rhythmicTable(600);
        const ForecastOptions options = test::quickOptions("seasonal-naive");
        const Examiner examiner(table, options, false);
        Forecast forecast = test::trainAndTest(table, options).test;
        QCOMPARE(examiner.mark(forecast).size(), 2);
        forecast.loads[1].value[7] = kMissing;
        WB_VERIFY_CONTAINS(test::errorOf([&] { examiner.mark(forecast); }), "readings of \"cooling\"");
    }

    void ranksLoadsThatAreZeroOrConstant() {
        Table table = test::rhythmicTable(24 * 80);
        for (Index row = 0; row < table.rows(); ++row) {
            table.columns[0].values[row] = std::max(table.columns[0].values[row] - 1000, 0.0);
            table.columns[1].values[row] = 0;
        }
        const Scoreboard board = boardOf(table, {"baselines"});
        const Index zeros = board.test.loads[0].persistence.zeros;
        QVERIFY(zeros > 80);
        WB_VERIFY_CONTAINS(scoredReadingsOf(board.test, 0).text(), QString("leaves out %1 ").arg(zeros));
        QCOMPARE(rank(board, {}).front().figures.wape, rank(board, 0).front().figures.wape);
        QCOMPARE(rank(board, {}).front().entry->candidate.key, "ridge");
        QCOMPARE(rank(board, 1).size(), 3);
        QVERIFY(std::ranges::none_of(rank(board, 1), &Standing::isClearlyBehind));
        QVERIFY(peakSheet(board, 1).rows.empty());
    }

    void worksAtOtherSteps() {
        const Scoreboard daily = boardOf(test::rhythmicTable(400, kDay), {"baselines"}, 2);
        QCOMPARE(rank(daily, {}).size(), 3);
        QVERIFY(!isMissing(rank(daily, {}).back().margin));
        WB_VERIFY_CONTAINS(peakNoteOf(daily, {}).text(), "No peak can be scored");

        const Scoreboard fine = boardOf(test::rhythmicTable(288 * 20, 5 * kMinute), {"persistence"}, 3);
        QCOMPARE(fine.entries.at(0).loads.at(0).peaks.days, 2);
    }

    void keepsLittleOfALongTest() {
        const Table table = test::rhythmicTable(9000, 15 * kMinute);
        ForecastOptions options = test::quickOptions();
        options.training.horizon = 48;
        options.split.testFrom = "2021-01-20";
        const Comparison comparison = runPlan(table, leaderboardPlan(table, options, {{"persistence"}}));
        QCOMPARE(comparison.rounds.at(0).test.origins.back(), table.time.end()[-2]);
        QVERIFY(encode(comparison.rounds[0].entries.at(0)).toCbor().size() < 100'000);
    }
};

WB_TEST(ScoringTest)
#include "scoring_test.moc"
