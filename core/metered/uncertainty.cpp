#include "core/metered/uncertainty.h"

#include "core/stats/student.h"

#include <algorithm>

namespace wb {
namespace {

constexpr Index kBootstrapDraws = 2000;
constexpr Index kFewestBlocks = 6;
constexpr Index kFewestForNoiseSizes = 60;

double twoSidedT(double level, double freedom) {
    return studentQuantile(0.5 + level / 200, std::max(freedom, 1.0));
}

/// In days or bills: the length that best estimates the variance of a mean under first-order
/// autocorrelation. Real residuals remember longer than that suggests, hence the least lengths.
Index blockUnits(double correlation, Index units, MeterInterval interval) {
    const double best = std::cbrt(std::pow(2 * correlation / (1 - correlation * correlation), 2) * 1.5 *
                                  static_cast<double>(units));
    const bool bills = interval == MeterInterval::Monthly;
    const Index length = std::min(std::max<Index>(std::lround(best), bills ? 2 : 28), units / kFewestBlocks);
    return !bills && length > 7 ? length / 7 * 7 : std::max<Index>(length, 1);
}

/// The share of a long sum's variance that blocks of this length keep.
double keptByBlocks(double correlation, Index length) {
    double kept = 1;
    for (Index lag = 1; lag < length; ++lag) {
        kept += 2 * (1 - static_cast<double>(lag) / static_cast<double>(length)) * std::pow(correlation, lag);
    }
    return kept * (1 - correlation) / (1 + correlation);
}

} // namespace

BlockBootstrap::BlockBootstrap(const PeriodModel& model, MeterInterval interval, double level)
    : model_(model) {
    const Index rows = model.residuals.size();
    const Eigen::VectorXd sizes = model.residuals.cwiseAbs();
    if (rows >= kFewestForNoiseSizes && sizes.sum() > 0) {
        const Eigen::VectorXd rates = model.fitted.cwiseQuotient(model.design.days).cwiseAbs();
        const LeastSquares line(
            {rates / std::max(rates.mean(), 1e-300), model.design.days, std::vector<int>(rows)}, sizes);
        sizeAtZero_ = line.level(0);
        sizeSlope_ = line.slopes()[0] / std::max(rates.mean(), 1e-300);
        leastSize_ = 0.25 * sizes.sum() / model.design.days.sum();
    }
    Eigen::VectorXd scaled = model.residuals.cwiseQuotient(noiseSizes(model.design));
    scaled.array() -= scaled.mean();

    const Index perUnit = interval == MeterInterval::Hourly && rows >= 24 * kFewestBlocks ? 24 : 1;
    const Index units = rows / perUnit;
    const double measured =
        lagOneCorrelation(Eigen::Map<Eigen::MatrixXd>(scaled.data(), perUnit, units).colwise().sum());
    // Residuals understate the correlation by about this much.
    const double correlation =
        std::clamp(measured + (1 + 3 * measured) / static_cast<double>(units), 0.0, 0.95);
    const Index length = blockUnits(correlation, units, interval);
    block_ = length * perUnit;

    const double left = std::max(1 - absorbedShare(), 0.2);
    const double freedom =
        (length > 1 ? 1.5 : 1) * left * static_cast<double>(units) / static_cast<double>(length);
    const double widening = twoSidedT(level, freedom) /
                            twoSidedT(level, std::numeric_limits<double>::infinity()) /
                            std::sqrt(left * keptByBlocks(correlation, length));
    circle_ = widening * scaled.replicate(2, 1);
}

Eigen::VectorXd BlockBootstrap::noiseSizes(const Design& conditions) const {
    const Eigen::ArrayXd rates = model_.fit.predict(conditions).cwiseQuotient(conditions.days).cwiseAbs();
    return (sizeAtZero_ + sizeSlope_ * rates).max(leastSize_) * conditions.days.array();
}

/// The share of a shift that lasts one block which the fit takes for its own.
double BlockBootstrap::absorbedShare() const {
    const Index rows = model_.residuals.size();
    const Index blocks = std::min<Index>(rows / block_, 24);
    double share = 0;
    for (Index block = 0; block < blocks; ++block) {
        const Index first = block * (rows / blocks);
        const auto days = model_.design.days.segment(first, block_);
        share +=
            model_.fit.influence(model_.design, {first, first + block_}).segment(first, block_).dot(days) /
            days.sum();
    }
    // A balance point that was searched for takes more than a fixed term; 1.5 is from simulated bills.
    return share / static_cast<double>(blocks) +
           1.5 * static_cast<double>(model_.form.searched) / static_cast<double>(rows);
}

Eigen::MatrixXd BlockBootstrap::drawSums(const Eigen::MatrixXd& weights, Random& random,
                                         const Control& control) const {
    Eigen::MatrixXd sums = Eigen::MatrixXd::Zero(kBootstrapDraws, weights.cols());
    Eigen::MatrixXd drawn;
    for (Index first = 0; first < weights.rows(); first += block_) {
        control.throwIfCancelled();
        const Index length = std::min(block_, weights.rows() - first);
        drawn.resize(length, kBootstrapDraws);
        for (Index draw = 0; draw < kBootstrapDraws; ++draw) {
            drawn.col(draw) = circle_.segment(random.below(circle_.size() / 2), length);
        }
        sums.noalias() += drawn.transpose() * weights.middleRows(first, length);
    }
    return sums;
}

Eigen::MatrixXd BlockBootstrap::fitErrors(const Design& conditions, const std::vector<Index>& ends,
                                          Random& random, const Control& control) const {
    const Eigen::VectorXd sizes = noiseSizes(model_.design);
    Eigen::MatrixXd weights(sizes.size(), ends.size());
    for (Index total = 0; total < weights.cols(); ++total) {
        weights.col(total) = model_.fit.influence(conditions, {0, ends[total]}).cwiseProduct(sizes);
    }
    return drawSums(weights, random, control);
}

Eigen::MatrixXd BlockBootstrap::noise(const Design& conditions, const std::vector<Index>& ends,
                                      Random& random, const Control& control) const {
    const Eigen::VectorXd sizes = noiseSizes(conditions);
    Eigen::MatrixXd weights = Eigen::MatrixXd::Zero(sizes.size(), std::ssize(ends));
    for (Index total = 0; total < weights.cols(); ++total) {
        weights.col(total).head(ends[total]) = sizes.head(ends[total]);
    }
    return drawSums(weights, random, control);
}

double guideline14HalfWidth(const FitStatistics& fit, Index readings, double adjustedBaseline, double level) {
    const auto n = static_cast<double>(fit.readings);
    const double correlation = std::max(fit.autocorrelation, 0.0);
    const double independent = n * (1 - correlation) / (1 + correlation);
    return twoSidedT(level, n - static_cast<double>(fit.parameters)) * 1.26 * fit.cvRmse / 100 *
           std::sqrt(n / independent * (1 + 2 / independent) / static_cast<double>(readings)) *
           std::abs(adjustedBaseline);
}

} // namespace wb
