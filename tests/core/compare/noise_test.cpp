#include "core/base/random.h"
#include "core/compare/noise.h"
#include "tests/support/harness.h"

using namespace wb;

class NoiseTest : public QObject {
    Q_OBJECT

    /// Each origin's summed absolute errors over its leads. The errors are autocorrelated, and origins share
    /// them as overlapping forecasts do.
    static Series lossesOf(Random& random, Index origins, double memory, int horizon, double size = 1) {
        Series errors(origins + horizon);
        double error = random.normal();
        for (double& each : errors) {
            error = memory * error + std::sqrt(1 - memory * memory) * random.normal();
            each = size * std::abs(error);
        }
        Series losses(origins);
        for (Index origin = 0; origin < origins; ++origin) {
            losses[origin] = std::reduce(errors.begin() + origin, errors.begin() + origin + horizon);
        }
        return losses;
    }

    /// How often the first of `models` is found clearly behind the best, whose errors are `size` times its
    /// own.
    static double alarmRate(int days, double memory, int horizon, int models, double size = 1) {
        constexpr int trials = 600;
        const Index origins = 24 * days;
        const Index cosines = cosinesFor(origins, days * kDay, horizon * kHour);
        Random random(11);
        double alarms = 0;
        for (int trial = 0; trial < trials; ++trial) {
            std::vector<Series> losses(models);
            for (int model = 0; model < models; ++model) {
                losses[model] = lossesOf(random, origins, memory, horizon, model == 0 ? 1 : size);
            }
            const auto total = [](const Series& each) { return std::reduce(each.begin(), each.end()); };
            Series difference(origins);
            std::ranges::transform(losses.front(), *std::ranges::min_element(losses, {}, total),
                                   difference.begin(), std::minus());
            const Series summary = slowSummary(difference, cosines);
            alarms += summary.front() > noiseMargin(summary, models - 1) ? 1 : 0;
        }
        return alarms / trials;
    }

private Q_SLOTS:
    void matchesSciPy() {
        // scipy.fft.dct(x, norm="ortho") / sqrt(10), and scipy.stats.t.ppf.
        const Series summary = slowSummary(Series{3, 1, 4, 1, 5, 9, 2, 6, 5, 3}, 3);
        const Series expected{3.9, -0.85672605, -0.82662146, 0.50800334};
        for (std::size_t term = 0; term < expected.size(); ++term) {
            WB_COMPARE_NEAR(summary.at(term), expected[term], 1e-7);
        }
        WB_COMPARE_NEAR(noiseMargin(summary, 1), 2.37822657, 1e-7);
        WB_COMPARE_NEAR(noiseMargin(summary, 4), 4.02937718, 1e-7);
    }

    void equalModelsRaiseFewAlarms_data() {
        QTest::addColumn<int>("days");
        QTest::addColumn<double>("memory");
        QTest::addColumn<int>("horizon");
        QTest::addColumn<int>("models");
        QTest::newRow("independent errors") << 36 << 0.0 << 1 << 2;
        QTest::newRow("errors that last hours") << 36 << 0.9 << 1 << 2;
        QTest::newRow("a day ahead, errors that last days") << 36 << 0.98 << 24 << 2;
        QTest::newRow("a week ahead") << 36 << 0.98 << 168 << 2;
        QTest::newRow("a short test") << 9 << 0.9 << 1 << 2;
        QTest::newRow("the luckiest of eight") << 36 << 0.9 << 1 << 8;
    }

    void equalModelsRaiseFewAlarms() {
        QFETCH(int, days);
        QFETCH(double, memory);
        QFETCH(int, horizon);
        QFETCH(int, models);
        const double rate = alarmRate(days, memory, horizon, models);
        qInfo("false alarms: %.1f%%", 100 * rate);
        QVERIFY(rate > 0.003 && rate <= 0.05);
    }

    void findsARealGap() {
        const double rate = alarmRate(36, 0.5, 1, 2, 0.85);
        qInfo("found: %.1f%%", 100 * rate);
        QVERIFY(rate > 0.85);
    }

    void aShortTestCannotTell() {
        QVERIFY(isMissing(noiseMargin(slowSummary(Series(96, 1), cosinesFor(96, 4 * kDay, kHour)), 1)));
        QCOMPARE(cosinesFor(36, 36 * kDay, kDay), 4);
    }
};

WB_TEST(NoiseTest)
#include "noise_test.moc"
