// Trains every network on the processor and with CUDA from the same seed, and prints how far their losses
// differ and how long an epoch takes. Exits with 1 if they disagree, and with 2 if there is no CUDA device.

#include "tests/core/neural/examples.h"

#include <cstdio>

namespace wb {
namespace {

constexpr double kLossTolerance = 1e-3;

double largestLossGap(const TrainingSummary& left, const TrainingSummary& right) {
    double gap = left.epochs.size() == right.epochs.size() && !left.epochs.empty() ? 0 : 1;
    for (std::size_t epoch = 0; gap < 1 && epoch < left.epochs.size(); ++epoch) {
        for (const auto losses : {&EpochLoss::training, &EpochLoss::validation}) {
            for (std::size_t task = 0; task < (left.epochs[epoch].*losses).size(); ++task) {
                const double ratio = (left.epochs[epoch].*losses)[task] / (right.epochs[epoch].*losses)[task];
                gap = std::max(gap, std::abs(ratio - 1));
            }
        }
    }
    return gap;
}

} // namespace
} // namespace wb

int main() {
    using namespace wb;
    const NetworkEngine& engine = *wbNetworkEngine();
    if (!engine.hasCuda()) {
        std::fputs("This LibTorch has no CUDA, or there is no device.\n", stderr);
        return 2;
    }
    const SampleShape shape{.steps = 24, .channels = 27, .tasks = 3, .leads = 2};
    const Samples validation = test::exampleSamples(shape, 128, 2);
    bool agree = true;
    std::printf("%-22s %10s %14s %10s\n", "Network", "Loss gap", "2 cores, ms", "CUDA, ms");
    for (const char* architecture : test::kArchitectures) {
        const auto train = [&](Device device, int threads, Index samples) {
            const TrainingSettings settings{
                .epochs = 3, .taskWeights = {0.4, 0.3, 0.3}, .threads = threads, .device = device};
            return engine
                .train({.architecture = architecture}, settings, test::exampleSamples(shape, samples, 1),
                       validation, {})
                .summary;
        };
        // One thread draws the same dropout masks as CUDA. Few steps, because rounding errors grow.
        const double gap = largestLossGap(train(Device::Processor, 1, 128), train(Device::Cuda, 1, 128));
        const auto milliseconds = [&](Device device) {
            return 1000 * std::ranges::min(train(device, 2, 1024).epochs, {}, &EpochLoss::seconds).seconds;
        };
        std::printf("%-22s %10.1e %14.0f %10.0f\n", architecture, gap, milliseconds(Device::Processor),
                    milliseconds(Device::Cuda));
        agree = agree && gap < kLossTolerance;
    }
    return agree ? 0 : 1;
}
