#include "core/explore/expected_use.h"

#include "core/stats/summary.h"

#include <Eigen/Cholesky>

#include <algorithm>

namespace wb {
namespace {

using Eigen::ArrayXd;
using Eigen::MatrixXd;

constexpr Index kRefitDays = 14;
constexpr Index kLevelReach = 30; ///< Judged days on each side.
constexpr Index kSpreadReach = 45;

/// Each driver that varies, in standard deviations about its mean.
MatrixXd designOf(const DailyRecord& record, const std::vector<Index>& days) {
    MatrixXd design(days.size(), record.drivers.size());
    Index used = 0;
    for (const Series& driver : record.drivers) {
        Series values(days.size());
        std::ranges::transform(days, values.begin(), [&](Index day) { return driver[day]; });
        if (const double spread = standardDeviation(values); spread > 0) {
            design.col(used++) = (ArrayXd::Map(values.data(), design.rows()) - mean(values)) / spread;
        }
    }
    return design.leftCols(used);
}

/// The days within `reach` of `day`, moved inwards at the ends of the record.
Rows around(Index day, Index reach, Index count) {
    const Index width = std::min(2 * reach + 1, count);
    const Index first = std::clamp<Index>(day - reach, 0, count - width);
    return {first, first + width};
}

/// Of the other days around each day.
ArrayXd rollingMedian(const ArrayXd& values, Index reach) {
    ArrayXd medians(values.size());
    for (Index day = 0; day < values.size(); ++day) {
        const Rows near = around(day, reach, values.size());
        Series others(values.begin() + near.begin, values.begin() + near.end);
        others[day - near.begin] = kMissing;
        medians[day] = median(others);
    }
    return medians;
}

double medianOf(const ArrayXd& values) {
    return median(std::span(values.data(), values.size()));
}

/// The standard deviation of the errors around each day, but never far below the usual one, so that quiet
/// weeks raise no alarms.
ArrayXd localSpread(const ArrayXd& errors, double least) {
    constexpr double kMedianToDeviation = 1.4826;
    const ArrayXd sizes = errors.abs();
    return (kMedianToDeviation * rollingMedian(sizes, kSpreadReach).max(0.7 * medianOf(sizes))).max(least);
}

/// The regression around one fortnight. It is fitted on the changes from day to day, in which a lasting
/// change or weeks of waste are one or two outliers.
class LocalFit {
public:
    LocalFit(const MatrixXd& driverChanges, const ArrayXd& useChanges, const ArrayXd& trust, Index centre) {
        constexpr Index kReach = 200;
        constexpr double kNearDays = 45;
        constexpr double kFarWeight = 0.02; // Far seasons still tell what a rare heat or cold does.
        constexpr double kRidge = 0.02;
        const Rows near = around(centre, kReach, useChanges.size());
        const ArrayXd distance =
            ArrayXd::LinSpaced(near.size(), near.begin - centre, near.end - 1 - centre) / kNearDays;
        const ArrayXd weights =
            trust.segment(near.begin, near.size()) * ((-0.5 * distance.square()).exp() + kFarWeight);
        const auto changes = driverChanges.middleRows(near.begin, near.size());
        const MatrixXd weighted = changes.array().colwise() * weights;
        MatrixXd normal = weighted.transpose() * changes;
        normal.diagonal().array() += kRidge;
        solver_.compute(normal);
        slopes_ = solver_.solve(weighted.transpose() * useChanges.segment(near.begin, near.size()).matrix());
    }

