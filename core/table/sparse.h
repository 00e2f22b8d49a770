#pragma once

#include "core/table/table.h"

namespace wb {

/// Rows of a series that was logged at a longer step than its table's: a reading on every `stride`th.
struct SparseStretch {
    Rows rows; ///< From the first reading up to the end of the time that the last stands for.
    Index stride = 0;
};

std::vector<SparseStretch> sparseStretches(const Series& values);

/// The rows in which any column has a reading.
Index countFilledRows(const Table& table);

} // namespace wb
