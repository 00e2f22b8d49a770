#include "core/report/box_chart.h"

#include "core/stats/summary.h"

namespace wb {

Box Box::of(Message name, const Series& values, Tone tone) {
    constexpr Index kMostOutliers = 100;
    const double middle = wb::median(values);
    Box box{
        std::move(name), tone, {middle, middle}, {quantile(values, 0.25), quantile(values, 0.75)}, middle};
    const double reach = 1.5 * (box.quartiles.high - box.quartiles.low);
    Series beyond;
    for (const double value : values) {
        if (value < box.quartiles.low - reach || value > box.quartiles.high + reach) {
            beyond.push_back(value);
        } else {
            box.whiskers = {std::fmin(box.whiskers.low, value), std::fmax(box.whiskers.high, value)};
        }
    }
    std::ranges::sort(beyond);
    const Index shown = std::min(std::ssize(beyond), kMostOutliers);
    for (Index at = 0; at < shown; ++at) {
        box.outliers.push_back(beyond[at * (std::ssize(beyond) - 1) / std::max<Index>(shown - 1, 1)]);
    }
    return box;
}

} // namespace wb
