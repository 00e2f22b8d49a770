#include "core/annual/course.h"

#include "core/stats/summary.h"

#include <algorithm>
#include <numeric>

namespace wb::annual {
namespace {

double recentMean(const Series& values) {
    return mean(std::span(values).last(std::min(kRecentYears, std::ssize(values))));
}

/// Fills the blanks between values, by even growth.
void interpolate(Series& values, const GrowthScale& scale) {
    Index previous = -1;
    for (Index row = 0; row < std::ssize(values); ++row) {
        if (isMissing(values[row])) {
            continue;
        }
        for (Index blank = previous + 1; previous >= 0 && blank < row; ++blank) {
            values[blank] = scale.from(std::lerp(scale.to(values[previous]), scale.to(values[row]),
                                                 static_cast<double>(blank - previous) / (row - previous)));
        }
        previous = row;
    }
}

/// Fills each blank from the value before it.
void extend(const auto& first, const auto& last, const GrowthScale& scale, double growth) {
    for (auto value = std::next(first); value != last; ++value) {
        if (isMissing(*value)) {
            *value = growth == 0 ? *std::prev(value) : scale.from(scale.to(*std::prev(value)) + growth);
        }
    }
}

} // namespace

GrowthScale::GrowthScale(const Series& values)
    : logarithmic_(quantile(values, 0) > 0),
      size_(logarithmic_ ? quantile(values, 0) / 100 : largestMagnitude(values)) {
    size_ = size_ > 0 ? size_ : 1;
}

double GrowthScale::to(double value) const {
    return logarithmic_ ? std::log(std::max(value, size_)) : value / size_;
}

double GrowthScale::from(double scaled) const {
    return logarithmic_ ? std::exp(std::min(scaled, 700.0)) : scaled * size_;
}

Series growthOf(const Yearly& series, const GrowthScale& scale) {
    Series growth;
    for (std::size_t row = 1; row < series.values.size(); ++row) {
        const double value = series.values[row];
        growth.push_back(series.isRate ? std::log1p(std::max(value, -99.0) / 100)
                                       : scale.to(value) - scale.to(series.values[row - 1]));
    }
    return growth;
}

Course::Course(const Yearly& known) : filled_(known), scale_(known.values) {
    Series& values = filled_.values;
    interpolate(values, scale_);
    const Series seen = growthOf(filled_, scale_);
    trends_ = std::abs(mean(seen)) * std::sqrt(countPresent(seen)) > 2 * standardDeviation(seen) + 1e-12;
    const double trend = trends_ && !isRate() ? mean(seen) : 0;
    extend(values.begin(), values.end(), scale_, trend);
    extend(values.rbegin(), values.rend(), scale_, -trend);
    growth_ = growthOf(filled_, scale_);
    reverts_ = !trends_ &&
               correlationOf({values.begin(), values.end() - 1}, {values.begin() + 1, values.end()}) < 0.5;
}

double Course::recentGrowth() const {
    return recentMean(growth_);
}

Series Course::continued(Series later) const {
    double previous = values().back();
    double growth = trends_ ? recentGrowth() : 0;
    for (double& value : later) {
        growth *= kDamping;
        if (isMissing(value)) {
            value = isRate() && trends_    ? 100 * std::expm1(growth)
                    : isRate() || reverts_ ? recentMean(values())
                    : trends_              ? scale_.from(scale_.to(previous) + growth)
                                           : previous;
        }
        previous = value;
    }
    return later;
}

Series Course::growthAlong(const Series& later) const {
    Yearly path{name(), continued(later), isRate()};
    path.values.insert(path.values.begin(), values().back());
    return growthOf(path, scale_);
}

double Course::percentOf(double growth) const {
    return isRate() || scale_.isLogarithmic() ? 100 * std::expm1(growth) : kMissing;
}

Series Course::grownBy(const Series& laterGrowth) const {
    Series path;
    double scaled = scale_.to(values().back());
    for (const double growth : laterGrowth) {
        scaled += growth;
        path.push_back(isRate() ? 100 * std::expm1(growth) : scale_.from(scaled));
    }
    return path;
}

double correlationOf(const Series& first, const Series& second) {
    const double firstMean = mean(first);
    const double secondMean = mean(second);
    const double spreads = standardDeviation(first) * standardDeviation(second);
    const double products =
        std::transform_reduce(first.begin(), first.end(), second.begin(), 0.0, std::plus(),
                              [&](double a, double b) { return (a - firstMean) * (b - secondMean); });
    const bool varies = spreads > 1e-10 * largestMagnitude(first) * largestMagnitude(second);
    return varies ? products / spreads / static_cast<double>(first.size() - 1) : 0;
}

} // namespace wb::annual
