#include "core/neural/tokens.h"

#include "core/neural/operations.h"

namespace wb::neural {

LayerNorm::LayerNorm(const Blueprint& plan, const std::string& name)
    : gain_(plan.parameters.declare(name + ".gain", {plan.settings.tokenWidth}, 1, 1)),
      bias_(plan.parameters.declare(name + ".bias", {plan.settings.tokenWidth}, 0, 0)) {}

Tensor LayerNorm::operator()(const Tensor& tokens) const {
    return at::layer_norm(tokens, gain_.sizes(), gain_, bias_);
}

FeedForward::FeedForward(const Blueprint& plan, const std::string& name, Activation activation)
    : first_(plan.parameters, name + ".first", plan.settings.tokenWidth, plan.settings.feedForwardUnits),
      second_(plan.parameters, name + ".second", plan.settings.feedForwardUnits, plan.settings.tokenWidth),
      activation_(activation) {}

Tensor FeedForward::operator()(const Tensor& tokens) const {
    return second_(activated(activation_, first_(tokens)));
}

Tensor withNeighbours(const Tensor& tokens) {
    return at::cat({tokens.roll(1, 1), tokens, tokens.roll(-1, 1)}, 2);
}

Tensor withPositions(const Tensor& tokens) {
    const Index width = tokens.size(2);
    const Tensor rates =
        (at::arange(0, width, 2, tokens.options()) * (-std::log(1e4) / static_cast<double>(width))).exp();
    const Tensor angles = at::arange(tokens.size(1), tokens.options()).unsqueeze(1) * rates;
    return tokens + at::stack({angles.sin(), angles.cos()}, 2).flatten(1).slice(1, 0, width);
}

Tensor decoderStart(const Tensor& tokens, Index leads) {
    return at::constant_pad_nd(tokens.slice(1, tokens.size(1) / 2), {0, 0, 0, leads});
}

Index mostTokens(const SampleShape& shape) {
    return std::max(shape.steps, (shape.steps + 1) / 2 + shape.leads);
}

TransformerLayer::TransformerLayer(const Blueprint& plan, const std::string& name, Side side,
                                   AttentionRule selfRule, Activation activation)
    : self_(plan.parameters, name + ".self", plan.settings.tokenWidth, plan.settings.attentionHeads,
            std::move(selfRule)),
      selfNorm_(plan, name + ".selfNorm"), feedForward_(plan, name + ".feedForward", activation),
      feedForwardNorm_(plan, name + ".feedForwardNorm"), dropout_(plan.settings.dropout) {
    if (side == Side::Decoder) {
        cross_.emplace(plan.parameters, name + ".cross", plan.settings.tokenWidth,
                       plan.settings.attentionHeads, scaledDotProduct(Sight::All));
        crossNorm_.emplace(plan, name + ".crossNorm");
    }
}

Tensor TransformerLayer::operator()(const Tensor& input, Pass& pass, const Tensor& encoded) const {
    Tensor tokens = input;
    const auto add = [&](const Tensor& change, const LayerNorm& norm) {
        tokens = norm(tokens + dropped(change, pass.nextMask(dropout_)));
    };
    add(self_(tokens, tokens, pass), selfNorm_);
    if (cross_) {
        add((*cross_)(tokens, encoded, pass), *crossNorm_);
    }
    add(feedForward_(tokens), feedForwardNorm_);
    return tokens;
}

} // namespace wb::neural
