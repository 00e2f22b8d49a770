#pragma once

#include "core/neural/matrix.h"

#include <ATen/core/ivalue.h>
// In any other order, Clang rejects the headers of LibTorch 1.13 as C++20.
#include <ATen/ATen.h>

#include <algorithm>
#include <span>

namespace wb::neural {

using at::Tensor;

// Views of a contiguous float tensor.

inline std::span<float> valuesOf(const Tensor& tensor) {
    TORCH_INTERNAL_ASSERT(tensor.is_contiguous());
    return {tensor.data_ptr<float>(), static_cast<std::size_t>(tensor.numel())};
}

inline std::vector<std::span<float>> arraysOf(const std::vector<Tensor>& tensors) {
    std::vector<std::span<float>> arrays(tensors.size());
    std::ranges::transform(tensors, arrays.begin(), valuesOf);
    return arrays;
}

inline float* dataOf(const Tensor& tensor) {
    return valuesOf(tensor).data();
}

/// The last dimension gives the columns, and all others together the rows.
inline Matrix matrixOf(const Tensor& tensor) {
    const Index columns = tensor.size(-1);
    return {dataOf(tensor), tensor.numel() / columns, columns, columns};
}

} // namespace wb::neural
