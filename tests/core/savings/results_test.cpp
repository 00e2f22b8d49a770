#include "core/base/parallel.h"
#include "core/project/project_file.h"
#include "core/project/savings_study.h"
#include "core/report/box_chart.h"
#include "core/savings/checks.h"
#include "core/savings/search.h"
#include "core/savings/what_if.h"
#include "tests/core/savings/worked_case.h"
#include "tests/support/harness.h"

using namespace wb;
using namespace wb::savings;
using test::csvOf;
using test::plainCase;
using test::WorkedCase;
using Cells = QVariantList;

class ResultsTest : public QObject {
    Q_OBJECT

    /// The new plant's energy is least at x = 2, and its time 4 / x. The gap to the old one is widest at x
    /// = 3.
    static WorkedCase bowl() {
        const auto rows = [](int count, double rate) {
            return csvOf("x,y,Drying time,kWh", count, [rate](double x, double y) {
                return Cells{x, y, 4 / x, rate * (y + std::pow(x - 2, 2) + 3)};
            });
        };
        WorkedCase worked{.files = {rows(120, 10), rows(15, 8)},
                          .columns = {.settings = {"x"}},
                          .reference = {.at = {"x=2.8", "y=2"}}};
        worked.run();
        return worked;
    }

    static Search search(const WorkedCase& worked, const SearchOptions& options) {
        return searchSettings(worked.samples, worked.fit, fitOutcomes(worked.samples, 1),
                              worked.estimate.point, 90, options, {});
    }

    static Project withQuickSteps(Project project) {
        for (const Step& step : savingsStudy().steps()) {
            if (step.runs == Step::Runs::ByItself && step.id.startsWith("savings-") &&
                !savingsStudy().isCurrent(step.id, project)) {
                project.results[step.id] = savingsStudy().run(step.id, project);
            }
        }
        return project;
    }

private Q_SLOTS:
    void saysWhenTheReferenceIsOutsideOrTheSavingUnclear() {
        WorkedCase worked = plainCase();
        worked.run();
        QVERIFY(worked.estimate.warnings.empty());
        worked.reference.at = {"x=3.5", "y=2"};
        worked.run();
        WB_VERIFY_CONTAINS(worked.warning("outside-baseline"), "\"x\" is 3.5");

        const auto linked = [](int rows) {
            return csvOf("x,y,kWh", rows, [](double x, double y) {
                return Cells{x, x + y / 10, 10 * x + std::sin(1e3 * y) / 5};
            });
        };
        worked.files = {linked(80), linked(12)};
        worked.reference.at = {"x=1.6", "y=2.6"};
        worked.run();
        WB_VERIFY_CONTAINS(worked.warning("outside-baseline"), "not this combination");
        worked.reference.at = {"x=1.6"};
        worked.run();
        WB_COMPARE_NEAR(worked.estimate.point[1], 1.8, 0.04);
        QCOMPARE(followersOf(worked.samples, worked.reference.at), QStringList{"y"});
        QVERIFY(!worked.warning("includes-zero").isEmpty());
    }

    void aSlippedUnitIsQuestioned() {
        WorkedCase worked = plainCase();
        worked.meters.unit.baseline = "MWh";
        worked.run();
        WB_VERIFY_CONTAINS(worked.warning("unlikely-ratio"), "unit");
    }

    void totalChangeIsTheSwitchPlusTheSettings() {
        WorkedCase worked = plainCase();
        worked.columns.settings = {"x"};
        worked.reference.at = {"x=1.5", "y=2.5"};
        worked.run();
        const Series& old = worked.samples.factors[0].values.baseline;
        WB_COMPARE_NEAR(worked.estimate.fromSettings.value,
                        10 * (std::reduce(old.begin(), old.end()) / 80 - 1.5), 0.02);
        WB_COMPARE_NEAR(worked.estimate.total.value, worked.estimate.fromSettings.value + 8, 0.02);
    }

