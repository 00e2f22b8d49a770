#include "core/neural/network.h"

#include <map>

namespace wb::neural {

std::unique_ptr<Network> buildNetwork(const NetworkSettings& settings, const SampleShape& shape,
                                      Parameters& parameters) {
    static const std::map<std::string, std::unique_ptr<Network> (*)(const Blueprint&)> transformers{
        {"transformer", transformer},
        {"itransformer", invertedTransformer},
        {"informer", informer},
        {"autoformer", autoformer}};

    require(shape.steps >= 2, "a network needs a window of at least 2 steps");
    require(settings.dropout >= 0 && static_cast<float>(settings.dropout) < 1,
            "dropout must be at least 0 and below 1");
    require(std::min({settings.attentionHeads, settings.encoderLayers, settings.decoderLayers,
                      settings.attentionFactor, settings.trendSteps}) > 0,
            "the counts of heads, layers, delays and trend steps must be positive");
    const Blueprint plan{settings, shape, parameters};
    if (const std::optional<Composition> composition = compositionOf(settings.architecture)) {
        return composedNetwork(plan, *composition);
    }
    require(transformers.contains(settings.architecture), "there is no network " + settings.architecture);
    return transformers.at(settings.architecture)(plan);
}

} // namespace wb::neural
