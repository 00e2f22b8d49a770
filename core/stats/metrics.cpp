#include "core/stats/metrics.h"

#include <algorithm>

namespace wb {
namespace {

double perItem(double sum, Index count) {
    return count > 0 ? sum / static_cast<double>(count) : kMissing;
}

} // namespace

Errors errorsOf(std::span<const double> actual, std::span<const double> predicted) {
    Errors errors;
    double relative = 0;
    long double squared = 0; // Its range holds the square of any double.
    double absolute = 0;
    double size = 0;
    for (std::size_t at = 0; at < actual.size(); ++at) {
        if (const double error = std::abs(predicted[at] - actual[at]); !isMissing(error)) {
            ++errors.count;
            errors.zeros += actual[at] == 0 ? 1 : 0;
            relative += actual[at] == 0 ? 0 : error / std::abs(actual[at]);
            squared += static_cast<long double>(error) * error;
            absolute += error;
            size += std::abs(actual[at]);
        }
    }
    errors.mape = 100 * perItem(relative, errors.count - errors.zeros);
    errors.wape = size > 0 ? 100 * absolute / size : kMissing;
    errors.rmse = errors.count > 0 ? static_cast<double>(std::sqrt(squared / errors.count)) : kMissing;
    errors.mae = perItem(absolute, errors.count);
    return errors;
}

double coverageOf(std::span<const double> actual, std::span<const double> lower,
                  std::span<const double> upper) {
    Index count = 0;
    double inside = 0;
    for (std::size_t at = 0; at < actual.size(); ++at) {
        count += isMissing(actual[at] + lower[at]) ? 0 : 1;
        inside += actual[at] >= lower[at] && actual[at] <= upper[at] ? 1 : 0;
    }
    return perItem(inside, count);
}

double conformalHalfWidth(std::span<const double> errors, double level) {
    Series sizes;
    for (const double error : errors) {
        if (!isMissing(error)) {
            sizes.push_back(std::abs(error));
        }
    }
    if (sizes.empty()) {
        return kMissing;
    }
    const auto rank = static_cast<Index>(std::ceil(level * static_cast<double>(sizes.size() + 1) - 1e-9));
    const auto chosen = sizes.begin() + std::clamp<Index>(rank, 1, std::ssize(sizes)) - 1;
    std::ranges::nth_element(sizes, chosen);
    return *chosen;
}

} // namespace wb
