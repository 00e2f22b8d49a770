#include "core/annual/learned.h"

#include "core/learners/dbn.h"
#include "core/learners/forest.h"
#include "core/learners/svr.h"
#include "core/stats/summary.h"

namespace wb::annual {
namespace {

using Learners = std::vector<std::shared_ptr<Regressor>>;
using Mapping = std::function<Series(const Eigen::MatrixXd&)>;

/// Half the damped trend's fading, since the drivers account for some of any slowing.
constexpr double kMeanGrowthDamping = (1 + kDamping) / 2;
/// In standard deviations: a year of hyperinflation says no more than a very unusual one.
constexpr double kFurthestInput = 3;

/// A column for each driver, from `valuesOf(driver, its position)`.
Eigen::MatrixXd inputsOf(const Past& past, Index years, const auto& valuesOf) {
    Eigen::MatrixXd inputs(years, std::ssize(past.drivers));
    for (Index column = 0; column < inputs.cols(); ++column) {
        std::ranges::copy(valuesOf(past.drivers[column], column), inputs.col(column).data());
    }
    return inputs;
}

/// The learners' mean; without inputs, the targets' mean. Only the first learner publishes.
Mapping fitMean(const Learners& learners, const Eigen::MatrixXd& inputs, const Series& targets,
                const Control& control) {
    if (inputs.cols() == 0) {
        return [usual = mean(targets)](const Eigen::MatrixXd& later) { return Series(later.rows(), usual); };
    }
    const Dataset data{inputs, Eigen::Map<const Eigen::VectorXd>(targets.data(), std::ssize(targets))};
    Control quiet{.cancel = control.cancel, .onUpdate = control.onUpdate};
    for (const auto& learner : learners) {
        learner->fit(data, quiet);
        quiet.onUpdate = {};
    }
    return [learners](const Eigen::MatrixXd& later) {
        Eigen::VectorXd sum = Eigen::VectorXd::Zero(later.rows());
        for (const auto& learner : learners) {
            sum += learner->predict(later) / static_cast<double>(learners.size());
        }
        return Series(sum.begin(), sum.end());
    };
}

Predictor fitOnLevels(const Past& past, const Learners& learners, const Control& control) {
    const Series& targets = past.target.values();
    const auto levels = [](const Course& driver, Index) { return driver.values(); };
    const Mapping mapping = fitMean(learners, inputsOf(past, std::ssize(targets), levels), targets, control);
    return [past, mapping](const Future& future) {
        const std::vector<Series> later = past.valuesIn(future);
        return mapping(inputsOf(past, future.years,
                                [&](const Course& driver, Index at) { return driver.continued(later[at]); }));
    };
}

Learners networksOf(const AnnualOptions& options, double inputNoise) {
    DbnSettings settings = options.dbn.settings;
    settings.widths = options.layers.widths;
    if (settings.widths.empty() || std::ssize(settings.widths) > kMostLayers) {
        throw Error(Message::tr("Give from one to six layer widths, such as 52,26,31."));
    }
    settings.inputNoise = inputNoise;
    Learners networks;
    for (int network = 0; network < options.dbn.networks; ++network) {
        const std::uint64_t seed = (static_cast<std::uint64_t>(options.random.seed) << 16U) + network;
        networks.push_back(std::make_shared<DbnRegressor>(settings, seed));
    }
    return networks;
}

Series standardised(Series growth, const Course& driver) {
    const double usual = mean(driver.growth());
    const double spread = standardDeviation(driver.growth());
    for (double& value : growth) {
        value = spread > 1e-8 ? std::clamp((value - usual) / spread, -kFurthestInput, kFurthestInput) : 0;
    }
    return growth;
}

} // namespace

Predictor fitDbnOnLevels(const Past& past, const AnnualOptions& options, const Control& control) {
    return fitOnLevels(past, networksOf(options, 0), control);
}

Predictor fitForestOnLevels(const Past& past, const AnnualOptions& options, const Control& control) {
    return fitOnLevels(past, {std::make_shared<ForestRegressor>(ForestSettings(), options.random.seed)},
                       control);
}

Predictor fitSvrOnLevels(const Past& past, const AnnualOptions& options, const Control& control) {
    return fitOnLevels(past, {std::make_shared<SvrRegressor>(SvrSettings(), options.random.seed)}, control);
}

Predictor fitDbnOnGrowth(const Past& past, const AnnualOptions& options, const Control& control) {
    const Series& targets = past.target.growth();
    const Eigen::MatrixXd inputs = inputsOf(past, std::ssize(targets), [](const Course& driver, Index) {
        return standardised(driver.growth(), driver);
    });
    // The more drivers there are to a year, the more of any fit is chance, and the more it is shrunk.
    const double noise = std::sqrt(static_cast<double>(inputs.cols()) / static_cast<double>(inputs.rows()));
    const Mapping mapping = fitMean(networksOf(options, noise), inputs, targets, control);
    // Shrinking leaves the mean a little off, and years of growth would add that up.
    const double usualOutput = mean(mapping(inputs));
    return [past, mapping, usualOutput](const Future& future) {
        const std::vector<Series> later = past.valuesIn(future);
        Series growth = mapping(inputsOf(past, future.years, [&](const Course& driver, Index at) {
            return standardised(driver.growthAlong(later[at]), driver);
        }));
        double usual = mean(past.target.growth());
        for (double& value : growth) {
            usual *= kMeanGrowthDamping;
            value += usual - usualOutput;
        }
        return past.target.grownBy(growth);
    };
}

} // namespace wb::annual
