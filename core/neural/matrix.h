#pragma once

#include "core/base/numbers.h"

namespace wb::neural {

/// A view of row-major floats.
struct Matrix {
    float* data = nullptr;
    Index rows = 0;
    Index columns = 0;
    Index stride = 0; ///< From one row to the next.

    float* row(Index index) const { return data + index * stride; }
    Matrix middleRows(Index first, Index count) const { return {row(first), count, columns, stride}; }
    Matrix middleColumns(Index first, Index count) const { return {data + first, rows, count, stride}; }
};

/// A matrix as a factor of a product.
struct Factor {
    Factor(const Matrix& plain) : matrix(plain) {}

    Matrix matrix;
    bool isTransposed = false;
};

Factor transposed(const Matrix& matrix);

enum class Write { Replace, Add };

/// Writes `left` times `right` to `result`.
void multiply(const Factor& left, const Factor& right, const Matrix& result, Write write);

/// Copies `values` into every row.
void fillRows(const Matrix& matrix, const float* values);
/// Writes the sum of all rows to `sums`.
void sumRows(const Matrix& matrix, float* sums);
void transpose(const Matrix& matrix, const Matrix& result);

} // namespace wb::neural
