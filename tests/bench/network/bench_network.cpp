// Times a network, by default the paper's, on random samples, for compare.py. Prints one JSON object, in
// seconds.
//
//     bench_network TRAINING_SAMPLES VALIDATION_SAMPLES EPOCHS THREADS [ARCHITECTURE CHANNELS]

#include "tests/core/neural/examples.h"

#include <QCoreApplication>

#include <chrono>
#include <cstdio>

namespace {

double fastestOf(int runs, const std::function<void()>& action) {
    std::chrono::duration<double> fastest = std::chrono::hours(1);
    for (int run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        action();
        fastest = std::min<std::chrono::duration<double>>(fastest, std::chrono::steady_clock::now() - start);
    }
    return fastest.count();
}

} // namespace

int main(int argc, char** argv) {
    using namespace wb;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 5 && arguments.size() != 7) {
        std::fputs("usage: bench_network TRAINING_SAMPLES VALIDATION_SAMPLES EPOCHS THREADS [ARCHITECTURE "
                   "CHANNELS]\n",
                   stderr);
        return 2;
    }
    const NetworkSettings network{.architecture = arguments.value(5, "tcn-tpa-bilstm").toStdString()};
    const SampleShape shape{
        .steps = 24, .channels = arguments.value(6, "27").toInt(), .tasks = 3, .leads = 1};
    const Samples training = test::exampleSamples(shape, arguments[1].toInt(), 1);
    const Samples validation = test::exampleSamples(shape, arguments[2].toInt(), 2);
    const Samples one = test::exampleSamples(shape, 1, 3);
    const TrainingSettings settings{
        .epochs = arguments[3].toInt(), .taskWeights = {0.4, 0.3, 0.3}, .threads = arguments[4].toInt()};

    const TrainedNetwork trained = networkEngine().train(network, settings, training, validation, {});
    const auto predicting = [&](const Samples& samples, int runs) {
        return fastestOf(runs,
                         [&] { networkEngine().predict(network, trained.state, samples, settings.threads); });
    };
    std::size_t weights = 0;
    for (const NamedArray& array : trained.state) {
        weights += array.values.size();
    }
    std::printf("{\"weights\": %zu, \"epoch\": %g, \"predict_all\": %g, \"predict_one\": %g}\n", weights,
                std::ranges::min(trained.summary.epochs, {}, &EpochLoss::seconds).seconds,
                predicting(training, 2), predicting(one, 50));
}
