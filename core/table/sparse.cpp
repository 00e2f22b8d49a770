#include "core/table/sparse.h"

#include <algorithm>

namespace wb {

std::vector<SparseStretch> sparseStretches(const Series& values) {
    constexpr Index kFewestGaps = 8;
    const Index count = std::ssize(values);
    const auto nextReading = [&](Index row) {
        return std::find_if_not(values.begin() + row + 1, values.end(), isMissing) - values.begin();
    };
    std::vector<SparseStretch> stretches;
    for (Index first = nextReading(-1); first < count;) {
        Index last = nextReading(first);
        const Index stride = last - first;
        while (stride > 1 && last + stride < count && nextReading(last) == last + stride) {
            last += stride;
        }
        if (stride > 1 && last - first >= kFewestGaps * stride) {
            const bool lastIsSparse = nextReading(last) >= std::min(last + stride, count);
            stretches.push_back({{first, lastIsSparse ? std::min(last + stride, count) : last}, stride});
        }
        first = last;
    }
    return stretches;
}

Index countFilledRows(const Table& table) {
    Index filled = 0;
    for (Index row = 0; row < table.rows(); ++row) {
        const auto isBlank = [row](const Column& column) { return isMissing(column.values[row]); };
        filled += std::ranges::all_of(table.columns, isBlank) ? 0 : 1;
    }
    return filled;
}

} // namespace wb
