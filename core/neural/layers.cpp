#include "core/neural/layers.h"

#include "core/neural/operations.h"

namespace wb::neural {

Pass Pass::training(std::uint64_t seed) {
    Pass pass;
    pass.keys_.emplace(seed);
    return pass;
}

Pass Pass::watching(Tensor& attention) {
    Pass pass;
    pass.attention_ = &attention;
    return pass;
}

Tensor Pass::noteAttention(Tensor weights) {
    if (wantsAttention()) {
        *attention_ = weights;
    }
    return weights;
}

DropoutMask Pass::nextMask(double rate) {
    return keys_ ? DropoutMask{static_cast<float>(rate), static_cast<std::uint32_t>((*keys_)())}
                 : DropoutMask{};
}

Tensor throughAll(const std::vector<Stage>& stages, Tensor values, Pass& pass) {
    for (const Stage& stage : stages) {
        values = stage(values, pass);
    }
    return values;
}

Dense::Dense(Parameters& parameters, const std::string& name, Index inputs, Index outputs)
    : weights_(parameters.declare(name + ".weights", {inputs, outputs}, inputs)),
      bias_(parameters.declare(name + ".bias", {outputs}, inputs)) {}

Tensor Dense::operator()(const Tensor& input) const {
    return affine(input, weights_, bias_);
}

CausalConvolution::CausalConvolution(Parameters& parameters, const std::string& name,
                                     const ConvolutionShape& shape, double dropout)
    : dilation_(shape.dilation), dropout_(dropout) {
    require(shape.dilation >= 1, "a dilation must be at least 1");
    const Index fanIn = shape.kernel * shape.inputs;
    const double usualLength = std::numbers::inv_sqrt3; // That of a fresh direction.
    direction_ = parameters.declare(name + ".direction", {shape.kernel, shape.inputs, shape.outputs}, fanIn);
    lengths_ = parameters.declare(name + ".lengths", {shape.outputs}, usualLength, usualLength);
    bias_ = parameters.declare(name + ".bias", {shape.outputs}, fanIn);
}

Tensor CausalConvolution::operator()(const Tensor& sequence, Pass& pass) const {
    return causalConvolution(sequence, weightNorm(direction_, lengths_), bias_, dilation_,
                             pass.nextMask(dropout_));
}

ResidualBlock::ResidualBlock(Parameters& parameters, const std::string& name, const ConvolutionShape& shape,
                             double dropout)
    : first_(parameters, name + ".first", shape, dropout),
      second_(parameters, name + ".second", {shape.outputs, shape.outputs, shape.kernel, shape.dilation},
              dropout),
      shortcut_(parameters, name + ".shortcut", shape.inputs, shape.outputs) {}

Tensor ResidualBlock::operator()(const Tensor& sequence, Pass& pass) const {
    return shortcut_(sequence).add_(second_(first_(sequence, pass), pass));
}

Recurrent::Recurrent(Parameters& parameters, const std::string& name, Cell cell, Index inputs, Index units,
                     Directions directions) {
    const auto count = static_cast<Index>(directions);
    const Index sums = static_cast<Index>(cell) * units;
    inputWeights_ = parameters.declare(name + ".inputWeights", {count, inputs, sums}, units);
    hiddenWeights_ = parameters.declare(name + ".hiddenWeights", {count, units, sums}, units);
    bias_ = parameters.declare(name + ".bias", {count, 4 * units}, units);
}

Tensor Recurrent::operator()(const Tensor& sequence) const {
    return recurrentSequence(sequence, inputWeights_, hiddenWeights_, bias_);
}

PatternAttention::PatternAttention(Parameters& parameters, const std::string& name, Index steps, Index width,
                                   Index filters) {
    require(steps >= 2, "attention needs a window of at least 2 steps");
    filters_ = parameters.declare(name + ".filters", {filters, steps - 1}, steps - 1);
    scoreWeights_ = parameters.declare(name + ".scoreWeights", {width, filters}, width);
    stateWeights_ = parameters.declare(name + ".stateWeights", {width, width}, width);
    contextWeights_ = parameters.declare(name + ".contextWeights", {filters, width}, filters);
}

Tensor PatternAttention::operator()(const Tensor& sequence) const {
    // The filters are linear, so they are applied to the query and to the pooled states, not to every unit.
    const Tensor last = sequence.select(0, -1);
    const Tensor context = affine(attentionPool(sequence, queriesOf(last)), filters_.t());
    return affine(last, stateWeights_) + affine(context, contextWeights_);
}

Tensor PatternAttention::weights(const Tensor& sequence) const {
    const Tensor earlier = sequence.slice(0, 0, -1).transpose(0, 1);
    return products(queriesOf(sequence.select(0, -1)).unsqueeze(1), earlier).sigmoid();
}

Tensor PatternAttention::queriesOf(const Tensor& last) const {
    return affine(affine(last, scoreWeights_), filters_);
}

// The edges start weak, so that a node is not lost among its neighbours, and the biases positive, so that
// none of the few features starts dead.
GraphConvolutions::GraphConvolutions(Parameters& parameters, const std::string& name, Index nodes,
                                     Index features)
    : edges_(parameters.declare(name + ".edges", {nodes, nodes}, -2.5, -2)),
      firstWeights_(parameters.declare(name + ".first.weights", {features, 1}, 1)),
      firstBias_(parameters.declare(name + ".first.bias", {features, 1}, 0, 1)),
      second_(parameters, name + ".second", features, features) {}

Tensor GraphConvolutions::operator()(const Tensor& sequence) const {
    const Tensor links = (edges_ + edges_.t()).sigmoid() + at::eye(edges_.size(0), edges_.options());
    const Tensor scales = links.sum(1).rsqrt();
    const Tensor adjacency = links * scales * scales.unsqueeze(1);
    // [step][sample][feature][node]
    const Tensor hidden = (affine(sequence, adjacency).unsqueeze(2) * firstWeights_ + firstBias_).relu();
    return second_(affine(hidden, adjacency).transpose(2, 3)).flatten(2);
}

} // namespace wb::neural
