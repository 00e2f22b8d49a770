#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/stats/summary.h"
#include "core/vmd/decompose_table.h"
#include "core/vmd/mode_spectra.h"
#include "core/vmd/transform.h"
#include "tests/support/harness.h"

using namespace wb;

namespace {

double tone(Index row, double period) {
    return std::cos(2 * std::numbers::pi * (static_cast<double>(row) + 0.5) / period);
}

/// A level of 50, and waves of amplitude 4 and 2 with periods of 12 and 4 steps.
Series twoTones(Index length) {
    Series values(length);
    for (Index row = 0; row < length; ++row) {
        values[row] = 50 + 4 * tone(row, 12) + 2 * tone(row, 4);
    }
    return values;
}

Series randomWalk(Index length, std::uint64_t seed) {
    Random random(seed);
    Series values(length);
    for (Index row = 1; row < length; ++row) {
        values[row] = values[row - 1] + random.normal();
    }
    return values;
}

} // namespace

class VmdTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void matchesVmdpyWithTheDefaults() {
        WB_NEEDS_SHARED();
        const Series signal = test::readPlainCsv(test::sharedPath("reference/input.csv"))["KW"];
        const auto modes = test::readPlainCsv(test::sharedPath("reference/vmd_modes.csv"));
        const auto summary = test::readPlainCsv(test::sharedPath("reference/vmd_summary.csv"));
        const Decomposition result = decompose(signal, {});
        const double allowed = 0.002 * standardDeviation(signal);
        QVERIFY(result.converged);
        for (int mode = 0; mode < 5; ++mode) {
            const Series expected = modes[QString("mode%1").arg(mode + 1)];
            WB_COMPARE_NEAR(result.centres[mode], summary["centre_frequency"][mode], 1e-7);
            WB_COMPARE_NEAR(envelopeEntropy(expected), summary["envelope_entropy"][mode], 1e-9);
            WB_COMPARE_NEAR(envelopeEntropy(result.modes[mode]), summary["envelope_entropy"][mode], 1e-3);
            for (std::size_t row = 0; row < signal.size(); ++row) {
                WB_COMPARE_NEAR(result.modes[mode][row], expected[row], allowed);
            }
        }
    }

    void separatesKnownTones() {
        const Decomposition result = decompose(twoTones(1200), {.modes = 3});
        WB_COMPARE_NEAR(result.centres[1], 1.0 / 12, 1e-9);
        WB_COMPARE_NEAR(result.centres[2], 1.0 / 4, 1e-9);
        for (Index row = 0; row < 1200; ++row) {
            WB_COMPARE_NEAR(result.modes[0][row], 50.0, 1e-5);
            WB_COMPARE_NEAR(result.modes[1][row], 4 * tone(row, 12), 1e-5);
            WB_COMPARE_NEAR(result.modes[2][row], 2 * tone(row, 4), 1e-5);
        }
    }

    void modesAndResidualAddUpAtEveryLength() {
        for (const Index length : {2, 3, 5, 7, 8, 9, 167, 168, 511, 513, 1031}) {
            const Series signal = randomWalk(length, length);
            const Decomposition result = decompose(signal, {.modes = 8});
            QVERIFY(std::ranges::is_sorted(result.centres));
            QVERIFY(result.centres.front() >= 0 && result.centres.back() <= 0.5);
            for (Index row = 0; row < length; ++row) {
                double sum = result.residual[row];
                for (const Series& mode : result.modes) {
                    sum += mode.at(row);
                }
                WB_COMPARE_NEAR(sum, signal[row], 1e-9);
            }
            QVERIFY(standardDeviation(result.residual) < standardDeviation(signal));
        }
    }

    void unitsDoNotMatter() {
        const Series signal = randomWalk(301, 1);
        const Decomposition plain = decompose(signal, {});
        for (const double factor : {-1e-200, 3412.0, 1e200}) {
            Series scaled = signal;
            std::ranges::for_each(scaled, [&](double& value) { value *= factor; });
            const Decomposition result = decompose(scaled, {});
            QCOMPARE(result.iterations, plain.iterations);
            WB_COMPARE_NEAR(result.modes[2][150] / factor, plain.modes[2][150], 1e-9);
            WB_COMPARE_NEAR(envelopeEntropy(result.modes[2]), envelopeEntropy(plain.modes[2]), 1e-9);
        }
    }

    void aConstantIsItsFirstMode() {
        for (const double level : {0.0, -7.3}) {
            const Decomposition result = decompose(Series(171, level), {});
            QVERIFY(result.converged);
            WB_COMPARE_NEAR(result.modes[0][80], level, 1e-12);
            WB_COMPARE_NEAR(largestMagnitude(result.modes[4]), 0.0, 1e-12);
            QCOMPARE(countPresent(result.residual), 171);
        }
    }

    void gapsAreBridgedAndStayMissing() {
        QCOMPARE(bridged(Series{kMissing, 1, kMissing, kMissing, 4, kMissing}), Series({1, 1, 2, 3, 4, 4}));
        Series signal = twoTones(1200);
        std::fill_n(signal.begin() + 100, 30, kMissing);
        const Decomposition result = decompose(signal, {.modes = 3});
        QCOMPARE(countPresent(result.modes[1]), 1170);
        QVERIFY(isMissing(result.modes[1][100]) && isMissing(result.residual[129]));
        WB_COMPARE_NEAR(result.modes[1][600], 4 * tone(600, 12), 0.01);
        QCOMPARE(countPresent(decompose(Series(20, kMissing), {}).modes[0]), 0);
    }

    void refusesWhatItCannotDo() {
        WB_VERIFY_CONTAINS(test::errorOf([] { decompose(Series{1}, {}); }), "two readings");
        WB_VERIFY_CONTAINS(test::errorOf([] { decompose(Series(9), {.modes = 21}); }), "1 to 20 modes");
        WB_VERIFY_CONTAINS(test::errorOf([] { decompose(Series(9), {.alpha = 0}); }), "Alpha");
    }

    void threadsAndEvictedPlansChangeNothing() {
        const Series signal = randomWalk(400, 2);
        const auto lastValue = [&](Index index) {
            return decompose(std::span(signal).first(100 + index), {.maxIterations = 20}).modes[1].back();
        };
        Series together(300);
        setThreadCount(4);
        parallelFor(300, [&](Index index) { together[index] = lastValue(index); });
        setThreadCount(0);
        for (Index index = 0; index < 300; ++index) {
            QVERIFY(together[index] == lastValue(index));
        }
    }

    void vectorWidthsAgree() {
        const Series spectrum = randomWalk(1100, 5);
        ModeSpectra narrow(spectrum, {}, ModeSpectra::Width::Four);
        ModeSpectra widest(spectrum, {});
        WB_COMPARE_NEAR(narrow.iterate(10), widest.iterate(10), 1e-12);
        QCOMPARE(narrow.centre(3), widest.centre(3));
        QCOMPARE(narrow.spectrum(3).back(), widest.spectrum(3).back());
    }

    void cancelsBetweenIterations() {
        std::stop_source stop;
        int reports = 0;
        const Control control{.cancel = stop.get_token(), .onProgress = [&](double) {
                                  ++reports;
                                  stop.request_stop();
                              }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, decompose(randomWalk(20000, 3), {.tolerance = 0}, control));
        QCOMPARE(reports, 1);
    }

    void aSteadyWaveHasTheGreatestEntropy() {
        for (const Index length : {120, 125}) {
            Series steady(length);
            Series burst(length);
            for (Index row = 0; row < length; ++row) {
                steady[row] = tone(row, 5);
                burst[row] = steady[row] * std::exp(-std::pow(static_cast<double>(row - 60) / 8, 2));
            }
            WB_COMPARE_NEAR(envelopeEntropy(steady), std::log(length), 1e-12);
            // The entropy of a normal density whose variance is 32.
            WB_COMPARE_NEAR(envelopeEntropy(burst), 0.5 * std::log(64 * std::numbers::pi * std::numbers::e),
                            1e-6);
        }
        QCOMPARE(envelopeEntropy(Series(10)), std::log(10));
    }

    void tablesGetSharesSpectraAndOwnSettings() {
        Series gappy = twoTones(12000);
        gappy[7] = kMissing;
        const Table table{.columns = {{"a", "", Role::Load, twoTones(12000)},
                                      {"weather", "", Role::Weather, Series(12000)},
                                      {"b", "", Role::Load, gappy}}};
        DecomposeOptions options;
        options.common.modes = 2;
        options.set({"a", 9, 50});
        options.set({"a", 3, 700});
        const DecomposeResult result = decomposeTable(table, decoded<DecomposeOptions>(encode(options)));
        QCOMPARE(result.loads.size(), 2U);
        QCOMPARE(result.loads[0].settings.alpha, 700.0);
        QCOMPARE(result.loads[1].decomposition.modes.size(), 2U);
        WB_COMPARE_NEAR(result.loads[0].energyShares[1], 0.8, 1e-6);
        WB_COMPARE_NEAR(result.loads[0].energyShares[2], 0.2, 1e-6);
        const Spectrum& spectrum = result.loads[0].spectra[2];
        const auto peak = std::ranges::max_element(spectrum.amplitudes);
        WB_COMPARE_NEAR(*peak, 2.0, 1e-6);
        QCOMPARE(spectrum.frequencies[peak - spectrum.amplitudes.begin()], 0.25);
        QCOMPARE(result.warnings.size(), 1U);
        QCOMPARE(result.warnings[0].code, "gaps-bridged");
    }

    void saysWhenItStoppedEarly() {
        const Table table{.columns = {{"a", "", Role::Load, randomWalk(200, 4)}}};
        QCOMPARE(decomposeTable(table, {.common = {.maxIterations = 3}}).warnings.at(0).code,
                 "not-converged");
    }

    void modesAndResidualAddUpWhateverTheSettingsAndGaps() {
        Random random(11);
        for (int trial = 0; trial < 200; ++trial) {
            Series signal = randomWalk(2 + random.below(300), trial);
            const double gaps = trial % 2 == 0 ? 0 : random.uniform();
            for (double& value : signal) {
                value = random.uniform() < gaps ? kMissing : value;
            }
            const VmdSettings settings{.modes = 1 + static_cast<int>(random.below(kMostModes)),
                                       .alpha = std::pow(10, random.uniform(0, 8)),
                                       .maxIterations = 1 + static_cast<int>(random.below(60))};
            const Decomposition result = decompose(signal, settings);
            QVERIFY(result.isSound());
            for (std::size_t row = 0; row < signal.size(); ++row) {
                double sum = result.residual[row];
                for (const Series& mode : result.modes) {
                    QCOMPARE(isMissing(mode[row]), isMissing(signal[row]));
                    sum += mode[row];
                }
                QVERIFY(isMissing(signal[row]) || std::abs(sum - signal[row]) < 1e-9);
            }
        }
    }

    void centresAndSharesDoNotDependOnTheUnit() {
        const auto inUnit = [](double unit) {
            Random random(2);
            Series values = twoTones(601);
            std::ranges::for_each(values, [&](double& value) { value = unit * (value + random.uniform()); });
            return decomposeTable({.columns = {{"a", "", Role::Load, values}}}, {.common = {.modes = 3}})
                .loads[0];
        };
        const DecomposedLoad plain = inUnit(1);
        for (const double unit : {1000.0, 0.001, 1e300, 1e-280}) {
            const DecomposedLoad load = inUnit(unit);
            for (int mode = 0; mode < 3; ++mode) {
                WB_COMPARE_NEAR(load.decomposition.centres[mode], plain.decomposition.centres[mode], 1e-7);
                WB_COMPARE_NEAR(load.energyShares[mode], plain.energyShares[mode], 1e-6);
                WB_COMPARE_NEAR(load.decomposition.modes[mode][300] / unit,
                                plain.decomposition.modes[mode][300], 1e-5);
            }
        }
    }

    void aConstantOrEmptyLoadIsNamedAndSaved() {
        const Table table{
            .columns = {{"a", "", Role::Load, Series(50, 5.1)}, {"b", "", Role::Load, Series(50, kMissing)}}};
        const auto result = decoded<DecomposeResult>(encode(decomposeTable(table, {})));
        QCOMPARE(result.warnings.size(), 2U);
        QCOMPARE(result.warnings[0].code, "no-variation");
        QCOMPARE(result.warnings[1].code, "no-readings");
    }

    void refusesHoursOfWorkAtOnce() {
        const Table table{.columns = {{"a", "", Role::Load, Series(3'000'000)}}};
        const DecomposeOptions options{.common = {.modes = kMostModes, .maxIterations = kMostVmdIterations}};
        WB_VERIFY_CONTAINS(test::errorOf([&] { decomposeTable(table, options); }), "hours");
        WB_VERIFY_CONTAINS(test::errorOf([] { decoded<LoadModes>(encode(LoadModes{"a", 99})); }),
                           "1 to 20 modes");
    }
};

WB_TEST(VmdTest)
#include "vmd_test.moc"
