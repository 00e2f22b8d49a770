#pragma once

#include "core/base/random.h"
#include "core/learners/network_engine.h"

#include <algorithm>
#include <array>

namespace wb::test {

inline constexpr std::array kArchitectures{
    "lstm",          "bilstm",     "tpa-bilstm",           "tcn-tpa-bilstm", "bigru",        "tcn",
    "tcn-tpa-bigru", "cnn-bilstm", "tcn-bilstm-attention", "transformer",    "itransformer", "informer",
    "autoformer",    "gcn-bilstm"};

/// Random windows. Each target is the difference of two inputs, one of them in the window's first step.
inline Samples exampleSamples(const SampleShape& shape, Index count, std::uint64_t seed) {
    Random random(seed);
    Samples samples{shape, count, std::vector<float>(count * shape.inputSize()), {}};
    std::ranges::generate(samples.inputs, [&] { return static_cast<float>(random.normal()); });
    for (Index sample = 0; sample < count; ++sample) {
        const float* first = &samples.inputs[sample * shape.inputSize()];
        const float* last = first + (shape.steps - 1) * shape.channels;
        for (Index output = 0; output < shape.outputSize(); ++output) {
            samples.targets.push_back(last[output % shape.channels] - first[(output + 1) % shape.channels]);
        }
    }
    return samples;
}

/// Its sizes differ from each other, and none fills a vector register exactly.
inline NetworkSettings smallNetwork(const std::string& architecture = "tcn-tpa-bilstm") {
    return {.kernels = {3, 2},
            .dilations = {1, 2},
            .convolutionChannels = 11,
            .lstmUnits = {9, 7},
            .attentionFilters = 5,
            .architecture = architecture,
            .cnnKernels = {3, 2},
            .graphFeatures = 3,
            .tokenWidth = 13,
            .attentionHeads = 3,
            .feedForwardUnits = 19,
            .decoderLayers = 2,
            .attentionFactor = 2,
            .trendSteps = 4};
}

} // namespace wb::test
