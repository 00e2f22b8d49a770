#include "core/neural/model.h"

#include <ATen/core/grad_mode.h>

#include <atomic>

namespace wb::neural {

Model::Model(const NetworkSettings& settings, const SampleShape& shape, Parameters parameters)
    : shape_(shape), parameters_(std::move(parameters)),
      network_(buildNetwork(settings, shape, parameters_)) {
    parameters_.finish();
}

Index Model::largestPass() const {
    constexpr Index multiplications = 1'200'000'000; // Forward; tens of milliseconds with the way back.
    constexpr Index rows = 8192;
    constexpr Index pairs = 500'000;
    const Index tokens = network_->tokens();
    const Index byRows =
        std::min(multiplications / parameters_.valueCount(), rows) / std::max(shape_.steps, tokens);
    return std::max<Index>(std::min(byRows, pairs / std::max<Index>(tokens * tokens, 1)), 1);
}

Index Model::predictionPass() const {
    return parameters_.device().is_cpu() ? std::min<Index>(largestPass(), 32) : largestPass();
}

Tensor Model::forward(const Samples& samples, std::span<const Index> chosen, Pass pass) const {
    const Tensor windows = at::empty({shape_.steps, std::ssize(chosen), shape_.channels});
    float* next = dataOf(windows);
    for (Index step = 0; step < shape_.steps; ++step) {
        for (const Index sample : chosen) {
            const float* source = &samples.inputs[(sample * shape_.steps + step) * shape_.channels];
            next = std::copy_n(source, shape_.channels, next);
        }
    }
    return network_->forward(windows.to(parameters_.device()), pass).contiguous();
}

std::vector<float> Model::predict(const Samples& samples, Team& team, const std::stop_token& cancel) const {
    const Index size = predictionPass();
    std::vector<float> outputs(samples.count * shape_.outputSize());
    std::atomic<Index> next = 0;
    team.run([&](Index) {
        const at::NoGradGuard noGradients;
        for (Index first = next.fetch_add(size); first < samples.count && !cancel.stop_requested();
             first = next.fetch_add(size)) {
            std::vector<Index> chosen(std::min(size, samples.count - first));
            std::iota(chosen.begin(), chosen.end(), first);
            std::ranges::copy(valuesOf(forward(samples, chosen, Pass::prediction()).cpu()),
                              &outputs[first * shape_.outputSize()]);
        }
    });
    return outputs;
}

std::vector<float> Model::attention(const Samples& samples) const {
    const WorkerMode mode;
    const at::NoGradGuard noGradients;
    std::vector<float> all;
    for (Index sample = 0; sample < samples.count; ++sample) {
        Tensor weights;
        forward(samples, {&sample, 1}, Pass::watching(weights));
        if (!weights.defined()) {
            break;
        }
        const Tensor mean = weights.flatten(0, 1).mean(0);
        std::ranges::copy(valuesOf(mean), std::back_inserter(all));
    }
    return all;
}

} // namespace wb::neural
