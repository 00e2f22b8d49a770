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

enum class Write { Replace, Add };

/// Writes `left` times `right` to `result`. A row of the result is the same to the bit wherever it stands and
/// however many others there are, which BLAS libraries do not give.
void multiply(const Matrix& left, const Matrix& right, const Matrix& result, Write write);

struct Transposed {
    Matrix matrix;
};

// For gradients, by oneDNN.
void multiply(const Transposed& left, const Matrix& right, const Matrix& result, Write write);
void multiply(const Matrix& left, const Transposed& right, const Matrix& result, Write write);

/// Copies `values` into every row.
void fillRows(const Matrix& matrix, const float* values);
/// Writes the sum of all rows to `sums`.
void sumRows(const Matrix& matrix, float* sums);
void transpose(const Matrix& matrix, const Matrix& result);

} // namespace wb::neural
