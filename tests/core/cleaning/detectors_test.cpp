#include "tests/core/cleaning/meters.h"

using namespace wb;
using namespace wb::test;

class DetectorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsEveryKindAtAnyStepInAnyUnit_data() {
        QTest::addColumn<int>("minutes");
        QTest::addColumn<double>("unit");
        for (const int minutes : {5, 15, 60, 120, 180, 240, 360, 720, 1440}) {
            for (const double unit : {1e-7, 1.0, 3.6e9}) {
                QTest::addRow("%d min, x%g", minutes, unit) << minutes << unit;
            }
        }
    }

    void findsEveryKindAtAnyStepInAnyUnit() {
        QFETCH(int, minutes);
        QFETCH(double, unit);
        const Seconds step = minutes * kMinute;
        const Index day = kDay / step;
        Series values = officeLoad(200, step);
        rescale(values, {0, 200 * day}, unit);
        QCOMPARE(faultsIn(values, step), "");

        const Index noon = day / 2;
        const SeriesQuality planted{.faults = {{{30 * day, 30 * day + 1}, FaultKind::Spike},
                                               {{45 * day, 50 * day}, FaultKind::Stuck},
                                               {{65 * day, 66 * day}, FaultKind::Dropout},
                                               {{80 * day, 80 * day + 2}, FaultKind::Impossible},
                                               {{100 * day + noon, 121 * day}, FaultKind::Shift},
                                               {{150 * day, 171 * day + noon}, FaultKind::Shift}}};
        rescale(values, planted.faults[0].rows, 4);
        rescale(values, planted.faults[1].rows, 0, 90 * unit);
        rescale(values, planted.faults[2].rows, 0);
        rescale(values, planted.faults[3].rows, -1);
        rescale(values, planted.faults[4].rows, 0.5);
        rescale(values, planted.faults[5].rows, 1, 80 * unit);
        QCOMPARE(faultsIn(values, step), faultsText(planted));
    }

    void findsWildValuesInTheFirstRows() {
        for (const Index length : {1, 2, 10, 40}) {
            Series values = officeLoad(30);
            Random random(length);
            std::ranges::generate(rowsOf(values, {0, length}),
                                  [&] { return std::pow(10, random.uniform(4, 15)); });
            QCOMPARE(faultsIn(values), QString("spike 0-%1").arg(length));
        }
        QCOMPARE(faultsIn({100, 5e6, 104, 98, 101}), "spike 1-2");
        Series stuck = officeLoad(30);
        rescale(stuck, {0, 100}, 0, 90);
        QCOMPARE(faultsIn(stuck), "stuck 0-100");
    }

    void noWildValueGetsThroughOnArrival() {
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            Random random(seed);
            Series values = officeLoad(60, kHour, seed);
            for (Index row = 4 + random.below(30); row < 1300; row += 60 + random.below(200)) {
                const Index end = row + 1 + random.below(std::min<Index>(row / 2, 50));
                for (; row < end; ++row) {
                    values[row] *= (random.below(4) == 0 ? -1 : 1) * std::pow(10, random.uniform(0.8, 30));
                }
            }
            for (const double known : onArrival(values)) {
                QVERIFY2(isMissing(known) || (known > 40 && known < 200), qPrintable(QString::number(seed)));
            }
        }
    }

    void aLongRunOfOneWildValueStaysFlagged() {
        for (const double wild : {99999.0, -999.0, 1e36}) {
            Series values = officeLoad(90);
            rescale(values, {500, 1500}, 0, wild);
            QCOMPARE(cleanTable(loadTable(values), {}).quality.front().flagged(), 1000);
            QVERIFY(std::ranges::count(onArrival(values), wild) == 0);
        }
    }

    void wildValuesNeverBecomeUsual() {
        const Series clean = officeLoad(120);
        Series punctual = clean;
        for (Index row = 480; row < 2880; row += 24) {
            punctual[row] = 65535;
        }
        Series aroundOutage = clean;
        rescale(aroundOutage, {600, 1600}, 30);
        rescale(aroundOutage, {601, 1596}, kMissing);
        Series endless = clean;
        Random random(1);
        std::ranges::generate(rowsOf(endless, {600, 2400}),
                              [&] { return std::pow(10, random.uniform(4, 15)); });
        Series smooth = clean;
        rescale(smooth, {600, 900}, 1e12);
        for (const Series& values : {punctual, aroundOutage, endless, smooth}) {
            QCOMPARE(std::ranges::count_if(onArrival(values), [](double known) { return known > 200; }), 0);
        }
    }

    void aSmallSpikeIsKnownByItsReturn() {
        Series values = officeLoad(40);
        values[603] *= 1.5;
        QCOMPARE(faultsIn(values), "spike 603-604");
        QCOMPARE(onArrival(values)[603], values[603]);
        QCOMPARE(faultsIn(values, kHour, {.threshold = 20}), "");
    }

    void realJumpsAreBelievedAtOnce() {
        Series values = officeLoad(90);
        for (Index day = 0; day < 90; ++day) {
            rescale(values, {day * 24 + 6, day * 24 + 8}, 1, day % 7 < 5 ? 120 : 0); // Morning start-up.
        }
        rescale(values, {700, 790}, 1.35); // A cold snap.
        rescale(values, {1400, 2160}, 1.5);
        QCOMPARE(faultsIn(values), "");
        const Series known = onArrival(values);
        QVERIFY(sameBits(std::span(known).subspan(168), std::span(values).subspan(168)));
    }

    void aLastingChangeOfAnySizeIsKept() {
        for (const double factor : {0.001, 0.03, 0.3, 3.0, 1000.0}) {
            Series values = officeLoad(120);
            rescale(values, {1000, 2880}, factor);
            QCOMPARE(faultsIn(values), "");
            QCOMPARE(onArrival(values)[1100], values[1100]);
        }
    }

    void aRescalingOfAnySizeThatReturnsIsFlagged() {
        for (const double factor : {0.001, 0.1, 0.7, 1.4, 10.0, 1000.0}) {
            Series values = officeLoad(120);
            rescale(values, {1000, 1500}, factor);
            QCOMPARE(faultsIn(values), "shift 1000-1500");
        }
        Series brief = officeLoad(60);
        rescale(brief, {1000, 1030}, 6);
        QCOMPARE(faultsIn(brief), "spike 1000-1030");
    }

    void plantThatIsOffIsLeftAlone() {
        Series seasonal = officeLoad(200);
        rescale(seasonal, {1500, 3500}, 0);
        QCOMPARE(faultsIn(seasonal), "");

        Series timed = officeLoad(100);
        Series standby = timed;
        for (Index day = 0; day < 100; ++day) {
            rescale(timed, {day * 24, day * 24 + (day % 7 < 5 ? 7 : 24)}, 0);
            rescale(standby, {day * 24, day * 24 + (day < 40 ? 24 : 14)}, 0.01);
        }
        QCOMPARE(faultsIn(timed), "");
        QCOMPARE(faultsIn(standby), "");

        Series closed = officeLoad(120);
        Random random(1);
        std::ranges::generate(rowsOf(closed, {1008, 1512}), [&] { return 85 + random.normal(); });
        QCOMPARE(faultsIn(closed), "");
    }

    void aLoadThatIsAlwaysSpikyIsLearned() {
        for (const Index firstDay : {0, 50}) {
            Series values = officeLoad(150, kHour / 4);
            Random random(1);
            for (Index row = firstDay * 96; row < 149 * 96; row += 20 + random.below(80)) {
                rescale(values, {row, row + 2 + random.below(12)}, 1, 400); // Chargers, at any hour.
            }
            const CleanResult result = cleanTable(loadTable(values, kHour / 4), {});
            const std::vector<Fault>& faults = result.quality.front().faults;
            QVERIFY(faults.empty() || faults.back().rows.end < (firstDay + 16) * 96);
        }
    }

    void coarseMetersAndFixedOutputsAreNotStuck() {
        Series coarse = officeLoad(120);
        std::ranges::transform(coarse, coarse.begin(), [](double value) { return std::round(value / 25); });
        QCOMPARE(faultsIn(coarse), "");

        Series repeated;
        for (const double value : officeLoad(60)) {
            repeated.insert(repeated.end(), 4, value);
        }
        QCOMPARE(faultsIn(repeated, kHour / 4), "");

        Series capped = officeLoad(120);
        std::ranges::replace_if(rowsOf(capped, {1200, 2880}), [](double value) { return value > 125; }, 125);
        QCOMPARE(faultsIn(capped), "");
    }

    void netAndNegativeLoadsAreJudgedToo() {
        for (const double offset : {-110.0, -300.0}) {
            Series values = officeLoad(60);
            rescale(values, {0, 1440}, 1, offset);
            QCOMPARE(faultsIn(values), "");
            values[700] = 5000;
            values[900] = -5000;
            QCOMPARE(faultsIn(values), "spike 700-701 spike 900-901");
        }
    }

    void aLoadMayDriftDownThroughZero() {
        Series values = officeLoad(40, kHour / 4);
        for (Index row = 0; row < 60; ++row) { // The first sunny day of a solar roof.
            values[2900 + row] -= 160 * std::sin(static_cast<double>(row) * std::numbers::pi / 60);
        }
        QVERIFY(std::ranges::min(values) < -10);
        QCOMPARE(faultsIn(values, kHour / 4), "");
    }

    void degenerateSeriesAreLeftAsTheyAre() {
        Series sparse = officeLoad(200);
        for (Index row = 0; row < 4800; ++row) {
            sparse[row] = row % 37 == 0 ? sparse[row] : kMissing;
        }
        for (const Series& values :
             {Series(), Series{5}, Series(900, 0), Series(900, 7), Series(900, kMissing), sparse}) {
            QCOMPARE(faultsIn(values), "");
            QCOMPARE(faultsIn(values, 30 * kDay), "");
        }
        QCOMPARE(cleanTable(loadTable(Series(9, kMissing)), {}).warnings.at(0).code, "no-readings");
        Table irregular = loadTable({1, 2, 3});
        irregular.step = 0;
        WB_VERIFY_CONTAINS(errorOf([&] { cleanTable(irregular, {}); }), "regular time step");
    }

    void weatherLosesOnlyImpossibleValues() {
        Table table = loadTable(Series(5, 1));
        table.columns.push_back({"Dry bulb", "°F", Role::Weather, {70, 110, 999, 110, -20}});
        table.columns.push_back({"Humidity", "%", Role::Weather, {100, 100, 100, 140, -3}});
        table.columns.push_back({"Rain", "mm", Role::Weather, {0, 0, 90, 0, 0}});
        table.columns.push_back({"Day", {}, Role::DayType, {0, kMissing, 2, 2, 2}});
        const CleanResult result = cleanTable(table, {});
        QCOMPARE(faultsText(*result.qualityOf("Dry bulb")), "impossible 2-3");
        QCOMPARE(faultsText(*result.qualityOf("Humidity")), "impossible 3-5");
        QCOMPARE(faultsText(*result.qualityOf("Rain")), "");
        QVERIFY(isMissing(result.table.column("Day").values[1]));
    }

    void zScoreFollowsItsDefinition() {
        Series values = officeLoad(40);
        rescale(values, {300, 310}, 2);
        values[500] = 1e36;
        values[900] = 10;
        for (const double influence : {0.0, 0.5, 1.0}) {
            const Table table = loadTable(values);
            const CleanOptions options{.method = CleanMethod::ZScore, .influence = influence};
            const Series trusted = JudgedSeries(table, table.columns.front(), options).before(960).trusted;
            Series smoothed = values;
            for (Index row = 168; row < 960; ++row) {
                const auto past = rowsOf(smoothed, {row - 168, row});
                const double mean = std::reduce(past.begin(), past.end()) / 168;
                const double squares =
                    std::transform_reduce(past.begin(), past.end(), 0.0, std::plus(),
                                          [&](double value) { return std::pow(value - mean, 2); });
                const bool isOut = std::abs(values[row] - mean) > 2.5 * std::sqrt(squares / 168);
                smoothed[row] =
                    isOut ? influence * values[row] + (1 - influence) * smoothed[row - 1] : values[row];
                QCOMPARE(isMissing(trusted[row]), isOut);
            }
        }
        QCOMPARE(faultsIn(values, kHour, {.method = CleanMethod::None}), "");
    }

    void cancels() {
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, cleanTable(loadTable(officeLoad(9)), {}, {stop.get_token()}));
    }
};

WB_TEST(DetectorsTest)
#include "detectors_test.moc"