    void efficiencyStandsInAndReadingsSharpenIt() {
        WorkedCase worked = plainCase();
        worked.files.baseline.clear();
        worked.efficiency = {.oldEfficiency = 70, .oldDoubt = 7, .newEfficiency = 98, .newDoubt = 0};
        WB_COMPARE_NEAR(worked.run(), 32 * 0.4, 0.05);
        const Figure assumed = worked.estimate.reference.saving;
        WB_COMPARE_NEAR(assumed.upper - assumed.value, 32 * 1.4 * 0.1, 0.35);
        QVERIFY(worked.estimate.assumed);

        worked.files.baseline = "x,y,Energy (kWh)\n2,2,40\n1.5,2,35\n2,2.5,45\n";
        WB_COMPARE_NEAR(worked.run(), 8, 0.3);
        QVERIFY(worked.estimate.reference.saving.upper - worked.estimate.reference.saving.value < 1);

        worked.files = plainCase().files;
        WB_COMPARE_NEAR(worked.run(), 8, 0.01);
        QVERIFY(!worked.estimate.assumed && !worked.warning("efficiency-unused").isEmpty());
    }

    void checksUseOnlyTheRowsThatTheyClaim() {
        WorkedCase worked = plainCase();
        worked.files.commissioning += "2,2,35.2\n";
        worked.run();
        const Checks checks = checkEstimate(worked.fit, worked.estimate);
        QCOMPARE(checks.counts.at(9), 12.0);
        QCOMPARE(checks.savings.at(9).value, plainCase().run());
        WB_COMPARE_NEAR(checks.misses.back(), 100 * (1 - 32 / 35.2), 0.05);
        QVERIFY(checks.warnings.empty());
    }

    void harmfulTransferIsNoticed() {
        WorkedCase worked = plainCase();
        worked.files.baseline = csvOf("x,y,Energy (kWh)", 80, [](double x, double y) {
            return Cells{x, y, 40 + 8 * std::sin(3 * x) * y};
        });
        worked.method = {.method = Method::TrAdaBoost, .learner = Learner::Linear, .rounds = 6};
        worked.run();
        QCOMPARE(checkEstimate(worked.fit, worked.estimate).warnings.at(0).code, "negative-transfer");
    }

    void economicsMatchAHandCalculation() {
        WorkedCase worked = plainCase();
        worked.meters.heatingValue.baseline = 18; // 5,000 kWh a tonne.
        worked.run();
        EconomicsOptions prices{.yearlyOutput = 1e4,
                                .investment = 48000,
                                .otherCosts = 4000,
                                .peakPrice = 0.5,
                                .flatPrice = 0.2,
                                .valleyPrice = 0.1,
                                .peakShare = 10,
                                .valleyShare = 50,
                                .coalPrice = 1000};
        const Economics result = economicsOf(worked.estimate, worked.samples.metering, prices);
        WB_COMPARE_NEAR(result.site.reduction.value, 400 - 320, 0.1);
        WB_COMPARE_NEAR(result.coal.reduction.value, 80, 0.05);
        WB_COMPARE_NEAR(result.cost.reduction.value, 80000 - 320000 * 0.18 - 4000, 30);
        WB_COMPARE_NEAR(result.payback.value, 48000 / 18400.0, 0.01);
        WB_COMPARE_NEAR(result.breakEven.value, 76000 / 320000.0, 1e-4);
        WB_COMPARE_NEAR(result.co2.reduction.value, 1440 * 0.0946 - 320 * 0.57, 0.1);
        WB_COMPARE_NEAR(result.primary.reduction.value, (400 - 800) / 8.141, 0.05);
        WB_VERIFY_CONTAINS(result.warnings.at(0).message.text(), "primary energy, CO₂");
        prices.coalPrice = 100;
        QVERIFY(std::isinf(economicsOf(worked.estimate, worked.samples.metering, prices).payback.value));
        prices.peakShare = 60;
        WB_VERIFY_CONTAINS(test::errorOf([&] { prices.electricityPrice(); }), "110%");
    }

    void searchLowersTheNewPlantsUseAndMovesOnlySettings() {
        const Search found = search(bowl(), {});
        const Candidate& best = found.candidates.at(0);
        WB_COMPARE_NEAR(best.point[0], 2, 0.03);
        QCOMPARE(best.point[1], 2.0);
        QVERIFY(found.findings.empty());
        QVERIFY(best.saving < found.candidates.at(2).saving);
        QVERIFY(found.candidates.at(1).allowed);
        QVERIFY(std::ranges::is_sorted(std::span(found.candidates).subspan(3), {}, &Candidate::objective));
    }

