#include "core/learners/dbn.h"
#include "tests/support/harness.h"

using namespace wb;

namespace {

Dataset saddleRows(Index rows, std::uint64_t seed) {
    Random random(seed);
    Dataset data{Eigen::MatrixXd::NullaryExpr(rows, 3, [&] { return random.uniform(-1, 1); })};
    data.targets = data.inputs.col(0).cwiseProduct(data.inputs.col(1)) + data.inputs.col(2) / 2;
    return data;
}

} // namespace

class DbnTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void contrastiveDivergenceLearnsTheDataDistribution() {
        // Two of the 64 patterns of six units are the data.
        Eigen::MatrixXf patterns(6, 2);
        patterns << 1, 0, 1, 0, 1, 0, 0, 1, 0, 1, 0, 1;
        Random random(1);
        Rbm machine(patterns.replicate(1, 10), 4, random);
        const double firstError = machine.reconstructionError();
        for (int epoch = 0; epoch < 400; ++epoch) {
            machine.train(0.5F, random);
        }
        QVERIFY(machine.reconstructionError() < firstError / 20);

        // The exact likelihood, with the hidden units summed out. By symmetry, visible biases are about zero.
        const SigmoidLayer& layer = machine.layer();
        const auto unnormalised = [&](const Eigen::VectorXf& visible) {
            return ((layer.weights * (visible - layer.centre) + layer.biases).cast<double>().array() / 2)
                .cosh()
                .prod();
        };
        double total = 0;
        for (int bits = 0; bits < 64; ++bits) {
            total += unnormalised(
                Eigen::VectorXf::NullaryExpr(6, [&](Index unit) { return 1.0F * (bits >> unit & 1); }));
        }
        QVERIFY((unnormalised(patterns.col(0)) + unnormalised(patterns.col(1))) / total > 0.8);
    }

    void fineTuningLearnsWhatNoLineCan() {
        DbnRegressor network({.widths = {16, 8}, .tuningEpochs = 1500, .tuningRate = 0.03}, 1);
        network.fit(saddleRows(200, 1), {});
        const Dataset unseen = saddleRows(200, 2);
        // The best line leaves 1/9.
        QVERIFY((network.predict(unseen.inputs) - unseen.targets).squaredNorm() / 200 < 0.005);
    }

    void publishesBothPhasesInOrder() {
        std::vector<int> layers;
        DbnRegressor({.widths = {4, 3}, .pretrainingEpochs = 2, .tuningEpochs = 3}, 1)
            .fit(saddleRows(20, 1), {.onUpdate = [&](const std::any& epoch) {
                     layers.push_back(std::any_cast<DbnEpoch>(epoch).layer);
                 }});
        QCOMPARE(layers, (std::vector{1, 1, 2, 2, 0, 0, 0}));
    }

    void unitsDoNotMatter() {
        const Dataset data = saddleRows(30, 1);
        const Dataset rescaled{data.inputs * 1024, data.targets / 4096};
        DbnRegressor first({}, 1);
        DbnRegressor second({}, 1);
        first.fit(data, {});
        second.fit(rescaled, {});
        QVERIFY(first.predict(data.inputs).isApprox(4096 * second.predict(rescaled.inputs), 1e-6));
    }

    void constantDataGiveTheConstant() {
        DbnRegressor network({}, 1);
        network.fit({Eigen::MatrixXd::Ones(10, 2), Eigen::VectorXd::Constant(10, 5)}, {});
        WB_COMPARE_NEAR(network.predict(Eigen::MatrixXd::Constant(1, 2, 1e300))[0], 5, 1e-6);
    }
};

WB_TEST(DbnTest)
#include "dbn_test.moc"
