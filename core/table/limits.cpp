#include "core/table/limits.h"

#include "core/base/message.h"

namespace wb {

bool isInProportion(Index cells, Index read) {
    return cells <= 1'000'000 || cells <= read * (cells <= 10'000'000   ? 1000
                                                  : cells <= 50'000'000 ? 100
                                                                        : 10);
}

void requireWithinLimits(Index rows, Index columns) {
    if (!withinLimits(rows, columns)) {
        throw Error(
            Message::tr("A table of %1 rows and %2 columns is past the limit of %3 rows, %4 columns and "
                        "%5 cells. Import a shorter time or fewer columns.")
                .arg(rows)
                .arg(columns)
                .arg(kMostRows)
                .arg(kMostColumns)
                .arg(kMostCells));
    }
}

void requireInProportion(Index rows, Index columns, Index read) {
    requireWithinLimits(rows, columns);
    if (!isInProportion(rows * columns, read)) {
        throw Error(Message::tr("The table would have %1 rows and %2 columns, nearly all empty. Look for a "
                                "mistyped year or for stray cells, or choose a longer step.")
                        .arg(rows)
                        .arg(columns));
    }
}

} // namespace wb