    void searchKeepsToBoundsLimitsAndCosts() {
        const WorkedCase worked = bowl();
        Search found = search(worked, {.bounds = {"x=2.2:2.9"}});
        QCOMPARE(found.candidates.at(0).point[0], 2.2);
        QCOMPARE(found.findings.at(0).code, "on-bound");

        found = search(worked, {.limits = {"Drying time=:1.6"}});
        WB_COMPARE_NEAR(found.candidates.at(0).point[0], 2.5, 0.01);
        QCOMPARE(found.findings.at(0).code, "on-limit");
        QVERIFY(found.candidates.at(1).outcomes.at(0) <= 1.6);
        QCOMPARE(search(worked, {.limits = {"Drying time=:0.5"}}).warnings.at(0).code, "no-allowed-settings");

        // 0.605 × 16 (x - 2) = 4 c / x² at x = 2.5.
        found = search(worked, {.objective = Objective::Cost, .outcomeCosts = {"Drying time=7.5625"}});
        WB_COMPARE_NEAR(found.candidates.at(0).point[0], 2.5, 0.03);
        WB_COMPARE_NEAR(search(worked, {.objective = Objective::Co2}).candidates.at(0).objective, 40 * 0.57,
                        0.1);
        WB_VERIFY_CONTAINS(test::errorOf([&] { search(worked, {.bounds = {"x=3:2"}}); }),
                           "at least 3 and at most 2");
    }

    void nextTrialGoesWhereTheReadingsAreNot() {
        WorkedCase worked = plainCase();
        const auto energy = [](double x, double y) { return (20 - x) * (1 + std::sin(1e3 * y) / 100); };
        worked.files = {csvOf("x,kWh", 80, [&](double x, double y) { return Cells{x, 10 * energy(x, y)}; }),
                        csvOf("x,kWh", 8, [&](double x, double y) {
                            return Cells{0.75 + x / 4, 8 * energy(0.75 + x / 4, y)};
                        })};
        worked.columns.settings = {"x"};
        worked.run();
        QVERIFY(search(worked, {.bounds = {"x=1:3"}}).candidates.at(1).point[0] > 2.5);
    }

    void surfaceHoldsTheSavingAtItsCells() {
        const WorkedCase worked = bowl();
        const WhatIf tried = whatIf(worked.samples, worked.fit, {}, worked.estimate,
                                    {.tried = {"x=2"}, .across = "y", .mapped = Mapped::Saving});
        WB_COMPARE_NEAR(tried.comparison.saving.value, 10, 0.03);
        const double y = std::lerp(tried.spans[1].least, tried.spans[1].most, 0.75);
        const Index cell = 20 * Surface::kCells + 30;
        WB_COMPARE_NEAR(tried.surface.values.at(cell), 2 * (y + 3), 0.05);
        QVERIFY(!tried.surface.unsupported.at(cell) && tried.surface.unsupported.back());
    }

    void boxesFollowTukey() {
        const Box box = Box::of({}, {30, 1, 2, 3, kMissing, 4, 5, 6, 7, 8}, {});
        QCOMPARE(box.quartiles, (Interval{3, 7}));
        QCOMPARE(box.whiskers, (Interval{1, 8}));
        QCOMPARE(box.outliers, Series{30});
    }

    void projectReopensWithTheSameResultsOnAnyThreads() {
        const Project first = withQuickSteps({savingsExample()});
        setThreadCount(1);
        const Project reopened =
            withQuickSteps(loadProject({&savingsStudy()}, {"a", saveProject(savingsStudy(), first)}).project);
        setThreadCount(0);
        QCOMPARE(reopened.result(kSavingsEstimateStep)->reference.saving.upper,
                 first.result(kSavingsEstimateStep)->reference.saving.upper);
        QCOMPARE(reopened.result(kSavingsSearchStep)->candidates.at(0).point,
                 first.result(kSavingsSearchStep)->candidates.at(0).point);
    }
};

WB_TEST(ResultsTest)
#include "results_test.moc"
