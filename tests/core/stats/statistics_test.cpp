#include "core/base/random.h"
#include "core/stats/lagged.h"
#include "core/stats/metrics.h"
#include "core/stats/spearman.h"
#include "core/stats/summary.h"
#include "tests/support/harness.h"

using namespace wb;

namespace {

Series digitsOfPi() {
    return {3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8, 9, 7, 9, 3};
}

Series digitsOfE() {
    return {2, 7, 1, 8, 2, 8, 1, 8, 2, 8, 4, 5, 9, 0, 4, 5};
}

Series without(Series values, std::initializer_list<int> rows) {
    for (const int row : rows) {
        values[row] = kMissing;
    }
    return values;
}

Series autoregression(double weight, Index length) {
    Random random(1);
    Series values(length);
    for (Index row = 1; row < length; ++row) {
        values[row] = weight * values[row - 1] + random.normal();
    }
    return values;
}

} // namespace

class StatisticsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void summariesMatchNumPy() {
        const Series values = without(digitsOfPi(), {2, 9});
        QCOMPARE(countPresent(values), 14);
        QCOMPARE(mean(values), 73.0 / 14);
        QCOMPARE(median(values), 5.0);
        QCOMPARE(standardDeviation(values), 2.9135907380774997);
        QCOMPARE(quantile(Series{10, kMissing, 40, 20}, 0.75), 30.0);
        QCOMPARE(quantile(values, 0), 1.0);
        QCOMPARE(quantile(values, 1), 9.0);
        QCOMPARE(largestMagnitude(Series{kMissing, -4, 2, kMissing}), 4.0);
    }

    void summariesOfNothingAreMissing() {
        for (const Series& values : {Series(), Series(3, kMissing)}) {
            QVERIFY(isMissing(mean(values)) && isMissing(median(values)) &&
                    isMissing(standardDeviation(values)));
        }
        QVERIFY(standardDeviation(Series(1000, 0.1)) == 0);
    }

    void spearmanMatchesPandas() {
        WB_NEEDS_SHARED();
        const auto input = test::readPlainCsv(test::sharedPath("reference/input.csv"));
        const auto expected = test::readPlainCsv(test::sharedPath("reference/spearman.csv"));
        const QStringList names{"KW",         "CHWTON",           "HTmmBTU",     "dry_bulb_C",
                                "wet_bulb_C", "rel_humidity_pct", "dew_point_C", "pressure_hPa"};
        std::vector<std::span<const double>> columns;
        for (const QString& name : names) {
            columns.emplace_back(*input.find(name));
        }
        const std::vector<Series> matrix = spearmanMatrix(columns);
        for (Index row = 0; row < names.size(); ++row) {
            for (Index column = 0; column < names.size(); ++column) {
                WB_COMPARE_NEAR(matrix[row][column], expected[names[column]][row], 1e-11);
            }
        }
    }

    void spearmanRanksEachPairAfreshAsPandasDoes() {
        QCOMPARE(spearman(without(digitsOfPi(), {2, 9}), without(digitsOfE(), {5})), 0.054621848739495805);
    }

    void spearmanOrdersEveryKindOfNumber() {
        Random random(7);
        Series values{0.0, -0.0, 1e300, -1e300, 5e-324};
        while (values.size() < 3000) {
            values.push_back(random.normal() * std::pow(10, random.below(30) - 15));
            values.push_back(std::round(3 * random.normal()));
        }
        Series ranks;
        for (const double value : values) {
            ranks.push_back(std::ranges::count_if(values, [&](double other) { return other < value; }));
        }
        QVERIFY(spearman(values, ranks) == 1);
    }

    void spearmanNeedsVariationOnSharedRows() {
        QVERIFY(isMissing(spearman(digitsOfPi(), Series(16, 2.0))));
        QVERIFY(isMissing(spearman(Series{1, 2, kMissing, kMissing}, Series{kMissing, kMissing, 1, 2})));
        QVERIFY(isMissing(spearman(Series{1, 1, 5}, Series{1, 2, kMissing})));
        QVERIFY(isMissing(spearman({}, {})));
    }

    void autocorrelationMatchesStatsmodels() {
        WB_NEEDS_SHARED();
        const auto input = test::readPlainCsv(test::sharedPath("reference/input.csv"));
        const auto expected = test::readPlainCsv(test::sharedPath("reference/acf.csv"));
        for (const QString name : {"KW", "HTmmBTU", "CHWTON"}) {
            const Correlogram acf = autocorrelation(input[name], 48);
            for (Index lag = 0; lag <= 48; ++lag) {
                WB_COMPARE_NEAR(acf.values[lag], expected[name][lag], 1e-11);
                WB_COMPARE_NEAR(acf.band[lag], expected[name + "_band95"][lag], 1e-11);
            }
        }
    }

    void gapsLeaveThePartialAutocorrelationOfASmoothSeries() {
        Series values = autoregression(0.999, 20000);
        const Series whole = partialAutocorrelation(values, 30).values;
        Random random(8);
        for (double& value : values) {
            value = random.uniform() < 0.05 ? kMissing : value;
        }
        std::fill_n(values.begin() + 5000, 1000, kMissing);
        const Series gappy = partialAutocorrelation(values, 30).values;
        for (Index lag = 0; lag <= 30; ++lag) {
            WB_COMPARE_NEAR(gappy[lag], whole[lag], 0.05);
        }
    }

    void gapsLeaveARealAutocorrelationNearStatsmodels() {
        WB_NEEDS_SHARED();
        Series values = test::readPlainCsv(test::sharedPath("reference/input.csv"))["CHWTON"];
        const Series expected = test::readPlainCsv(test::sharedPath("reference/acf.csv"))["CHWTON"];
        for (std::size_t row = 3; row < values.size(); row += 7) {
            values[row] = kMissing;
        }
        const Series acf = autocorrelation(values, 48).values;
        for (Index lag = 0; lag <= 48; ++lag) {
            WB_COMPARE_NEAR(acf[lag], expected[lag], 0.01);
        }
    }

    void gapsDoNotShrinkTheAutocorrelation() {
        Series values = autoregression(0.8, 40000);
        Random random(2);
        for (double& value : values) {
            value = random.uniform() < 0.6 ? kMissing : value;
        }
        const Series acf = autocorrelation(values, 2).values;
        WB_COMPARE_NEAR(acf[1], 0.8, 0.03);
        WB_COMPARE_NEAR(acf[2], 0.64, 0.03);
    }

    void lagsWithoutPairsOrVariationAreMissing() {
        const Series alternate = autocorrelation(Series{1, kMissing, 4, kMissing, 2}, 6).values;
        QVERIFY(isMissing(alternate[1]) && !isMissing(alternate[2]) && isMissing(alternate[6]));
        for (const Series& values : {Series(50, 0.1), Series(50, kMissing), Series{4}, Series()}) {
            QCOMPARE(countPresent(autocorrelation(values, 5).values), 0);
            QCOMPARE(countPresent(partialAutocorrelation(values, 5).values), 0);
            QCOMPARE(countPresent(crossCorrelation(values, values, 5)), 0);
        }
    }

    void unitsDoNotMatter() {
        Series huge = digitsOfPi();
        for (double& value : huge) {
            value *= -1e200;
        }
        QCOMPARE(autocorrelation(huge, 1).values[1], autocorrelation(digitsOfPi(), 1).values[1]);
    }

    void partialAutocorrelationMatchesStatsmodels() {
        const Series pacf = partialAutocorrelation(digitsOfPi(), 4).values;
        const Series expected{1, 0.181034482759, 0.108720706877, 0.118471933472, -0.353050928801};
        for (Index lag = 0; lag <= 4; ++lag) {
            WB_COMPARE_NEAR(pacf[lag], expected[lag], 1e-11);
        }
    }

    void crossCorrelationMatchesStatsmodels() {
        const Series ccf = crossCorrelation(digitsOfPi(), digitsOfE(), 2);
        const Series expected{-0.068723164636, -0.111920582407, 0.102102987459, -0.041233898782,
                              0.363251013076};
        QCOMPARE(ccf.size(), expected.size());
        for (std::size_t lag = 0; lag < ccf.size(); ++lag) {
            WB_COMPARE_NEAR(ccf[lag], expected[lag], 1e-11);
        }
    }

    void crossCorrelationPeaksAtTheDelay() {
        const Series source = autoregression(0.5, 3003);
        Series follower(source.begin(), source.end() - 3);
        std::fill_n(follower.begin() + 1000, 500, kMissing);
        const Series ccf = crossCorrelation(follower, std::span(source).subspan(3), 10);
        QCOMPARE(std::ranges::max_element(ccf) - ccf.begin() - 10, 3);
        WB_COMPARE_NEAR(ccf[13], 1.0, 0.02);
    }

    void squaresNeitherOverflowNorVanish() {
        for (const double unit : {1e-300, 1.0, 1e300}) {
            const Series values{unit, kMissing, 3 * unit, 5 * unit};
            WB_COMPARE_NEAR(standardDeviation(values) / unit, 2.0, 1e-12);
            WB_COMPARE_NEAR(errorsOf(values, Series(4)).rmse / unit, std::sqrt(35.0 / 3), 1e-12);
        }
    }
};

WB_TEST(StatisticsTest)
#include "statistics_test.moc"
