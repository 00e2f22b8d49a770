#include "core/neural/stock_operations.h"

#include <ATen/core/grad_mode.h>

namespace wb::neural::stock {
namespace {

/// Each direction's input weights, hidden weights, input bias and hidden bias, as LibTorch's layers take
/// them.
std::vector<Tensor> recurrentWeights(const Tensor& inputWeights, const Tensor& hiddenWeights,
                                     const Tensor& bias) {
    const Index directions = hiddenWeights.size(0);
    const Index units = hiddenWeights.size(1);
    const Index sums = hiddenWeights.size(2);
    const bool isGru = sums == 3 * units;
    // Our GRU's input feeds the candidate first; LibTorch's feeds it last.
    const auto inOrder = [&](const Tensor& blocks) { return isGru ? blocks.roll(-units, -1) : blocks; };
    const Tensor inputBias = inOrder(bias.slice(1, 0, sums));
    const Tensor hiddenBias =
        isGru ? at::constant_pad_nd(bias.slice(1, sums), {2 * units, 0}) : at::zeros_like(bias);
    const Tensor matrices = at::cat(
        {inOrder(inputWeights).transpose(1, 2).flatten(1), hiddenWeights.transpose(1, 2).flatten(1)}, 1);
    // cuDNN copies and warns unless they are views of one buffer, with all matrices before all biases.
    const Tensor buffer = at::cat({matrices.flatten(), at::cat({inputBias, hiddenBias}, 1).flatten()});
    const Tensor matricesOf = buffer.slice(0, 0, matrices.numel()).view({directions, -1});
    const Tensor biasesOf = buffer.slice(0, matrices.numel()).view({directions, 2, sums});
    const Index split = sums * inputWeights.size(1);
    std::vector<Tensor> weights;
    for (Index direction = 0; direction < directions; ++direction) {
        weights.insert(weights.end(), {matricesOf[direction].slice(0, 0, split).view({sums, -1}),
                                       matricesOf[direction].slice(0, split).view({sums, units}),
                                       biasesOf[direction][0], biasesOf[direction][1]});
    }
    return weights;
}

} // namespace

Tensor affine(const Tensor& input, const Tensor& weights, const std::optional<Tensor>& bias) {
    return at::linear(input, weights.t(), bias.value_or(Tensor()));
}

Tensor weightNorm(const Tensor& direction, const Tensor& lengths) {
    return direction * (lengths / direction.flatten(0, -2).norm(2, 0));
}

Tensor causalConvolution(const Tensor& input, const Tensor& weights, const Tensor& bias, Index dilation) {
    const Index reach = (weights.size(0) - 1) * dilation;
    // [step][sample][in][tap], the oldest tap first.
    const Tensor taps = at::constant_pad_nd(input, {0, 0, 0, 0, reach, 0})
                            .unfold(0, reach + 1, 1)
                            .slice(3, 0, reach + 1, dilation);
    return affine(taps.flatten(2), weights.flip(0).transpose(0, 1).flatten(0, 1), bias).relu();
}

Tensor recurrentSequence(const Tensor& input, const Tensor& inputWeights, const Tensor& hiddenWeights,
                         const Tensor& bias) {
    const Index directions = hiddenWeights.size(0);
    const Index units = hiddenWeights.size(1);
    const std::vector<Tensor> weights = recurrentWeights(inputWeights, hiddenWeights, bias);
    const Tensor start = input.new_zeros({directions, input.size(1), units});
    const bool training = at::GradMode::is_enabled();
    if (hiddenWeights.size(2) == 3 * units) {
        return std::get<0>(at::gru(input, start, weights, true, 1, 0, training, directions == 2, false));
    }
    return std::get<0>(
        at::lstm(input, {start, start}, weights, true, 1, 0, training, directions == 2, false));
}

Tensor attentionPool(const Tensor& states, const Tensor& queries) {
    const Tensor earlier = states.slice(0, 0, queries.size(1)).transpose(0, 1);
    return earlier.bmm(queries.unsqueeze(1).bmm(earlier).sigmoid().transpose(1, 2)).squeeze(2);
}

Tensor activated(Activation activation, const Tensor& input) {
    if (activation == Activation::Gelu) {
        return at::gelu(input);
    }
    return activation == Activation::Elu ? at::elu(input) : input.relu();
}

} // namespace wb::neural::stock
