#include "core/stats/summary.h"

#include <algorithm>

namespace wb {

Index countPresent(std::span<const double> values) {
    return std::ssize(values) - std::ranges::count_if(values, isMissing);
}

double mean(std::span<const double> values) {
    // Summing differences from the first value keeps the mean of a constant series exact.
    const auto first = std::ranges::find_if_not(values, isMissing);
    if (first == values.end()) {
        return kMissing;
    }
    double sum = 0;
    Index count = 0;
    for (const double value : values) {
        if (!isMissing(value)) {
            sum += value - *first;
            ++count;
        }
    }
    return *first + sum / static_cast<double>(count);
}

double standardDeviation(std::span<const double> values) {
    const double centre = mean(values);
    const double unit = binaryUnit(values);
    double squares = 0;
    Index count = 0;
    for (const double value : values) {
        if (!isMissing(value)) {
            const double deviation = (value - centre) / unit;
            squares += deviation * deviation;
            ++count;
        }
    }
    return count < 2 ? kMissing : unit * std::sqrt(squares / static_cast<double>(count - 1));
}

double median(std::span<const double> values) {
    return quantile(values, 0.5);
}

double quantile(std::span<const double> values, double share) {
    Series present(values.begin(), values.end());
    std::erase_if(present, isMissing);
    if (present.empty()) {
        return kMissing;
    }
    const double position = std::clamp(share, 0.0, 1.0) * static_cast<double>(present.size() - 1);
    const auto below = present.begin() + static_cast<Index>(position);
    std::ranges::nth_element(present, below);
    const double beyond = position - std::floor(position);
    return beyond == 0 ? *below : std::lerp(*below, *std::min_element(below + 1, present.end()), beyond);
}

double largestMagnitude(std::span<const double> values) {
    double largest = 0;
    for (const double value : values) {
        largest = std::max(largest, std::abs(value)); // A missing second argument never wins.
    }
    return largest;
}

double binaryUnit(std::span<const double> values) {
    const double largest = largestMagnitude(values);
    return std::isnormal(largest) ? std::ldexp(1.0, std::ilogb(largest)) : 1;
}

Series inBinaryUnit(Series values) {
    const double unit = binaryUnit(values);
    for (double& value : values) {
        value /= unit;
    }
    return values;
}

} // namespace wb
