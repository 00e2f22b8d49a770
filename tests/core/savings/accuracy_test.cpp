#include "core/learners/ridge.h"
#include "core/savings/experiments.h"
#include "core/stats/summary.h"
#include "tests/core/savings/plants.h"
#include "tests/support/harness.h"

using namespace wb;
using namespace wb::savings;

class AccuracyTest : public QObject {
    Q_OBJECT

    static void verifyScore(const test::Plant& plant, int rows, double mostError) {
        const test::PlantScore score = test::scoreOn(plant, {500, rows}, 0.01, {0, 200});
        QVERIFY2(score.error <= mostError && score.coverage >= 86 && score.coverage <= 95,
                 qPrintable(QString("%1, %2 rows: error %3, coverage %4")
                                .arg(plant.name)
                                .arg(rows)
                                .arg(score.error)
                                .arg(score.coverage)));
    }

private Q_SLOTS:
    void ovenGivesThePapersFigures() {
        const OvenOptions oven;
        WB_COMPARE_NEAR(oven.heat({}), 0.4690, 1e-5);
        WB_COMPARE_NEAR(oven.heat({.oven = 350}), 0.54, 0.005);
        WB_COMPARE_NEAR(oven.heat({.oven = 360}), 0.59, 0.005);
        WB_COMPARE_NEAR(test::ovenPlant().saving(), 0.0651, 1e-4);
        QVERIFY(oven.dryingTime({.airSpeed = 1}) > oven.dryingTime({}));
        WB_VERIFY_CONTAINS(test::errorOf([] { simulateOven({.temperature = {250, 250}}, 1); }),
                           "dries nothing");
    }

    void defaultOnTheOven() {
        QVERIFY(test::scoreOn(test::ovenPlant(), {500, 20}, 0, {0, 20}).error <= 1.0);
        verifyScore(test::ovenPlant(), 20, 2.8);
        verifyScore(test::ovenPlant(), 5, 5.5);
    }

    void defaultWhereEfficiencyVaries() {
        verifyScore(test::varyingPlants()[2], 20, 1.5);
        verifyScore(test::varyingPlants()[4], 5, 7);
    }

    void fewBaselineRowsBorrowTheNewPlantsShape() {
        const test::PlantScore score = test::scoreOn(test::varyingPlants()[2], {6, 40}, 0.01, {0, 100});
        QVERIFY2(score.error < 4 && score.coverage >= 84,
                 qPrintable(QString("%1, %2").arg(score.error).arg(score.coverage)));
    }

    void defaultOnTheRealTurbine() {
        WB_NEEDS_SHARED();
        QVERIFY(test::turbineError(test::sharedPath("data/savings"), 5, {0, 30}) <= 0.65);
    }

    void tradaboostReachesThePapersFigure() {
        QVERIFY(
            test::scoreOn(test::ovenPlant(), {500, 20}, 0, {0, 12}, {.method = Method::TrAdaBoost}).error <=
            3.2);
    }

    void everyWeakLearnerGainsFromBoosting() {
        for (const Learner learner :
             {Learner::Network, Learner::Linear, Learner::Ridge, Learner::Tree, Learner::Svr}) {
            const auto error = [learner](Method method) {
                return test::scoreOn(test::ovenPlant(), {150, 30}, 0, {0, 4},
                                     {.method = method, .learner = learner, .steps = 5000})
                    .error;
            };
            QVERIFY2(error(Method::TrAdaBoost) < error(Method::Pooled), qPrintable(choiceOf(learner).key));
        }
    }

    /// With a learner that gives the weighted mean, a round can be worked by hand.
    void tradaboostFollowsTheFormula() {
        const Dataset data{Eigen::MatrixXd::Zero(4, 1), Eigen::Vector4d(0, 10, 5, 5)};
        const auto weightedMean = [] { return std::make_shared<RidgeRegressor>(0.0); };
        TrAdaBoost boost(weightedMean, 2, 2);
        boost.fit({data.inputs, Eigen::Vector4d(0, 12, 7, 5)}, {});
        // The mean is 6, so the scaled errors are 1, 1, 1/6 and 1/6; E = 1/6, and beta = 1/5.
        const double source = 1 / (1 + std::sqrt(std::log(2)));
        const double target = std::pow(5, 1.0 / 6);
        WB_COMPARE_NEAR(boost.history().targetShare.at(1), target / (source + target), 1e-12);

        // No error on the target rows, and no error at all.
        for (const Dataset& exact : {data, Dataset{data.inputs, Eigen::Vector4d::Constant(5)}}) {
            boost.fit(exact, {});
            WB_COMPARE_NEAR(boost.predict(data.inputs)(0), 5, 1e-9);
        }
        // With E above a half, the target rows still gain.
        boost.fit({data.inputs, Eigen::Vector4d(5, 5, 0, 10)}, {});
        QVERIFY(boost.history().targetShare.at(1) > 0.5);
    }

    void experimentsShowThePapersTrends() {
        const auto run = [](Exhibit exhibit) {
            return runExperiment({exhibit, 1}, {}, {.steps = 5000}, 1).parts;
        };
        WB_COMPARE_NEAR(median(run(Exhibit::Figure5).at(0).series.at(1).values), 0.54, 0.01);
        for (const Exhibit exhibit : {Exhibit::Figure6, Exhibit::Figure7}) {
            const Series errors = run(exhibit).at(0).series.at(0).values;
            QVERIFY(errors.back() < errors.front() / 3);
        }
        const auto baselineOnly = [&](Exhibit exhibit) {
            return run(exhibit).at(2).series.at(2).values.at(0);
        };
        QVERIFY(baselineOnly(Exhibit::Figure8) < 1);
        QVERIFY(baselineOnly(Exhibit::Figure9) < 3);
        WB_COMPARE_NEAR(baselineOnly(Exhibit::Figure10), 12.5, 1.5);
    }

    void longWorkCancels() {
        std::stop_source stop;
        const Control control{.cancel = stop.get_token(),
                              .onProgress = [&stop](double) { stop.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, runExperiment({Exhibit::Figure10, 200}, {}, {}, 1, control));
    }
};

WB_TEST(AccuracyTest)
#include "accuracy_test.moc"
