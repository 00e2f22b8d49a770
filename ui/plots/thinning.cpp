#include "ui/plots/thinning.h"

#include <algorithm>

namespace wb {

std::optional<Interval> extremesOf(std::span<const double> values, Interval reach) {
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    for (const double value : values) {
        if (value >= reach.low && value <= reach.high) {
            low = value < low ? value : low;
            high = value > high ? value : high;
        }
    }
    return low <= high ? std::optional(Interval{low, high}) : std::nullopt;
}

Rows rowsWithin(const Series& x, Interval range) {
    return {std::ranges::lower_bound(x, range.low) - x.begin(),
            std::ranges::upper_bound(x, range.high) - x.begin()};
}

Points thinned(const Series& x, const Series& y, const Series& edges, Kept kept) {
    Points points;
    const auto add = [&points](double position, double value) {
        points.x.push_back(position);
        points.y.push_back(value);
    };
    Index begin = std::ranges::lower_bound(x, edges.front()) - x.begin();
    if (begin > 0) {
        add(x[begin - 1], y[begin - 1]);
    }
    for (const double edge : std::span(edges).subspan(1)) {
        const Index end = std::upper_bound(x.begin() + begin, x.end(), edge) - x.begin();
        if (end == begin) {
            continue;
        }
        const auto [low, high] =
            extremesOf(std::span(y).subspan(begin, end - begin)).value_or(Interval{kMissing, kMissing});
        const double middle = (x[begin] + x[end - 1]) / 2;
        if (kept == Kept::Outline) {
            add(x[begin], y[begin]);
            add(middle, low);
            add(middle, high);
            add(x[end - 1], y[end - 1]);
        } else {
            add(middle, kept == Kept::Lowest ? low : high);
        }
        begin = end;
    }
    if (begin < std::ssize(x)) {
        add(x[begin], y[begin]);
    }
    return points;
}

} // namespace wb
