#pragma once

#include "core/neural/tensor.h"

#include <torch/csrc/autograd/custom_function.h>

// What the sources behind operations.h share.

namespace wb::neural {

using torch::autograd::AutogradContext;
using torch::autograd::Function;
using Tensors = std::vector<Tensor>;

inline Tensor emptyLike(const Tensor& tensor) {
    return at::empty(tensor.sizes());
}

inline Tensor emptyWithColumns(const Tensor& tensor, Index columns) {
    std::vector<std::int64_t> sizes = tensor.sizes().vec();
    sizes.back() = columns;
    return at::empty(sizes);
}

/// The matrix at `index` of a tensor's first dimension.
inline Matrix planeOf(const Tensor& tensor, Index index) {
    const Matrix all = matrixOf(tensor);
    const Index rows = all.rows / tensor.size(0);
    return all.middleRows(index * rows, rows);
}

/// The rows of a sequence that have a row `shift` later, and those later rows.
inline Matrix earlierRows(const Matrix& sequence, Index shift) {
    return sequence.middleRows(0, sequence.rows - shift);
}

inline Matrix laterRows(const Matrix& sequence, Index shift) {
    return sequence.middleRows(shift, sequence.rows - shift);
}

} // namespace wb::neural
