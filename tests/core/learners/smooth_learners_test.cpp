#include "core/base/random.h"
#include "core/learners/gaussian_process.h"
#include "core/learners/ridge.h"
#include "core/learners/small_network.h"
#include "tests/support/harness.h"

using namespace wb;
using Eigen::MatrixXd;

class SmoothLearnersTest : public QObject {
    Q_OBJECT

    /// A curved surface, in awkward units.
    static Dataset surface(Index rows, double noise, int seed) {
        Random random(seed);
        Dataset data{MatrixXd(rows, 2), Eigen::VectorXd(rows)};
        for (Index row = 0; row < rows; ++row) {
            const double x = random.uniform(-1, 1);
            const double y = random.uniform(-1, 1);
            data.inputs.row(row) << 1e6 + 50 * x, 1e-3 * y;
            data.targets(row) = 100 + std::sin(2 * x) + x * y + noise * random.normal();
        }
        return data;
    }

    static double errorOf(const Regressor& model) {
        const Dataset fresh = surface(200, 0, 99);
        return (model.predict(fresh.inputs) - fresh.targets).cwiseAbs().mean();
    }

private Q_SLOTS:
    void ridgeMatchesScikitLearn() {
        const Dataset data{MatrixXd{{1, 10}, {2, 14}, {3, 9}, {4, 20}, {5, 16}, {6, 25}},
                           Eigen::VectorXd{{3, 5, 4, 9, 8, 12}}, Eigen::VectorXd{{1, 2, 1, 3, 1, 4}}};
        RidgeRegressor ridge(2.0);
        ridge.fit(data, {});
        WB_COMPARE_NEAR(ridge.predict(MatrixXd{{2.5, 12}})(0), 5.364267133138962, 1e-10);
    }

    void ridgeTakesConstantAndRepeatedInputs() {
        const Dataset data{MatrixXd{{1, 2, 7}, {2, 4, 7}, {3, 6, 7}, {5, 10, 7}},
                           Eigen::VectorXd{{3, 5, 7, 11}}};
        for (RidgeRegressor ridge : {RidgeRegressor(0.0), RidgeRegressor()}) {
            ridge.fit(data, {});
            WB_COMPARE_NEAR(ridge.predict(MatrixXd{{4, 8, 7}})(0), 9, 1e-3);
        }
    }

    void networkLearnsACurveAndHeedsWeights() {
        Dataset data = surface(301, 0, 1);
        data.weights.setOnes(301);
        data.weights.tail(100).setZero();
        data.targets.tail(100).array() += 1;
        SmallNetwork network({.steps = 10000}, 1);
        network.fit(data, {});
        QVERIFY(errorOf(network) < 0.08);
        SmallNetwork further = network.continued(1);
        further.fit(data, {});
        WB_COMPARE_NEAR(errorOf(further), errorOf(network), 1e-3);
    }

    void aDivergingNetworkSaysSo() {
        SmallNetwork network({.steps = 200, .rate = 10}, 1);
        WB_VERIFY_CONTAINS(test::errorOf([&] { network.fit(surface(40, 0, 1), {}); }), "diverged");
    }

    void processFindsTheSurfaceAndTheNoise() {
        for (const Index rows : {150, 5000}) {
            GaussianProcess process({}, 1);
            process.fit(surface(rows, 0.05, 2), {});
            QVERIFY(errorOf(process) < 0.25 / std::sqrt(rows));
            WB_COMPARE_NEAR(process.noise(), 0.05, 0.007);
        }
    }

    void processKnowsHowWrongItIs() {
        Index inside = 0;
        for (int seed = 0; seed < 40; ++seed) {
            GaussianProcess process({}, 1);
            process.fit(surface(25, 0.1, seed), {});
            const Dataset fresh = surface(20, 0, 100 + seed);
            const Eigen::ArrayXd spread =
                process.deviations(fresh.inputs).rowwise().norm() / std::sqrt(GaussianProcess::kDraws);
            inside +=
                ((process.predict(fresh.inputs) - fresh.targets).array().abs() < 1.645 * spread).count();
        }
        WB_COMPARE_NEAR(inside / 800.0, 0.9, 0.06);
    }

    void processPredictsByItsInfluences() {
        const Dataset data = surface(60, 0.05, 3);
        GaussianProcess process({}, 1);
        process.fit(data, {});
        const MatrixXd point{{1e6 + 10, 2e-4}};
        const Eigen::VectorXd influence = process.influenceOn(point);
        WB_COMPARE_NEAR(influence.sum(), 1, 1e-6);
        WB_COMPARE_NEAR(influence.dot(data.targets), process.predict(point)(0), 0.02);
        QVERIFY(process.deviationsOfSum(data.inputs, influence)
                    .isApprox(influence.transpose() * process.deviations(data.inputs), 1e-6));
    }

    void processTakesFlatAndTinyData() {
        for (const auto& [rows, inputs, level] : {std::tuple{2, 3, 5.0}, {30, 0, -2.0}, {30, 2, 0.0}}) {
            GaussianProcess process({}, 1);
            process.fit({surface(3 * rows, 0, 4).inputs.reshaped(rows, 6).leftCols(inputs),
                         Eigen::VectorXd::Constant(rows, level)},
                        {});
            WB_COMPARE_NEAR(
                process.predict(surface(3 * rows, 0, 4).inputs.reshaped(rows, 6).leftCols(inputs))(0), level,
                1e-6);
        }
    }
};

WB_TEST(SmoothLearnersTest)
#include "smooth_learners_test.moc"
