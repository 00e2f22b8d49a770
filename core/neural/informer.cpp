#include "core/neural/operations.h"
#include "core/neural/tokens.h"

namespace wb::neural {

/// Zhou et al. 2021: a Transformer with ProbSparse self-attention, whose encoder halves its tokens between
/// layers.
std::unique_ptr<Network> informer(const Blueprint& plan) {
    const Index width = plan.settings.tokenWidth;
    const auto embedding = [&](const std::string& name) -> Stage {
        const Dense convolution(plan.parameters, name, 3 * plan.shape.channels, width);
        return [convolution](const Tensor& steps, Pass&) { return convolution(withNeighbours(steps)); };
    };
    const auto distilling = [&](const std::string& name) -> Stage {
        const Dense convolution(plan.parameters, name, 3 * width, width);
        return
            [convolution](const Tensor& tokens, Pass&) { // ELU rises, so it may as well follow the pooling.
                return activated(Activation::Elu, largestAlongRows(convolution(withNeighbours(tokens)), 3));
            };
    };
    const auto attention = [&](Sight sight) { return probSparse(sight, plan.settings.attentionFactor); };
    return encoderDecoder(plan, {embedding, attention, Activation::Gelu, distilling});
}

} // namespace wb::neural
