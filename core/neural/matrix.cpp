#include "core/neural/matrix.h"

#include "core/neural/vectorised.h"

#include <dnnl.h>

#include <algorithm>
#include <new>
#include <stdexcept>

namespace wb::neural {
namespace {

void multiplyByOneDnn(char leftForm, const Matrix& left, char rightForm, const Matrix& right,
                      const Matrix& result, Write write) {
    const Index depth = leftForm == 'T' ? left.rows : left.columns;
    const dnnl_status_t status =
        dnnl_sgemm(leftForm, rightForm, result.rows, result.columns, depth, 1, left.data, left.stride,
                   right.data, right.stride, write == Write::Add ? 1 : 0, result.data, result.stride);
    if (status == dnnl_out_of_memory) {
        throw std::bad_alloc();
    }
    if (status != dnnl_success) {
        throw std::logic_error("oneDNN refused a matrix product");
    }
}

} // namespace

void multiply(const Transposed& left, const Matrix& right, const Matrix& result, Write write) {
    multiplyByOneDnn('T', left.matrix, 'N', right, result, write);
}

void multiply(const Matrix& left, const Transposed& right, const Matrix& result, Write write) {
    multiplyByOneDnn('N', left, 'T', right.matrix, result, write);
}

void fillRows(const Matrix& matrix, const float* values) {
    for (Index row = 0; row < matrix.rows; ++row) {
        std::copy_n(values, matrix.columns, matrix.row(row));
    }
}

WB_VECTORISED void sumRows(const Matrix& matrix, float* sums) {
    std::fill_n(sums, matrix.columns, 0.0F);
    for (Index row = 0; row < matrix.rows; ++row) {
        const float* values = matrix.row(row);
#pragma omp simd
        for (Index column = 0; column < matrix.columns; ++column) {
            sums[column] += values[column];
        }
    }
}

void transpose(const Matrix& matrix, const Matrix& result) {
    constexpr Index band = 8; // Rows that are read together, so that writes fill whole cache lines sooner.
    for (Index first = 0; first < matrix.rows; first += band) {
        const Index end = std::min(first + band, matrix.rows);
        for (Index column = 0; column < matrix.columns; ++column) {
            for (Index row = first; row < end; ++row) {
                result.row(column)[row] = matrix.row(row)[column];
            }
        }
    }
}

} // namespace wb::neural
