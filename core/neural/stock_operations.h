#pragma once

#include "core/neural/kernels.h"
#include "core/neural/tensor.h"

#include <optional>

// The operations of operations.h in LibTorch's own terms, for tensors that are not in the processor's memory.

namespace wb::neural::stock {

Tensor affine(const Tensor& input, const Tensor& weights, const std::optional<Tensor>& bias);
Tensor weightNorm(const Tensor& direction, const Tensor& lengths);
/// With its ReLU, but no dropout.
Tensor causalConvolution(const Tensor& input, const Tensor& weights, const Tensor& bias, Index dilation);
Tensor recurrentSequence(const Tensor& input, const Tensor& inputWeights, const Tensor& hiddenWeights,
                         const Tensor& bias);
Tensor attentionPool(const Tensor& states, const Tensor& queries);
Tensor activated(Activation activation, const Tensor& input);

} // namespace wb::neural::stock
