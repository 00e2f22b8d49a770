#include "core/importance/likeness.h"

#include "core/stats/summary.h"

#include <numeric>

namespace wb {
namespace {

/// The size of Pearson's coefficient; missing if either series is constant.
double strengthBetween(const Series& first, const Series& second) {
    const double firstMean = mean(first);
    const double secondMean = mean(second);
    double products = 0;
    double firstSquares = 0;
    double secondSquares = 0;
    for (std::size_t row = 0; row < first.size(); ++row) {
        products += (first[row] - firstMean) * (second[row] - secondMean);
        firstSquares += std::pow(first[row] - firstMean, 2);
        secondSquares += std::pow(second[row] - secondMean, 2);
    }
    return std::abs(products) / std::sqrt(firstSquares) / std::sqrt(secondSquares);
}

Series changesOf(const Series& values) {
    Series changes(values.size());
    std::adjacent_difference(values.begin(), values.end(), changes.begin());
    changes.erase(changes.begin());
    return changes;
}

bool moveTogether(std::span<const double> first, std::span<const double> second, double inValues,
                  double inChanges) {
    Series a;
    Series b;
    for (std::size_t row = 0; row < first.size(); ++row) {
        if (!isMissing(first[row]) && !isMissing(second[row])) {
            a.push_back(first[row]);
            b.push_back(second[row]);
        }
    }
    a = inBinaryUnit(std::move(a));
    b = inBinaryUnit(std::move(b));
    const double strength = a.size() < 5 ? 0 : strengthBetween(a, b);
    // Two straight lines have constant changes, which correlate with nothing.
    return strength > 1 - 1e-10 ||
           (strength > inValues && strengthBetween(changesOf(a), changesOf(b)) > inChanges);
}

} // namespace

bool isRescaled(std::span<const double> first, std::span<const double> second) {
    return moveTogether(first, second, 0.9995, 0.99);
}

bool areNearDuplicates(std::span<const double> first, std::span<const double> second) {
    return moveTogether(first, second, 0.95, 0.9);
}

} // namespace wb
