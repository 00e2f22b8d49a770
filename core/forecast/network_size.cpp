#include "core/forecast/network_size.h"

#include "core/learners/compositions.h"

#include <algorithm>

namespace wb {
namespace {

NetworkSize composedSize(const NetworkSettings& network, const SampleShape& shape, Composition composition) {
    const auto steps = static_cast<double>(shape.steps);
    const double channels = network.convolutionChannels;
    auto width = static_cast<double>(shape.channels);
    double atEachStep = 0;
    if (composition.front == Composition::Front::Tcn) {
        for (const int kernel : network.kernels) {
            atEachStep += channels * (kernel * (width + channels) + width);
            width = channels;
        }
    } else if (composition.front == Composition::Front::Cnn) {
        for (const int kernel : network.cnnKernels) {
            atEachStep += channels * kernel * width;
            width = channels;
        }
    } else if (composition.front == Composition::Front::Graph) {
        atEachStep += width * width;
        width *= network.graphFeatures;
    }
    if (composition.memory != Composition::Memory::None) {
        const double directions = composition.memory == Composition::Memory::Lstm ? 1 : 2;
        const double gates = composition.memory == Composition::Memory::BiGru ? 3 : 4;
        for (const int units : network.lstmUnits) {
            atEachStep += directions * gates * units * (width + units);
            width = directions * units;
        }
    }
    double once = width * static_cast<double>(shape.outputSize());
    if (composition.summary == Composition::Summary::PatternAttention) {
        once += width * width + network.attentionFilters * (2 * width + steps);
    } else if (composition.summary == Composition::Summary::SelfAttention) {
        atEachStep += 4 * width * width;
    }
    return {atEachStep + once, 0, steps * atEachStep + once};
}

NetworkSize transformerSize(const NetworkSettings& network, const SampleShape& shape) {
    const bool inverted = network.architecture == "itransformer";
    // Informer scores few of its queries, and Autoformer has one head.
    const double heads = inverted || network.architecture == "transformer" ? network.attentionHeads : 1;
    const double width = network.tokenWidth;
    const auto encoded = static_cast<double>(inverted ? shape.channels : shape.steps);
    const double decoded = inverted ? 0 : encoded / 2 + static_cast<double>(shape.leads);
    const double attention = 4 * width * width;
    const double layer = attention + 2 * width * network.feedForwardUnits;
    const double encoder = network.encoderLayers * layer;
    const double decoder = inverted ? 0 : network.decoderLayers * (layer + attention);
    const double ends =
        width * static_cast<double>(inverted ? shape.steps + shape.leads : 6 * shape.channels);
    const double pairs =
        network.encoderLayers * encoded * encoded + network.decoderLayers * decoded * (decoded + encoded);
    return {encoder + decoder + ends, heads * pairs,
            encoded * (encoder + ends) + decoded * decoder + 2 * width * pairs};
}

} // namespace

NetworkSize sizeOf(const NetworkSettings& network, const SampleShape& shape) {
    const std::optional<Composition> composition = compositionOf(network.architecture);
    return composition ? composedSize(network, shape, *composition) : transformerSize(network, shape);
}

} // namespace wb
