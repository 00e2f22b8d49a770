#include "core/neural/adam.h"
#include "core/neural/operations.h"
#include "core/neural/stock_operations.h"
#include "core/neural/trainer.h"
#include "tests/core/neural/examples.h"
#include "tests/core/neural/stock_transformers.h"
#include "tests/support/harness.h"

#include <torch/csrc/autograd/autograd.h>
#include <torch/optim/adamw.h>

using namespace wb;
using namespace wb::neural;
using namespace wb::test;

namespace {

constexpr double kTolerance = 2e-5;

/// The largest difference, relative to the largest expected value plus `floor`; infinite if the shapes
/// differ.
double mismatch(const Tensor& actual, const Tensor& expected, double floor = 1e-30) {
    if (actual.sizes() != expected.sizes()) {
        return std::numeric_limits<double>::infinity();
    }
    return ((actual - expected).abs().max() / (expected.abs().max() + floor)).item<double>();
}

/// Compares values, and gradients for the input and every weight.
void compareWithStock(const Parameters& parameters, const Tensor& values,
                      const std::function<Tensor(const Tensor&)>& layer,
                      const std::function<Tensor(const StockLayers&, const Tensor&)>& stockLayer,
                      double gradientFloor = 1e-30) {
    const ModelState state = parameters.state();
    StockLayers stock(state);
    std::vector<Tensor> leaves = parameters.tensors();
    leaves.push_back(values.clone().requires_grad_());
    stock.tensors.push_back(values.to(at::kDouble).requires_grad_());

    const Tensor actual = layer(leaves.back());
    const Tensor expected = stockLayer(stock, stock.tensors.back());
    WB_COMPARE_NEAR(mismatch(actual, expected), 0, kTolerance);

    const Tensor toOutput = at::randn(actual.sizes());
    const auto gradients = torch::autograd::grad({actual}, leaves, {toOutput});
    const auto stockGradients = torch::autograd::grad({expected}, stock.tensors, {toOutput.to(at::kDouble)});
    for (std::size_t index = 0; index < leaves.size(); ++index) {
        const double error = mismatch(gradients[index], stockGradients[index], gradientFloor);
        const std::string name = index < state.size() ? state[index].name : "input";
        QVERIFY2(error < kTolerance, (name + " differs by " + std::to_string(error)).c_str());
    }
}

using Operands = std::vector<Tensor>;

/// The largest mismatch between two forms of an operation, in its value or a gradient.
double mismatchOfForms(const std::vector<std::vector<std::int64_t>>& shapes,
                       const std::function<std::pair<Tensor, Tensor>(const Operands&)>& forms) {
    Operands operands;
    for (const auto& shape : shapes) {
        operands.push_back((at::randn(shape) / 2).requires_grad_());
    }
    const auto [first, second] = forms(operands);
    const Tensor toOutput = at::randn(first.sizes());
    const Operands firstGradients = torch::autograd::grad({first}, operands, {toOutput});
    const Operands secondGradients = torch::autograd::grad({second}, operands, {toOutput});
    double largest = mismatch(first, second);
    for (std::size_t index = 0; index < operands.size(); ++index) {
        largest = std::max(mismatch(firstGradients[index], secondGradients[index]), largest);
    }
    return largest;
}

void addSequenceSizes() {
    QTest::addColumn<int>("steps");
    QTest::addColumn<int>("samples");
    QTest::addColumn<int>("channels");
    QTest::addColumn<int>("width");
    QTest::newRow("the paper's") << 24 << 4 << 27 << 64;
    QTest::newRow("odd") << 9 << 5 << 3 << 21;
    QTest::newRow("least") << 2 << 1 << 2 << 1;
}

struct Sizes {
    Index steps;
    Index channels;
    Index width;
    Tensor sequence;
};

Sizes fetchSizes() {
    QFETCH(int, steps);
    QFETCH(int, samples);
    QFETCH(int, channels);
    QFETCH(int, width);
    return {steps, channels, width, at::randn({steps, samples, channels})};
}

/// Each task's loss over its known targets, by LibTorch's loss functions.
Tensor stockTaskLosses(const Tensor& outputs, const Samples& samples, Loss loss) {
    const std::vector<std::int64_t> shape{samples.count, samples.shape.tasks, samples.shape.leads};
    const Tensor targets = at::tensor(samples.targets).view(shape).to(at::kDouble);
    std::vector<Tensor> losses;
    for (Index task = 0; task < samples.shape.tasks; ++task) {
        const Tensor known = targets.select(1, task).isfinite();
        const Tensor predicted = outputs.view(shape).select(1, task).masked_select(known);
        const Tensor wanted = targets.select(1, task).masked_select(known);
        losses.push_back(loss == Loss::Squared ? at::mse_loss(predicted, wanted)
                                               : at::l1_loss(predicted, wanted));
    }
    return at::stack(losses);
}

void setLearningRate(torch::optim::AdamW& optimiser, double rate) {
    optimiser.param_groups()[0].options().set_lr(rate);
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { mode_.emplace(); }
    void init() { at::manual_seed(1); }

    void productsOfEveryEdgeSize() {
        for (Index columns = 1; columns <= 100; ++columns) {
            const Index rows = 1 + columns % 19;
            const Tensor left = at::randn({rows, 5});
            const Tensor right = at::randn({5, columns});
            const Tensor actual = at::randn({rows + 1, columns + 1}); // With a margin that must not change.
            const Tensor expected = actual.clone();
            expected.slice(0, 0, rows).slice(1, 0, columns).add_(left.mm(right));
            multiply(matrixOf(left), matrixOf(right),
                     matrixOf(actual).middleRows(0, rows).middleColumns(0, columns), Write::Add);
            WB_COMPARE_NEAR(mismatch(actual, expected), 0, kTolerance);
        }
    }

    void dense_data() { addSequenceSizes(); }
    void dense() {
        const Sizes sizes = fetchSizes();
        Parameters parameters(1);
        const Dense layer(parameters, "x", sizes.channels, sizes.width);
        compareWithStock(parameters, sizes.sequence, layer,
                         [](const StockLayers& stock, const Tensor& x) { return stock.dense("x", x); });
    }

    void residualBlock_data() { addSequenceSizes(); }
    void residualBlock() {
        const Sizes sizes = fetchSizes();
        for (const std::pair<int, int>& taps : {std::pair{7, 1}, {3, 8}, {2, 100}}) {
            Parameters parameters(1);
            const ResidualBlock layer(parameters, "x",
                                      {sizes.channels, sizes.width + 1, taps.first, taps.second}, 0.5);
            Pass pass = Pass::prediction();
            compareWithStock(
                parameters, sizes.sequence, [&](const Tensor& x) { return layer(x, pass); },
                [&](const StockLayers& stock, const Tensor& x) { return stock.block("x", x, taps.second); });
        }
    }

    void convolutionWithDropout() {
        Parameters parameters(1);
        const CausalConvolution layer(parameters, "x", {5, 76, 3, 2}, 0.25);
        const Tensor sequence = at::randn({24, 64, 5});
        const auto run = [&](const Tensor& x, Pass pass) { return layer(x, pass); };
        const Tensor active = run(sequence, Pass::prediction()) > 0;
        const Tensor kept = run(sequence, Pass::training(1)) > 0;
        const auto shareOf = [&](const Tensor& some) { return (some.sum() / active.sum()).item<double>(); };
        WB_COMPARE_NEAR(shareOf(kept), 0.75, 0.01);
        WB_COMPARE_NEAR(shareOf(kept * (run(sequence, Pass::training(2)) > 0)), 0.75 * 0.75, 0.01);
        compareWithStock(
            parameters, sequence, [&](const Tensor& x) { return run(x, Pass::training(1)); },
            [&](const StockLayers& stock, const Tensor& x) {
                return stock.convolution("x", x, 2) * kept / 0.75;
            });
    }

    void lstm_data() { addSequenceSizes(); }
    void lstm() {
        const Sizes sizes = fetchSizes();
        for (const Directions directions : {Directions::Forward, Directions::Both}) {
            Parameters parameters(1);
            const Recurrent layer(parameters, "x", Cell::Lstm, sizes.channels, sizes.width, directions);
            compareWithStock(parameters, sizes.sequence, layer,
                             [](const StockLayers& stock, const Tensor& x) { return stock.lstm("x", x); });
        }
    }

    void gru_data() { addSequenceSizes(); }
    void gru() {
        const Sizes sizes = fetchSizes();
        Parameters parameters(1);
        const Recurrent layer(parameters, "x", Cell::Gru, sizes.channels, sizes.width, Directions::Both);
        compareWithStock(parameters, sizes.sequence, layer,
                         [](const StockLayers& stock, const Tensor& x) { return stock.gru("x", x); });
    }

    void theFormsForAGpuAgree() {
        const auto dense = [](const Operands& x) {
            return std::pair(affine(x[0], x[1], x[2]), stock::affine(x[0], x[1], x[2]));
        };
        const auto normalised = [](const Operands& x) {
            return std::pair(weightNorm(x[0], x[1]), stock::weightNorm(x[0], x[1]));
        };
        const auto convolved = [](const Operands& x) {
            return std::pair(causalConvolution(x[0], x[1], x[2], 4, {}),
                             stock::causalConvolution(x[0], x[1], x[2], 4));
        };
        const auto recurrent = [](const Operands& x) {
            return std::pair(recurrentSequence(x[0], x[1], x[2], x[3]),
                             stock::recurrentSequence(x[0], x[1], x[2], x[3]));
        };
        const auto pooled = [](const Operands& x) {
            return std::pair(attentionPool(x[0], x[1]), stock::attentionPool(x[0], x[1]));
        };
        WB_COMPARE_NEAR(mismatchOfForms({{9, 5, 3}, {3, 7}, {7}}, dense), 0, kTolerance);
        WB_COMPARE_NEAR(mismatchOfForms({{4, 3, 7}, {7}}, normalised), 0, kTolerance);
        WB_COMPARE_NEAR(mismatchOfForms({{9, 5, 3}, {4, 3, 7}, {7}}, convolved), 0, kTolerance);
        WB_COMPARE_NEAR(mismatchOfForms({{9, 5, 3}, {5, 8}}, pooled), 0, kTolerance);
        for (const std::int64_t sums : {21, 28}) { // A GRU's and an LSTM's.
            for (const std::int64_t ways : {1, 2}) {
                WB_COMPARE_NEAR(
                    mismatchOfForms({{9, 5, 3}, {ways, 3, sums}, {ways, 7, sums}, {ways, 28}}, recurrent), 0,
                    kTolerance);
            }
        }
    }

    void activations() {
        const auto check = [](Activation activation, const std::function<Tensor(const Tensor&)>& expected) {
            compareWithStock(
                Parameters(1), at::linspace(-8, 8, 370).view({10, 37}),
                [&](const Tensor& x) { return activated(activation, x); },
                [&](const StockLayers&, const Tensor& x) { return expected(x); });
        };
        check(Activation::Relu, [](const Tensor& x) { return x.relu(); });
        check(Activation::Gelu, [](const Tensor& x) { return at::gelu(x); });
        check(Activation::Elu, [](const Tensor& x) { return at::elu(x); });
    }

    void dropoutKeepsTheMean() {
        const Tensor result = dropped(-at::ones({100, 500}), Pass::training(1).nextMask(0.25));
        WB_COMPARE_NEAR((result == 0).sum().item<double>() / 50000, 0.25, 0.01);
        WB_COMPARE_NEAR(result.mean().item<double>(), -1, 0.02);
    }

    void lstmSaturatesWithoutOverflow() {
        Parameters parameters(1);
        const Recurrent layer(parameters, "x", Cell::Lstm, 1, 20, Directions::Both);
        const Tensor sequence = at::tensor({1e30F, -1e30F, 500.0F, -500.0F, 0.0F}).view({5, 1, 1});
        const Tensor expected = StockLayers(parameters.state()).lstm("x", sequence.to(at::kDouble));
        WB_COMPARE_NEAR(mismatch(layer(sequence), expected), 0, kTolerance);
    }

    void patternAttention_data() { addSequenceSizes(); }
    void patternAttention() {
        const Sizes sizes = fetchSizes();
        Parameters parameters(1);
        const PatternAttention layer(parameters, "x", sizes.steps, sizes.channels, sizes.width);
        compareWithStock(parameters, sizes.sequence, layer,
                         [](const StockLayers& stock, const Tensor& x) { return stock.attention("x", x); });
        const Tensor expected =
            StockLayers(parameters.state()).attentionWeights("x", sizes.sequence.to(at::kDouble));
        WB_COMPARE_NEAR(mismatch(layer.weights(sizes.sequence), expected.transpose(1, 2)), 0, kTolerance);
    }

    void wholeNetwork_data() { addSequenceSizes(); }
    void wholeNetwork() {
        const Sizes sizes = fetchSizes();
        Parameters parameters(1);
        const auto network = buildNetwork({}, {sizes.steps, sizes.channels, 3, sizes.width}, parameters);
        Pass pass = Pass::prediction();
        compareWithStock(
            parameters, sizes.sequence, [&](const Tensor& x) { return network->forward(x, pass); },
            [](const StockLayers& stock, const Tensor& x) { return stock.network({}, x); });
    }

    void everyArchitecture_data() {
        QTest::addColumn<QString>("architecture");
        QTest::addColumn<int>("steps");
        QTest::addColumn<int>("leads");
        for (const char* architecture : kArchitectures) {
            for (const auto& [steps, leads] : {std::pair{17, 2}, {8, 11}, {2, 1}}) {
                QTest::addRow("%s, %d steps", architecture, steps) << architecture << steps << leads;
            }
        }
    }

    void everyArchitecture() {
        QFETCH(QString, architecture);
        QFETCH(int, steps);
        QFETCH(int, leads);
        const NetworkSettings settings = smallNetwork(architecture.toStdString());
        Parameters parameters(1);
        const auto network = buildNetwork(settings, {steps, 5, 3, leads}, parameters);
        Pass pass = Pass::prediction();
        const double floor = 0.5; // Some gradients are zero but for rounding, such as that of a key's bias.
        compareWithStock(
            parameters, at::randn({steps, 3, 5}), [&](const Tensor& x) { return network->forward(x, pass); },
            [&](const StockLayers& stock, const Tensor& x) {
                return architecture.endsWith("former") ? StockTransformers(stock, settings, leads)(x)
                                                       : stock.network(settings, x);
            },
            floor);
    }

    void adamMatchesTheStockOptimiser() {
        const auto randomArrays = [] {
            return std::vector{at::randn({3}), at::randn({70, 50}), at::randn({1})};
        };
        const std::vector<Tensor> weights = randomArrays();
        const std::vector<Tensor> averages = randomArrays();
        std::vector<Tensor> expected(weights.size());
        std::ranges::transform(weights, expected.begin(), [](const Tensor& x) { return x.to(at::kDouble); });
        torch::optim::AdamW stock(expected, torch::optim::AdamWOptions().weight_decay(0.1));
        Adam adam(arraysOf(weights), arraysOf(averages), 0.1, 4);
        Team team(3);
        Tensor fadingSum = at::zeros_like(expected[1]);
        double fadingCount = 0;
        for (int step = 1; step <= 30; ++step) {
            const std::vector<Tensor> first = randomArrays();
            const std::vector<Tensor> second = randomArrays();
            adam.step({arraysOf(first), arraysOf(second)}, 0.1 / step, team);
            for (std::size_t index = 0; index < expected.size(); ++index) {
                expected[index].mutable_grad() = (first[index] + second[index]).to(at::kDouble);
            }
            setLearningRate(stock, 0.1 / step);
            stock.step();
            fadingSum = 0.75 * fadingSum + expected[1];
            fadingCount = 0.75 * fadingCount + 1;
        }
        for (std::size_t index = 0; index < expected.size(); ++index) {
            WB_COMPARE_NEAR(mismatch(weights[index], expected[index]), 0, kTolerance);
        }
        WB_COMPARE_NEAR(mismatch(averages[1], fadingSum / fadingCount), 0, kTolerance);
    }

    void trainingFollowsTheStockLoop_data() {
        QTest::addColumn<bool>("absolute");
        QTest::addColumn<int>("threads");
        QTest::newRow("squared, one worker in two passes") << false << 1;
        QTest::newRow("absolute, three workers") << true << 3;
    }

    void trainingFollowsTheStockLoop() {
        QFETCH(bool, absolute);
        QFETCH(int, threads);
        NetworkSettings network = smallNetwork();
        network.dropout = 0;
        Samples samples = exampleSamples({8, 3, 2, 2}, 1100, 1);
        for (Index at = 1; at < 2000; at += 4) {
            samples.targets[at] = std::numeric_limits<float>::quiet_NaN();
        }
        TrainingSettings settings{.epochs = 1,
                                  .batchSize = 1100, // One batch, so that the order does not matter.
                                  .learningRate = 0,
                                  .weightDecay = 0.5,
                                  .loss = absolute ? Loss::Absolute : Loss::Squared,
                                  .taskWeights = {0.9, 0.1},
                                  .threads = threads};
        const StockLayers stock(train(network, settings, samples, {}, {}).state);
        settings.epochs = 8;
        settings.learningRate = 0.01;
        const TrainingSummary summary = train(network, settings, samples, {}, {}).summary;
        QCOMPARE(summary.epochs.size(), 8U);

        torch::optim::AdamW optimiser(stock.tensors, torch::optim::AdamWOptions().weight_decay(0.5));
        const Tensor windows = at::tensor(samples.inputs).view({-1, 8, 3}).transpose(0, 1).to(at::kDouble);
        for (const EpochLoss& epoch : summary.epochs) {
            const Tensor losses = stockTaskLosses(stock.network(network, windows), samples, settings.loss);
            WB_COMPARE_NEAR(mismatch(at::tensor(epoch.training), losses), 0, 1e-4);
            optimiser.zero_grad();
            losses.dot(at::tensor(settings.taskWeights)).backward();
            setLearningRate(optimiser, 0.005 * (1 + std::cos(std::numbers::pi * (epoch.epoch - 1) / 8)));
            optimiser.step();
        }
    }

    void aWorkersFailureReachesTheCaller() {
        Team team(3);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument,
                                 team.run([](Index member) { require(member != 2, "failed"); }));
        std::vector<int> calls(3);
        team.run([&](Index member) { ++calls[member]; });
        QCOMPARE(calls, std::vector({1, 1, 1}));
    }

private:
    std::optional<WorkerMode> mode_;
};

WB_TEST(LayersTest)
#include "layers_test.moc"
