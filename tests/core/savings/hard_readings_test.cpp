#include "core/savings/checks.h"
#include "core/savings/experiments.h"
#include "core/savings/table_edit.h"
#include "core/savings/what_if.h"
#include "core/savings/wild_values.h"
#include "tests/core/savings/worked_case.h"
#include "tests/support/harness.h"

#include <algorithm>

using namespace wb;
using namespace wb::savings;

class HardReadingsTest : public QObject {
    Q_OBJECT

    /// The plain case with noise, compared at the commissioning means. x is written as `unit` x + `zero`.
    static test::WorkedCase inUnits(double energy, double unit = 1, double zero = 0) {
        const auto rows = [=](int count, double rate) {
            return test::csvOf("x,y,Energy (kWh)", count, [=](double x, double y) {
                return QVariantList{unit * x + zero, y,
                                    energy * rate * (x + y) * (1 + std::sin(1e3 * y) / 70)};
            });
        };
        return {.files = {rows(80, 10), rows(12, 8)}};
    }

    /// Rounding sends the sampler down another path, so agreement is to a part of the interval.
    static void verifySamePercent(test::WorkedCase changed) {
        test::WorkedCase plain = inUnits(1);
        plain.run();
        changed.run();
        const Figure& expected = plain.estimate.reference.percent;
        const Figure& found = changed.estimate.reference.percent;
        const double reach = expected.upper - expected.value;
        WB_COMPARE_NEAR(found.value, expected.value, 0.25 * reach);
        WB_COMPARE_NEAR(found.upper - found.value, reach, 0.25 * reach);
    }

    static QString refusal(test::WorkedCase worked) {
        return test::errorOf([&] { worked.run(); });
    }

    template <class Result>
    static bool reopens(const Result& result) {
        return test::errorOf([&] { decoded<Result>(encode(result)); }).isEmpty();
    }

private Q_SLOTS:
    void unitsChangeNoPercentage() {
        for (const double factor : {1e3, 1e-3, 1e30, 1e-12}) {
            verifySamePercent(inUnits(factor));
            verifySamePercent(inUnits(1, factor));
        }
        verifySamePercent(inUnits(1, 1.8, 32));
    }

    void theOrderOfRowsChangesNoPercentage() {
        Random random(1);
        test::WorkedCase worked = inUnits(1);
        for (const Period period : kPeriods) {
            const QByteArrayList lines = worked.files[period].trimmed().split('\n');
            std::vector<QByteArray> rows(lines.begin() + 1, lines.end());
            random.shuffle(rows);
            worked.files[period] = lines.front() + '\n' + QByteArrayList(rows.begin(), rows.end()).join('\n');
        }
        verifySamePercent(worked);
    }

    void aMistypedFactorIsLeftOutAndNamed() {
        test::WorkedCase worked = inUnits(1);
        const double saving = worked.run();
        worked.files.baseline += "1000000,2,40\n";
        worked.files.commissioning += "2,200,32\n";
        QCOMPARE(worked.run(), saving);
        WB_VERIFY_CONTAINS(worked.warning("wild-values"), "\"x\" far from all the others: row 81");
        WB_VERIFY_CONTAINS(worked.warning("wild-values"), "\"y\" far from all the others: row 13");
    }

    void longTailsTrialRunsAndNewRangesAreCredible() {
        const auto isCredible = [](const Series& commissioning) {
            const Series baseline{1, 1.01, 1.02, 0.99, 0.98, 1, 1.01, 0.99, 1.02, 0.98};
            const Span span = credibleSpan({.values = {baseline, commissioning}});
            return span.least <= std::ranges::min(commissioning) &&
                   span.most >= std::ranges::max(commissioning);
        };
        QVERIFY(isCredible({1, 1, 1.4}));
        QVERIFY(isCredible({50, 51, 52}));
        QVERIFY(isCredible({1, 1, 1, 2, 4, 16}));
        QVERIFY(!isCredible({1, 1, 10}));
        QVERIFY(!isCredible({1, 1, 0.1}));
    }

    void extremeNumbersAreNamed() {
        for (const double factor : {1e300, 1e-300}) {
            WB_VERIFY_CONTAINS(refusal(inUnits(factor)), "\"Energy (kWh)\" reaches a size of");
            WB_VERIFY_CONTAINS(refusal(inUnits(1, factor)), "\"x\" reaches a size of");
        }
        test::WorkedCase worked = test::plainCase();
        worked.meters.heatingValue.baseline = 0.036;
        WB_VERIFY_CONTAINS(refusal(worked), "too low for a fuel");
        worked = test::plainCase();
        worked.files.baseline.clear();
        worked.efficiency.oldEfficiency = 0.8;
        WB_VERIFY_CONTAINS(refusal(worked), "write 80, not 0.8");
    }

    void daysOfWorkAreRefused() {
        test::WorkedCase worked = test::plainCase();
        worked.method = {.rounds = 500, .units = 64, .steps = 1000000, .roundSteps = 100000};
        worked.run();
        WB_VERIFY_CONTAINS(test::errorOf([&] { scoreMethods(worked.fit, worked.estimate); }), "hours");
        WB_VERIFY_CONTAINS(
            test::errorOf([&] { runExperiment({Exhibit::Figure10, 200}, {}, worked.method, 1); }), "hours");
    }

    void pastedCellsKeepToColumnsOfLikeNames() {
        Table table{.columns = {{.name = "T (in)", .values = {1}}, {.name = "T (out)", .values = {2}}}};
        pasteCells(table, 1, 0, "t (OUT)\tt (IN)\n4\t3\n6\t5\n");
        QCOMPARE(table.columns[1].values, (Series{2, 4, 6}));
    }

    void savedResultsMustFitTogether() {
        test::WorkedCase worked = test::plainCase();
        worked.run();
        Estimate estimate = worked.estimate;
        QVERIFY(reopens(estimate) && reopens(Checks()));
        QVERIFY(reopens(estimateSaving({}, {.lacks = Message::verbatim("rows")}, {})));
        estimate.point.push_back(1);
        QVERIFY(!reopens(estimate));
        estimate.factors << "z";
        QVERIFY(!test::errorOf([&] { whatIf(worked.samples, worked.fit, {}, estimate, {}); }).isEmpty());
        QVERIFY(!test::errorOf([&] { checkEstimate(worked.fit, estimate); }).isEmpty());
        QVERIFY(!reopens(Checks{.counts = {3}}) && !reopens(MethodScores()) && !reopens(Experiment()));
        for (const Exhibit exhibit : {Exhibit::Table1, Exhibit::Figure4, Exhibit::Figure6}) {
            QVERIFY(reopens(runExperiment({exhibit, 1}, {}, {.learner = Learner::Linear, .rounds = 2}, 1)));
        }
    }
};

WB_TEST(HardReadingsTest)
#include "hard_readings_test.moc"
