#include "core/neural/matrix.h"

#include <algorithm>

namespace wb::neural {
namespace {

struct Product {
    Matrix left;
    Matrix right;
    Matrix result;
    Write write;
};

/// Computes the result's columns from `first` on, `Height` rows by `Vectors` vectors at a time in registers.
/// At the edges the last row repeats and the last vector overlaps its neighbour, so there is no second code
/// path, and every element is the same chain of multiply-adds.
template <int Lanes, int Height, int Vectors>
void multiplyPanel(const Product product, Index first) {
    using Vector [[gnu::vector_size(Lanes * sizeof(float)), gnu::aligned(alignof(float)), gnu::may_alias]] =
        float;
    const auto& [left, right, result, write] = product;
    Index columns[Vectors];
    for (int vector = 0; vector < Vectors; ++vector) {
        columns[vector] = first + vector * Lanes;
    }
    columns[Vectors - 1] = std::min(columns[Vectors - 1], result.columns - Lanes);

    for (Index top = 0; top < result.rows; top += Height) {
        Index rows[Height];
        Vector sums[Height][Vectors];
#pragma GCC unroll 8
        for (int row = 0; row < Height; ++row) {
            rows[row] = std::min(top + row, result.rows - 1);
            for (int vector = 0; vector < Vectors; ++vector) {
                const float* old = result.row(rows[row]) + columns[vector];
                sums[row][vector] = write == Write::Add ? *reinterpret_cast<const Vector*>(old) : Vector{};
            }
        }
#pragma GCC unroll 2
        for (Index depth = 0; depth < left.columns; ++depth) {
#pragma GCC unroll 8
            for (int row = 0; row < Height; ++row) {
                for (int vector = 0; vector < Vectors; ++vector) {
                    sums[row][vector] += left.row(rows[row])[depth] *
                                         *reinterpret_cast<const Vector*>(right.row(depth) + columns[vector]);
                }
            }
        }
#pragma GCC unroll 8
        for (int row = 0; row < Height; ++row) {
            for (int vector = 0; vector < Vectors; ++vector) {
                *reinterpret_cast<Vector*>(result.row(rows[row]) + columns[vector]) = sums[row][vector];
            }
        }
    }
}

/// The last panel is among the widest, which keeps an overlapping vector in the same panel as its neighbour.
template <int Lanes, int Height, int Widest>
void multiplyByPanels(const Product& product) {
    const Index vectors = (product.result.columns + Lanes - 1) / Lanes;
    const Index panels = (vectors + Widest - 1) / Widest;
    for (Index panel = 0; panel < panels; ++panel) {
        const Index first = vectors * panel / panels;
        const Index width = vectors * (panel + 1) / panels - first;
        if (Widest == 3 && width == 3) {
            multiplyPanel<Lanes, Height, 3>(product, first * Lanes);
        } else if (width == 2) {
            multiplyPanel<Lanes, Height, 2>(product, first * Lanes);
        } else {
            multiplyPanel<Lanes, Height, 1>(product, first * Lanes);
        }
    }
}

#ifdef __x86_64__
[[gnu::target("avx512f"), gnu::flatten]] void multiplyWithAvx512(const Product& product) {
    multiplyByPanels<16, 8, 3>(product);
}
#endif

} // namespace

void multiply(const Matrix& left, const Matrix& right, const Matrix& result, Write write) {
    const Product product{left, right, result, write};
#ifdef __x86_64__
    if (result.columns >= 16 && __builtin_cpu_supports("avx512f")) {
        multiplyWithAvx512(product);
        return;
    }
#endif
    if (result.columns >= 8) {
        multiplyByPanels<8, 6, 2>(product); // 4 by 3 needs every AVX2 register, and GCC then spills.
    } else {
        multiplyByPanels<1, 4, 3>(product);
    }
}

} // namespace wb::neural
