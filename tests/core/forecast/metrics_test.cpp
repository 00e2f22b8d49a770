#include "core/stats/metrics.h"
#include "tests/support/harness.h"

using namespace wb;

class MetricsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void errorsMatchScikitLearnsExample() {
        const Errors errors = errorsOf(Series{3, -0.5, 2, 7, kMissing}, Series{2.5, 0, 2, 8, 1});
        WB_COMPARE_NEAR(errors.mape, 32.7380952, 1e-6);
        WB_COMPARE_NEAR(errors.rmse, std::sqrt(0.375), 1e-12);
        QCOMPARE(errors.mae, 0.5);
        QCOMPARE(errors.count, 4);
    }

    void mapeLeavesOutZerosAndCountsThem() {
        const Errors errors = errorsOf(Series{0, 10}, Series{4, 11});
        QCOMPARE(errors.mape, 10.0);
        QCOMPARE(errors.mae, 2.5);
        QCOMPARE(errors.zeros, 1);
    }

    void conformalWidthTakesTheRankForOneMoreError() {
        Series errors(19);
        std::iota(errors.begin(), errors.end(), -19);
        QCOMPARE(conformalHalfWidth(errors, 0.9), 18.0);
        QCOMPARE(conformalHalfWidth(errors, 0.999), 19.0);
        QCOMPARE(coverageOf(Series{1, 5, kMissing}, Series{0, 0, 0}, Series{2, 2, 2}), 0.5);
    }
};

WB_TEST(MetricsTest)
#include "metrics_test.moc"
