#include "core/savings/plant_model.h"

#include "core/learners/ridge.h"
#include "core/learners/small_network.h"
#include "core/learners/svr.h"
#include "core/learners/tree.h"

namespace wb::savings {
namespace {

std::shared_ptr<Regressor> newLearner(const MethodOptions& options, int seed) {
    switch (options.learner) {
    case Learner::Linear:
        return std::make_shared<RidgeRegressor>(0.0);
    case Learner::Ridge:
        return std::make_shared<RidgeRegressor>(1.0);
    case Learner::Tree:
        return std::make_shared<TreeRegressor>(TreeSettings{.maxDepth = 6}, seed);
    case Learner::Svr:
        return std::make_shared<SvrRegressor>(
            SvrSettings{.cost = 10, .epsilon = 0.05, .gamma = 0.03, .maxRows = 600}, seed);
    case Learner::Network:
        break;
    }
    return std::make_shared<SmallNetwork>(
        SmallNetworkSettings{options.units, options.steps, options.rate, options.momentum}, seed);
}

/// Each round's network starts from the baseline's, so that a short descent moves it without losing its
/// shape.
WeakLearner roundLearner(const MethodOptions& options, int seed, const Regressor& baseline) {
    if (const auto* network = dynamic_cast<const SmallNetwork*>(&baseline)) {
        return [start = network->continued(options.roundSteps)] {
            return std::make_shared<SmallNetwork>(start);
        };
    }
    return [options, seed] { return newLearner(options, seed); };
}

Dataset pooled(const Both<Dataset>& data) {
    const Index rows = data.baseline.targets.size() + data.commissioning.targets.size();
    Dataset both{Eigen::MatrixXd(rows, data.baseline.inputs.cols()), Eigen::VectorXd(rows)};
    both.inputs << data.baseline.inputs, data.commissioning.inputs;
    both.targets << data.baseline.targets, data.commissioning.targets;
    return both;
}

} // namespace

PlantModel::PlantModel(Both<Dataset> data, std::shared_ptr<const Posterior> posterior,
                       const MethodOptions& options, int seed, const Control& control)
    : data_(std::move(data)), posterior_(std::move(posterior)), options_(options), seed_(seed) {
    fitScheme(control);
}

void PlantModel::fitScheme(const Control& control) {
    if (options_.method == Method::Ratio) {
        return;
    }
    const auto fitted = [](std::shared_ptr<Regressor> model, const Dataset& data, const Control& part) {
        model->fit(data, part);
        return model;
    };
    if (!scheme_.baseline) {
        scheme_.baseline = fitted(newLearner(options_, seed_), data_.baseline, control.part(0, 0.3));
    }
    if (options_.method == Method::BaselineOnly) {
        scheme_.commissioning = scheme_.baseline;
        return;
    }
    scheme_.commissioning =
        fitted(options_.method == Method::TrAdaBoost
                   ? std::make_shared<TrAdaBoost>(roundLearner(options_, seed_, *scheme_.baseline),
                                                  data_.baseline.targets.size(), options_.rounds)
                   : newLearner(options_, seed_),
               options_.method == Method::CommissioningOnly ? data_.commissioning : pooled(data_),
               control.part(0.3, 1));
}

Eigen::VectorXd PlantModel::energy(Period period, const Eigen::MatrixXd& points) const {
    return options_.method == Method::Ratio ? posterior_->energy(period, points)
                                            : scheme_[period]->predict(points);
}

WeightHistory PlantModel::weightHistory() const {
    return options_.method == Method::TrAdaBoost
               ? static_cast<const TrAdaBoost&>(*scheme_.commissioning).history()
               : WeightHistory();
}

PlantModel PlantModel::withRows(const std::vector<Index>& rows, const Control& control) const {
    PlantModel model = *this;
    model.data_.commissioning = {data_.commissioning.inputs(rows, Eigen::all),
                                 data_.commissioning.targets(rows)};
    model.posterior_ = posterior_->with(model.data_.commissioning, control);
    model.fitScheme(control);
    return model;
}

PlantModel PlantModel::withMethod(Method method, const Control& control) const {
    PlantModel model = *this;
    model.options_.method = method;
    model.fitScheme(control);
    return model;
}

} // namespace wb::savings
