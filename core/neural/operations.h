#pragma once

#include "core/neural/kernels.h"
#include "core/neural/tensor.h"

#include <optional>

// Differentiable operations, each one node of LibTorch's autograd graph with a hand-derived gradient.
// Sequences are time-major, [step][sample][channel], so that a run of steps is a run of matrix rows.

namespace wb::neural {

/// `input` [...][in] times `weights` [in][out], plus `bias` [out] if there is one.
Tensor affine(const Tensor& input, const Tensor& weights, const std::optional<Tensor>& bias = {});

/// `direction` [...][out], scaled so that each output's weights have the length in `lengths` [out].
Tensor weightNorm(const Tensor& direction, const Tensor& lengths);

/// A causal convolution, then ReLU and dropout. `weights` is [tap][in][out]; tap k looks k * dilation back.
Tensor causalConvolution(const Tensor& input, const Tensor& weights, const Tensor& bias, Index dilation,
                         DropoutMask mask);

/// An LSTM layer from a zero state. The weights are [direction][in][4 * units] and
/// [direction][units][4 * units]; a second direction runs backwards in time.
/// Returns [step][sample][directions * units].
Tensor lstmSequence(const Tensor& input, const Tensor& inputWeights, const Tensor& hiddenWeights,
                    const Tensor& bias);

/// `attend` for each sample, over as many of the first steps of `states` as `queries` [sample][step] has.
Tensor attentionPool(const Tensor& states, const Tensor& queries);

} // namespace wb::neural
