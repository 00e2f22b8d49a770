#include "core/annual/stepwise.h"

#include "core/annual/trends.h"
#include "core/stats/summary.h"

#include <Eigen/Cholesky>

namespace wb::annual {
namespace {

/// The regression and the pool weigh the same when it leaves this share of the variance, after the penalty.
constexpr double kEvenUnexplained = 0.2;

struct GrowthRegression {
    std::vector<Index> drivers;
    Eigen::VectorXd slopes;
    /// The share of the variance that is left, raised by the extended BIC's penalty for each driver.
    double unexplained = 1;
};

class StepwiseSearch {
public:
    explicit StepwiseSearch(const Past& past)
        : target_(centred(past.target.growth())), inputs_(target_.size(), std::ssize(past.drivers)) {
        for (Index column = 0; column < inputs_.cols(); ++column) {
            inputs_.col(column) = centred(past.drivers[column].growth());
        }
    }

    /// Adds drivers past the point where that pays, since they may pay only together, then removes them.
    GrowthRegression best() const {
        GrowthRegression found;
        const Index most =
            target_.norm() > 1e-8 ? std::min({Index{5}, target_.size() / 3, inputs_.cols()}) : 0;
        for (Index size = 0; size < most; ++size) {
            found = bestNeighbour(found.drivers, true);
        }
        while (!found.drivers.empty()) {
            const GrowthRegression smaller = bestNeighbour(found.drivers, false);
            if (smaller.unexplained > found.unexplained) {
                break;
            }
            found = smaller;
        }
        return found;
    }

private:
    static Eigen::VectorXd centred(const Series& values) {
        return Eigen::Map<const Eigen::ArrayXd>(values.data(), std::ssize(values)) - mean(values);
    }

    GrowthRegression fit(const std::vector<Index>& drivers) const {
        if (drivers.empty()) {
            return {};
        }
        const Eigen::MatrixXd inputs = inputs_(Eigen::all, drivers);
        Eigen::MatrixXd products = inputs.transpose() * inputs;
        // A slight ridge keeps near-duplicates from taking huge opposite slopes.
        products.diagonal().array() = products.diagonal().array() * 1.001 + 1e-12;
        const Eigen::VectorXd slopes = products.llt().solve(inputs.transpose() * target_);
        const auto years = static_cast<double>(target_.size());
        // The drivers were screened already, so count at least as many as a typical table has.
        const double penalty = std::log(years) + 2 * std::log(std::max<Index>(30, inputs_.cols()));
        const double left = (target_ - inputs * slopes).squaredNorm() / target_.squaredNorm();
        return {drivers, slopes, left * std::exp(penalty * static_cast<double>(drivers.size()) / years)};
    }

    GrowthRegression bestNeighbour(const std::vector<Index>& drivers, bool larger) const {
        GrowthRegression best{.unexplained = HUGE_VAL};
        for (Index driver = 0; driver < inputs_.cols(); ++driver) {
            std::vector<Index> changed = drivers;
            if (std::erase(changed, driver) == 0) {
                changed.push_back(driver);
            }
            if ((changed.size() > drivers.size()) == larger) {
                best = std::ranges::min(best, fit(changed), {}, &GrowthRegression::unexplained);
            }
        }
        return best;
    }

    Eigen::VectorXd target_;
    Eigen::MatrixXd inputs_;
};

} // namespace

Predictor fitElasticities(const Past& past) {
    const GrowthRegression regression = StepwiseSearch(past).best();
    const double trust =
        regression.drivers.empty() ? 0 : 1 / (1 + std::pow(regression.unexplained / kEvenUnexplained, 4));
    return [past, regression, trust, pooled = fitPooledElasticities(past)](const Future& future) {
        const std::vector<Series> later = past.valuesIn(future);
        Series growth = past.target.growthAlong(pooled(future));
        for (double& value : growth) {
            value = std::lerp(value, mean(past.target.growth()), trust);
        }
        for (Index term = 0; term < regression.slopes.size(); ++term) {
            const Course& driver = past.drivers[regression.drivers[term]];
            const Series own = driver.growthAlong(later[regression.drivers[term]]);
            const double usual = mean(driver.growth());
            const double reach = 4 * standardDeviation(driver.growth()) + std::abs(usual);
            for (Index year = 0; year < future.years; ++year) {
                growth[year] +=
                    trust * regression.slopes[term] * std::clamp(own[year] - usual, -reach, reach);
            }
        }
        return past.target.grownBy(growth);
    };
}

} // namespace wb::annual
