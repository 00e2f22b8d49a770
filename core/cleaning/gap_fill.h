#pragma once

#include "core/cleaning/clean_options.h"
#include "core/table/table.h"

#include <functional>
#include <span>

namespace wb {

/// A row's reading if it is trusted; otherwise missing, also for any row outside the series.
using TrustedAt = std::function<double(Index)>;

/// Values for the rows of a short gap, by the natural cubic spline through the readings around it, drawn
/// towards a straight line where it would overshoot them. A gap that has no reading after it goes on as the
/// day before did; `day` is in rows. All are missing if there is no reading on either side.
Series bridgeGap(const TrustedAt& trusted, Rows gap, Index day);

/// Stands in for a reading with those at the same time on the nearest days of the same kind.
class SimilarDays {
public:
    explicit SimilarDays(const Table& table);

    /// The value for a row of `gap`, drawn within a day of the gap's ends to meet the readings there. Missing
    /// if there is no similar day within ten weeks. `origin` is the last row that may be looked at.
    double joinedValueAt(const TrustedAt& trusted, Index row, Rows gap, Index origin) const;

private:
    double valueAt(const TrustedAt& trusted, Index row, Index origin) const;
    /// The mean over the nearest usable rows, on each side, that lie a multiple of `days` days away.
    double meanOfNearest(const TrustedAt& trusted, Index row, Index origin, Index days, bool sameType) const;

    Seconds step_;
    std::vector<std::int32_t> clockOffsets_;
    Series dayTypes_; ///< Empty if the table has none.
};

} // namespace wb
