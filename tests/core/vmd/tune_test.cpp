#include "core/base/parallel.h"
#include "core/vmd/swarm.h"
#include "core/vmd/tune.h"
#include "tests/support/harness.h"

using namespace wb;

namespace {

Table burstyLoad() {
    Random random(1);
    Series values(400);
    for (int row = 0; row < 400; ++row) {
        values[row] = 20 + 3 * std::sin(row / 4.0) + (row % 100 < 15 ? 4 * std::sin(row * 1.9) : 0) +
                      0.3 * random.normal();
    }
    return {.columns = {{"bursty", "", Role::Load, values}}};
}

constexpr TuneOptions kSmallSearch{.particles = 6, .rounds = 8, .mostModes = 6};

} // namespace

class TuneTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSwarmFindsTheDeepestOfManyHollows() {
        Swarm swarm(24, {0, 0}, 7);
        for (int round = 0; round < 80; ++round) {
            Series fitness;
            for (const auto [x, y] : swarm.positions()) {
                const double distance = std::hypot(x - 0.7, y - 0.3);
                fitness.push_back(distance - 0.1 * std::cos(30 * distance));
            }
            swarm.advance(fitness);
        }
        WB_COMPARE_NEAR(swarm.best()[0], 0.7, 1e-3);
        WB_COMPARE_NEAR(swarm.best()[1], 0.3, 1e-3);
    }

    void theBestIsAsFitAsReportedAndBeatsTheLandscape() {
        const Table table = burstyLoad();
        const TuneResult result = tuneTable(table, kSmallSearch, 1);
        const TunedLoad& tuned = result.loads.at(0);
        DecomposeOptions options;
        result.applyTo(options);
        QCOMPARE(std::ranges::min(decomposeTable(table, options).loads[0].entropies), tuned.fitness);
        QCOMPARE(tuned.bestByRound.size(), 8U);
        QVERIFY(std::ranges::is_sorted(tuned.bestByRound, std::greater()));
        QCOMPARE(tuned.landscape.modes, Series({2, 3, 4, 5, 6}));
        QCOMPARE(tuned.landscape.alphas.back(), 3000.0);
        for (const Series& row : tuned.landscape.fitness) {
            QVERIFY(tuned.fitness <= std::ranges::min(row));
        }
        options.set({"bursty", 3, tuned.landscape.alphas[4]});
        QCOMPARE(std::ranges::min(decomposeTable(table, options).loads[0].entropies),
                 tuned.landscape.fitness[1][4]);
    }

    void theSeedDecidesAndTheThreadsDoNot() {
        const auto run = [](int threads, std::uint64_t seed) {
            setThreadCount(threads);
            const QCborValue result = encode(tuneTable(burstyLoad(), kSmallSearch, seed));
            setThreadCount(0);
            return result;
        };
        QCOMPARE(run(1, 5), run(3, 5));
        QVERIFY(run(1, 5) != run(1, 6));
    }

    void warnsOfABestOnABoundButNotOfAFixedValue() {
        TuneOptions options{.particles = 2, .rounds = 1, .fewestModes = 3, .mostModes = 4};
        QCOMPARE(tuneTable(burstyLoad(), options, 1).warnings.at(0).code, "on-bound");
        options.mostModes = 3;
        options.greatestAlpha = options.leastAlpha;
        QVERIFY(tuneTable(burstyLoad(), options, 1).warnings.empty());
    }

    void publishesEachRoundAndFinishesEarly() {
        std::stop_source finish;
        const Control control{.finishEarly = finish.get_token(), .onUpdate = [&](const std::any& update) {
                                  if (std::any_cast<TunedLoad>(update).bestByRound.size() == 2) {
                                      finish.request_stop();
                                  }
                              }};
        QCOMPARE(tuneTable(burstyLoad(), kSmallSearch, 1, control).loads.at(0).bestByRound.size(), 2U);
        QVERIFY_THROWS_EXCEPTION(Cancelled, tuneTable(burstyLoad(), {}, 1, {.cancel = finish.get_token()}));
    }

    void settingsTunedOnLaterRowsAreSetAside() {
        Table table = burstyLoad();
        table.time.resize(400);
        std::iota(table.time.begin(), table.time.end(), 0);
        DecomposeOptions options;
        tuneTable(table, {.rounds = 1, .mostModes = 3}, 1).applyTo(options);
        QVERIFY(decomposeTable(table, options).loads[0].settings.modes <= 3);
        const DecomposeResult earlier = decomposeTable(table.slice({0, 399}), options);
        QCOMPARE(earlier.loads[0].settings.modes, 5);
        QCOMPARE(earlier.warnings.at(0).code, "tuned-on-later-rows");
    }

    void namesWhatItCannotTune() {
        const TuneResult result = tuneTable({.columns = {{"off", "", Role::Load, Series(50)}}}, {}, 1);
        QVERIFY(result.loads.empty());
        QCOMPARE(result.warnings.at(0).code, "no-variation");
        WB_VERIFY_CONTAINS(test::errorOf([] { tuneTable(burstyLoad(), {.fewestModes = 11}, 1); }),
                           "11 to 10");
    }

    void refusesHoursOfWorkAtOnce() {
        const Table table{.columns = {{"a", "", Role::Load, Series(100'000)}}};
        const TuneOptions huge{.particles = 200, .rounds = 500, .mostModes = kMostModes};
        WB_VERIFY_CONTAINS(test::errorOf([&] { tuneTable(table, huge, 1); }), "hours");
    }
};

WB_TEST(TuneTest)
#include "tune_test.moc"
