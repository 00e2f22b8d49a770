#pragma once

#include "core/annual/region.h"

namespace wb::annual {

/// A driver with fewer values before an origin is not used from it.
inline constexpr Index kFewestDriverYears = 5;
/// How far back a trend is measured.
inline constexpr Index kRecentYears = 10;
/// The share of a trend's growth that is left a year later.
inline constexpr double kDamping = 0.94;

/// The scale on which a series' changes are its growth: logarithms, if all its values are positive.
class GrowthScale {
public:
    explicit GrowthScale(const Series& values);

    bool isLogarithmic() const { return logarithmic_; }
    double to(double value) const;
    double from(double scaled) const;

private:
    bool logarithmic_;
    double size_; ///< On logarithms, the least value that counts; otherwise the unit.
};

/// The growth into each year from the one before, so one value fewer; missing beside a blank.
Series growthOf(const Yearly& series, const GrowthScale& scale);

/// How one series went up to an origin, and how it would go on. It sees no later year.
class Course {
public:
    /// `known` has a value in at least two years.
    explicit Course(const Yearly& known);

    const QString& name() const { return filled_.name; }
    bool isRate() const { return filled_.isRate; }
    const GrowthScale& scale() const { return scale_; }
    /// Blanks are interpolated, and those at the ends follow the trend.
    const Series& values() const { return filled_.values; }
    const Series& growth() const { return growth_; }
    double recentGrowth() const;
    /// Whether its mean growth is more than two standard errors from zero.
    bool trends() const { return trends_; }

    /// The years after the origin, with each blank filled from the years before it: a trend fades, weather
    /// returns to its mean, and anything else stays.
    Series continued(Series later) const;
    /// The growth into each of those years.
    Series growthAlong(const Series& later) const;
    /// A growth in percent; missing for a series that is not always positive.
    double percentOf(double growth) const;
    /// The values that this growth after the origin leads to.
    Series grownBy(const Series& laterGrowth) const;

private:
    Yearly filled_;
    GrowthScale scale_;
    Series growth_;
    bool trends_ = false;
    bool reverts_ = false;
};

/// Pearson's coefficient; zero if either series is constant.
double correlationOf(const Series& first, const Series& second);

} // namespace wb::annual
