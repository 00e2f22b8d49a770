#pragma once

#include <cmath>
#include <cstddef>
#include <limits>
#include <vector>

namespace wb {

using Index = std::ptrdiff_t;

/// One value per row; NaN where there is none.
using Series = std::vector<double>;

inline constexpr double kMissing = std::numeric_limits<double>::quiet_NaN();

inline bool isMissing(double value) {
    return std::isnan(value);
}

/// The rows from `begin` up to, but not including, `end`.
struct Rows {
    Index begin = 0;
    Index end = 0;

    Index size() const { return end - begin; }
    bool contains(Index row) const { return row >= begin && row < end; }
    bool operator==(const Rows&) const = default;

    void fields(auto& field) {
        field("begin", begin);
        field("end", end);
    }
    bool isSound() const { return begin >= 0 && end >= 0; }
    bool liesWithin(Index rows) const { return begin <= end && end <= rows; }
};

} // namespace wb
