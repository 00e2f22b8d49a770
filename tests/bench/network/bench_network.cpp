// For peers/networks.py: times a network on random samples, or finds the processor's rate at large products.
//
//     bench_network ARCHITECTURE SAMPLES STEPS CHANNELS EPOCHS
//     bench_network peak

#include "core/base/parallel.h"
#include "tests/bench/timing.h"
#include "tests/core/neural/examples.h"

#include <QCoreApplication>

#include <dnnl.h>

#include <cstdio>

namespace {

using namespace wb;

double sgemmPeak() {
    constexpr Index kSide = 1536;
    const std::vector<float> factor(kSide * kSide, 0.5F);
    std::vector<float> product(factor.size());
    const double seconds = test::fastestSeconds(
        [&] {
            dnnl_sgemm('N', 'N', kSide, kSide, kSide, 1, factor.data(), kSide, factor.data(), kSide, 0,
                       product.data(), kSide);
        },
        20);
    return 2.0 * kSide * kSide * kSide / seconds;
}

void timeNetwork(const NetworkSettings& network, const SampleShape& shape, Index count, int epochs) {
    const TrainingSettings settings{
        .epochs = epochs, .taskWeights = {0.4, 0.3, 0.3}, .threads = threadCount()};
    const TrainedNetwork trained =
        networkEngine().train(network, settings, test::exampleSamples(shape, count, 1),
                              test::exampleSamples(shape, count / 8, 2), {});
    const auto predicting = [&](Index some) {
        const Samples samples = test::exampleSamples(shape, some, 3);
        return test::fastestSeconds(
            [&] { networkEngine().predict(network, trained.state, samples, settings.threads); });
    };
    std::size_t weights = 0;
    for (const NamedArray& array : trained.state) {
        weights += array.values.size();
    }
    std::printf("{\"weights\": %zu, \"epoch\": %g, \"predict_all\": %g, \"predict_one\": %g}\n", weights,
                std::ranges::min(trained.summary.epochs, {}, &EpochLoss::seconds).seconds, predicting(1024),
                predicting(1));
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == "peak") {
        std::printf("{\"flops\": %g}\n", sgemmPeak());
    } else if (arguments.size() == 6) {
        timeNetwork({.architecture = arguments[1].toStdString()},
                    {.steps = arguments[3].toInt(), .channels = arguments[4].toInt(), .tasks = 3, .leads = 1},
                    arguments[2].toInt(), arguments[5].toInt());
    } else {
        std::fputs("Usage: bench_network ARCHITECTURE SAMPLES STEPS CHANNELS EPOCHS\n", stderr);
        return 2;
    }
}
