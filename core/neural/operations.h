#pragma once

#include "core/neural/kernels.h"
#include "core/neural/tensor.h"

#include <optional>

// Differentiable operations, each one node of LibTorch's autograd graph with a hand-derived gradient.
// Sequences are time-major, [step][sample][channel], so that a run of steps is a run of matrix rows.
// On a GPU, those of stock_operations.h take their place.

namespace wb::neural {

/// `input` [...][in] times `weights` [in][out], plus `bias` [out] if there is one.
Tensor affine(const Tensor& input, const Tensor& weights, const std::optional<Tensor>& bias = {});

/// `direction` [...][out], scaled so that each output's weights have the length in `lengths` [out].
Tensor weightNorm(const Tensor& direction, const Tensor& lengths);

/// A causal convolution, then ReLU and dropout. `weights` is [tap][in][out]; tap k looks k * dilation back.
Tensor causalConvolution(const Tensor& input, const Tensor& weights, const Tensor& bias, Index dilation,
                         DropoutMask mask);

/// An LSTM or GRU layer from a zero state. The weights are [direction][in][gates * units] and
/// [direction][units][gates * units], with 4 or 3 gates; a second direction runs backwards in time.
/// Returns [step][sample][directions * units].
Tensor recurrentSequence(const Tensor& input, const Tensor& inputWeights, const Tensor& hiddenWeights,
                         const Tensor& bias);

/// `attend` for each sample, over as many of the first steps of `states` as `queries` [sample][step] has.
Tensor attentionPool(const Tensor& states, const Tensor& queries);

/// Each matrix of `left` [batch][m][k] times its match in `right` [batch][k][n]. A `left` of [m][k] serves
/// all.
Tensor products(const Tensor& left, const Tensor& right);

/// LibTorch's own GELU and ELU round a value differently according to its place in the batch.
Tensor activated(Activation activation, const Tensor& input);

Tensor dropped(const Tensor& input, DropoutMask mask);

/// From [batch][row][column] to [batch][1][column], with the sums in a fixed order.
Tensor meanOfRows(const Tensor& matrices);

/// Max pooling of [batch][row][column] over `kernel` rows, 2 or 3, at every second row.
Tensor largestAlongRows(const Tensor& matrices, Index kernel);

} // namespace wb::neural
