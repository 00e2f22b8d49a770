#include "core/base/archive.h"
#include "core/learners/training_choices.h"
#include "tests/core/neural/examples.h"
#include "tests/support/harness.h"

#include <thread>

using namespace wb;
using namespace wb::test;

namespace {

constexpr SampleShape kShape{.steps = 6, .channels = 3, .tasks = 2, .leads = 2};
constexpr float kUnknown = std::numeric_limits<float>::quiet_NaN();

struct Run {
    NetworkSettings network = smallNetwork();
    TrainingSettings settings{.epochs = 3, .learningRate = 0.01, .taskWeights = {0.6, 0.4}, .threads = 2};
    Samples training = exampleSamples(kShape, 300, 1);
    Samples validation = exampleSamples(kShape, 70, 2);
    TrainingMonitor monitor;

    TrainedNetwork train() const {
        return networkEngine().train(network, settings, training, validation, monitor);
    }

    std::vector<float> predict(const ModelState& state) const {
        return networkEngine().predict(network, state, validation, 2);
    }

    /// A task's mean squared error over its known validation targets.
    double error(const ModelState& state, Index task) const {
        const std::vector<float> outputs = predict(state);
        double sum = 0;
        double count = 0;
        for (Index at = 0; at < std::ssize(outputs); ++at) {
            if (at / kShape.leads % kShape.tasks == task && !std::isnan(validation.targets[at])) {
                sum += std::pow(outputs[at] - validation.targets[at], 2);
                ++count;
            }
        }
        return sum / count;
    }
};

Samples sliceOf(const Samples& samples, Index first, Index count) {
    const auto start = samples.inputs.begin() + first * samples.shape.inputSize();
    return {samples.shape, count, {start, start + count * samples.shape.inputSize()}, {}};
}

void addArchitectureRows() {
    QTest::addColumn<QString>("architecture");
    for (const char* name : kArchitectures) {
        QTest::newRow(name) << name;
    }
}

} // namespace

class EngineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void learnsASimpleTask_data() {
        QTest::addColumn<bool>("absolute");
        QTest::addColumn<double>("averagingEpochs");
        QTest::newRow("squared") << false << 0.0;
        QTest::newRow("absolute, averaged") << true << 1.0;
    }

    void learnsASimpleTask() {
        QFETCH(bool, absolute);
        QFETCH(double, averagingEpochs);
        Run run;
        run.training = exampleSamples(kShape, 2000, 1);
        run.settings.epochs = 20;
        run.settings.loss = absolute ? Loss::Absolute : Loss::Squared;
        run.settings.averagingEpochs = averagingEpochs;
        const TrainedNetwork trained = run.train();
        QCOMPARE(trained.summary.end, TrainingEnd::AllEpochs);
        QCOMPARE_LT(run.error(trained.state, 0), 0.1); // The targets' variance is 2.
        QCOMPARE_LT(run.error(trained.state, 1), 0.1);
    }

    void reportsEveryEpochAndItsProgress() {
        Run run;
        std::vector<EpochLoss> epochs;
        std::vector<double> progress;
        run.monitor.onEpoch = [&](const EpochLoss& epoch) { epochs.push_back(epoch); };
        run.monitor.onProgress = [&](double fraction) { progress.push_back(fraction); };
        const TrainingSummary summary = run.train().summary;
        QCOMPARE(epochs.size(), 3U);
        QCOMPARE(epochs.back().epoch, 3);
        QCOMPARE(encode(epochs), encode(summary.epochs));
        QCOMPARE(progress.size(), 3U * 5U);
        QVERIFY(std::ranges::is_sorted(progress));
        QCOMPARE(progress.back(), 1.0);
        QCOMPARE(encode(decoded<TrainingSummary>(encode(summary))), encode(summary));
    }

    void goesOnFromGivenWeights_data() { addArchitectureRows(); }
    void goesOnFromGivenWeights() {
        QFETCH(QString, architecture);
        Run run{smallNetwork(architecture.toStdString())};
        run.validation = {};
        run.settings.epochs = 10;
        const TrainedNetwork first = run.train();
        run.settings.epochs = 1;
        run.settings.start = first.state;
        QCOMPARE_LT(run.train().summary.epochs[0].training[0], first.summary.epochs[0].training[0]);
        run.settings.learningRate = 0;
        QCOMPARE(encode(run.train().state), encode(first.state));
        run.settings.start.pop_back();
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, run.train());
    }

    void repeatsWithASeed_data() { addArchitectureRows(); }
    void repeatsWithASeed() {
        QFETCH(QString, architecture);
        Run run{smallNetwork(architecture.toStdString())};
        const QCborValue first = encode(run.train().state);
        QCOMPARE(encode(run.train().state), first);
        run.settings.seed = 2;
        QVERIFY(encode(run.train().state) != first);
    }

    void trainsOnSeveralThreadsAtOnce() {
        ModelState other;
        std::jthread thread([&other] { other = Run().train().state; });
        const ModelState own = Run().train().state;
        thread.join();
        QCOMPARE(encode(other), encode(own));
    }

    void reloadedStatePredictsTheSame() {
        const Run run;
        const TrainedNetwork trained = run.train();
        const auto reloaded = decoded<ModelState>(QCborValue::fromCbor(encode(trained.state).toCbor()));
        QCOMPARE(run.predict(reloaded), run.predict(trained.state));
        WB_COMPARE_NEAR(run.error(reloaded, 1),
                        trained.summary.epochs[trained.summary.bestEpoch - 1].validation[1], 1e-6);
    }

    void predictsASampleTheSameInAnyCompany_data() {
        QTest::addColumn<QString>("architecture");
        QTest::addColumn<bool>("small");
        QTest::addColumn<int>("steps");
        QTest::addColumn<int>("tasks");
        QTest::newRow("a long window") << "tcn-tpa-bilstm" << false << 289 << 1;
        for (const char* name : kArchitectures) {
            QTest::addRow("%s, usual sizes", name) << name << false << 24 << 3;
            QTest::addRow("%s, odd sizes", name) << name << true << 7 << 5;
            QTest::addRow("%s, the least sizes", name) << name << true << 2 << 1;
        }
    }

    void predictsASampleTheSameInAnyCompany() {
        QFETCH(QString, architecture);
        QFETCH(bool, small);
        QFETCH(int, steps);
        QFETCH(int, tasks);
        NetworkSettings network = small ? smallNetwork() : NetworkSettings();
        network.architecture = architecture.toStdString();
        const SampleShape shape{steps, steps == 2 ? 1 : 27, tasks, 1};
        const TrainingSettings settings{.epochs = 1, .taskWeights = std::vector(tasks, 1.0 / tasks)};
        const ModelState state =
            networkEngine().train(network, settings, exampleSamples(shape, 3, 1), {}, {}).state;
        Samples samples = exampleSamples(shape, 19, 2);
        const std::vector<float> together = networkEngine().predict(network, state, samples, 2);
        const auto outputsOf = [&](const std::vector<float>& outputs, Index sample) {
            return std::vector(outputs.begin() + sample * tasks, outputs.begin() + (sample + 1) * tasks);
        };
        for (Index sample = 0; sample < samples.count; ++sample) {
            QCOMPARE(networkEngine().predict(network, state, sliceOf(samples, sample, 1), 1),
                     outputsOf(together, sample));
        }
        std::fill(samples.inputs.begin() + shape.inputSize(), samples.inputs.end(), 1e30F);
        QCOMPARE(outputsOf(networkEngine().predict(network, state, samples, 3), 0), outputsOf(together, 0));
        QVERIFY(networkEngine().predict(network, state, sliceOf(samples, 0, 0), 2).empty());
    }

    void refusesAWrongState() {
        const Run run;
        const ModelState right = run.train().state;
        const std::vector<std::function<void(ModelState&)>> faults{
            [](ModelState& state) { state.clear(); },
            [](ModelState& state) { state.pop_back(); },
            [](ModelState& state) { state.push_back(state.front()); },
            [](ModelState& state) { state[2].name = "other"; },
            [](ModelState& state) { state[0].values.pop_back(); },
            [](ModelState& state) { std::ranges::reverse(state[0].shape); },
            [](ModelState& state) { state[1].values[0] = kUnknown; }};
        for (const auto& fault : faults) {
            ModelState state = right;
            fault(state);
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, run.predict(state));
        }
        Run longer;
        longer.validation = exampleSamples({7, 3, 2, 2}, 5, 1);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, longer.predict(right));
    }

    void refusesSizesThatDoNotFit() {
        const std::vector<std::function<void(Run&)>> faults{
            [](Run& run) { run.network.dilations.pop_back(); },
            [](Run& run) { run.network.dilations[0] = 0; },
            [](Run& run) { run.network.lstmUnits[1] = 0; },
            [](Run& run) { run.network.dropout = 1; },
            [](Run& run) { run.network.architecture = "other"; },
            [](Run& run) { run.network.attentionHeads = 0; },
            [](Run& run) { run.settings.batchSize = 0; },
            [](Run& run) { run.settings.taskWeights = {1}; },
            [](Run& run) { run.training.targets.clear(); },
            [](Run& run) { run.training.inputs.pop_back(); },
            [](Run& run) { run.training = exampleSamples(kShape, 0, 1); },
            [](Run& run) { run.validation = exampleSamples({6, 4, 2, 2}, 5, 1); },
            [](Run& run) { run.training = run.validation = exampleSamples({1, 3, 2, 2}, 5, 1); }};
        for (const auto& fault : faults) {
            Run run;
            fault(run);
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, run.train());
        }
    }

    void leavesUnknownTargetsOut() {
        Run unweighted;
        unweighted.settings.taskWeights = {1, 0};
        for (Index at = 0; at < std::ssize(unweighted.training.targets); at += 7) {
            unweighted.training.targets[at] = kUnknown;
        }
        unweighted.validation.targets[1] = kUnknown;
        Run masked = unweighted;
        masked.settings.taskWeights = {1, 1};
        for (Samples* samples : {&masked.training, &masked.validation}) {
            for (Index at = 2; at < std::ssize(samples->targets); at += 4) {
                samples->targets[at] = samples->targets[at + 1] = kUnknown;
            }
        }
        const TrainedNetwork trained = masked.train();
        QCOMPARE(encode(trained.state), encode(unweighted.train().state));
        const EpochLoss& best = trained.summary.epochs.at(trained.summary.bestEpoch - 1);
        WB_COMPARE_NEAR(best.validation[0], masked.error(trained.state, 0), 1e-6);
        QVERIFY(isMissing(best.training[1]) && isMissing(best.validation[1]));
    }

    void stopsEarlyAndKeepsTheBestEpoch() {
        Run run;
        run.settings.epochs = 50;
        run.settings.patience = 3;
        for (float& target : run.validation.targets) {
            target = -target; // So learning makes it worse.
        }
        const TrainedNetwork trained = run.train();
        const TrainingSummary& summary = trained.summary;
        QCOMPARE(summary.end, TrainingEnd::NoImprovement);
        QCOMPARE(std::ssize(summary.epochs), summary.bestEpoch + 3);
        const double kept = run.error(trained.state, 0);
        WB_COMPARE_NEAR(kept, summary.epochs[summary.bestEpoch - 1].validation[0], 1e-6);
        QCOMPARE_LT(kept, summary.epochs.back().validation[0]);
    }

    void goesByTheTrainingLossWithoutValidation() {
        Run run;
        run.validation = {};
        const TrainingSummary summary = run.train().summary;
        QCOMPARE(summary.bestEpoch, 3);
        QVERIFY(isMissing(summary.epochs[0].validation[0]));
    }

    void finishesEarlyAfterTheCurrentBatch() {
        Run run;
        std::stop_source finish;
        int batches = 0;
        run.monitor.finishEarly = finish.get_token();
        run.monitor.onProgress = [&](double) { (void)(++batches == 7 && finish.request_stop()); };
        const TrainedNetwork trained = run.train();
        QCOMPARE(trained.summary.end, TrainingEnd::StoppedByUser);
        QCOMPARE(batches, 7);
        QCOMPARE(trained.summary.epochs.size(), 2U);
        WB_COMPARE_NEAR(run.error(trained.state, 0),
                        trained.summary.epochs[trained.summary.bestEpoch - 1].validation[0], 1e-6);
    }

    void cancelsAfterTheCurrentBatch() {
        Run run;
        std::stop_source cancel;
        int batches = 0;
        run.monitor.cancel = cancel.get_token();
        run.monitor.onProgress = [&](double) { (void)(++batches == 7 && cancel.request_stop()); };
        const TrainingSummary summary = run.train().summary;
        QCOMPARE(summary.end, TrainingEnd::Cancelled);
        QCOMPARE(batches, 7);
        QCOMPARE(summary.epochs.size(), 1U);
    }

    void showsItsAttention_data() { addArchitectureRows(); }
    void showsItsAttention() {
        QFETCH(QString, architecture);
        const Run run{smallNetwork(architecture.toStdString())};
        const std::vector<float> weights =
            networkEngine().attention(run.network, run.train().state, run.validation);
        const bool overUnits = architecture.contains("tpa");
        const bool overSteps = architecture.endsWith("former") || architecture.endsWith("attention");
        const Index keys = overUnits                        ? 14
                           : architecture == "itransformer" ? kShape.channels
                           : overSteps                      ? kShape.steps
                                                            : 0;
        QCOMPARE(std::ssize(weights), run.validation.count * keys);
        QVERIFY(std::ranges::all_of(weights, [](float weight) { return weight >= 0 && weight <= 1; }));
        if (overSteps) {
            WB_COMPARE_NEAR(std::reduce(weights.end() - keys, weights.end()), 1, 1e-5);
        }
    }

    void namesDivergence() {
        Run run;
        run.settings.learningRate = 1e20;
        const TrainedNetwork trained = run.train();
        QCOMPARE(trained.summary.end, TrainingEnd::Diverged);
        QCOMPARE(trained.summary.bestEpoch, 0);
        QVERIFY(std::isfinite(run.error(trained.state, 0)));
    }

    void leavesTheCallersArithmeticAlone() {
        Run().train();
        const volatile float smallest = std::numeric_limits<float>::min();
        QVERIFY(smallest / 2 > 0);
    }
};

WB_TEST(EngineTest)
#include "engine_test.moc"