    ArrayXd effectOf(const MatrixXd& drivers) const { return drivers * slopes_; }
    /// The variance of the effect of `drivers`, over that of an ordinary day.
    double doubtOf(const Eigen::VectorXd& drivers) const { return drivers.dot(solver_.solve(drivers)); }

private:
    Eigen::LDLT<MatrixXd> solver_;
    Eigen::VectorXd slopes_;
};

/// One fit for each fortnight, refitted with less and less weight on the changes that they cannot explain.
std::vector<LocalFit> fitRobustly(const MatrixXd& design, const ArrayXd& use, double leastSpread,
                                  const Control& control) {
    constexpr int kPasses = 6;
    const Index count = use.size();
    MatrixXd driverChanges = MatrixXd::Zero(count, design.cols());
    driverChanges.bottomRows(count - 1) = design.bottomRows(count - 1) - design.topRows(count - 1);
    ArrayXd useChanges = ArrayXd::Zero(count);
    useChanges.tail(count - 1) = use.tail(count - 1) - use.head(count - 1);

    std::vector<LocalFit> fits;
    ArrayXd errors = useChanges;
    for (int pass = 0; pass < kPasses; ++pass) {
        // Huber's weights at first, then ones that fall fast enough to ignore a gross change.
        const ArrayXd size = (errors / localSpread(errors, leastSpread)).abs();
        const ArrayXd trust =
            pass < 3 ? (1.5 / size.max(1.5)).eval() : (1 + (size / 3).pow(4)).inverse().eval();
        fits.clear();
        for (Index begin = 0; begin < count; begin += kRefitDays) {
            control.throwIfCancelled();
            const Index length = std::min(kRefitDays, count - begin);
            const LocalFit& fit = fits.emplace_back(driverChanges, useChanges, trust, begin + length / 2);
            errors.segment(begin, length) =
                useChanges.segment(begin, length) - fit.effectOf(driverChanges.middleRows(begin, length));
        }
    }
    return fits;
}

/// Where the level wanders, the spread is wide. A day that also stands out from the days beside it is held to
/// their closer agreement, down to half the spread.
ArrayXd narrowedForLoneDays(const ArrayXd& spread, const ArrayXd& errors, double leastSpread) {
    constexpr Index kReach = 5;
    const ArrayXd jumps = errors - rollingMedian(errors, kReach);
    const ArrayXd narrowed = localSpread(jumps, leastSpread) * errors / jumps;
    return (errors * jumps > 0).select(narrowed.max(spread / 2).min(spread), spread);
}

} // namespace

double typicalUse(Series use) {
    std::erase(use, 0.0);
    std::ranges::for_each(use, [](double& value) { value = std::abs(value); });
    return median(use);
}

ExpectedUse expectUse(const DailyRecord& record, const Control& control) {
    std::vector<Index> days;
    for (Index day = 0; day < std::ssize(record.use); ++day) {
        if (!isMissing(record.use[day])) {
            days.push_back(day);
        }
    }
    const ArrayXd use = ArrayXd::Map(record.use.data(), std::ssize(record.use))(days);
    const MatrixXd design = designOf(record, days);
    const double typical = typicalUse(record.use);
    const double leastSpread = isMissing(typical) ? 1 : 1e-6 * typical;
    const std::vector<LocalFit> fits = fitRobustly(design, use, leastSpread, control);

    ArrayXd errors(use.size());
    ArrayXd widening(use.size());
    for (Index day = 0; day < use.size(); ++day) {
        const LocalFit& fit = fits[day / kRefitDays];
        const Rows near = around(day, kLevelReach, use.size());
        const MatrixXd drivers = design.middleRows(near.begin, near.size());
        const ArrayXd levels = use.segment(near.begin, near.size()) - fit.effectOf(drivers);
        errors[day] = levels[day - near.begin] - medianOf(levels);
        widening[day] = std::sqrt(1 + fit.doubtOf(design.row(day) - drivers.colwise().mean()));
    }
    const ArrayXd even = errors / widening;
    const ArrayXd spread = narrowedForLoneDays(localSpread(even, leastSpread), even, leastSpread) * widening;

    ExpectedUse result{Series(record.use.size(), kMissing), Series(record.use.size(), kMissing)};
    for (Index day = 0; day < use.size(); ++day) {
        result.expected[days[day]] = use[day] - errors[day];
        result.spread[days[day]] = spread[day];
    }
    return result;
}

} // namespace wb
