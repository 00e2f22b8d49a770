#include "core/learners/svr.h"

#include "core/base/random.h"

#include <libsvm/svm.h>

#include <algorithm>
#include <memory>
#include <mutex>

namespace wb {
namespace {

/// Systematic resampling: each row comes up as often as its weight asks, to within one. Equal weights give
/// each row once.
std::vector<Index> resampledRows(const Eigen::VectorXd& weights, Index count, std::uint64_t seed) {
    const double stride = weights.sum() / static_cast<double>(count);
    const double phase = Random(seed).uniform(0.01, 0.99);
    std::vector<Index> rows;
    double reached = 0;
    for (Index row = 0; row < weights.size(); ++row) {
        reached += weights[row];
        while ((static_cast<double>(rows.size()) + phase) * stride < reached) {
            rows.push_back(row);
        }
    }
    return rows;
}

} // namespace

void SvrRegressor::fit(const Dataset& data, const Control& control) {
    static std::once_flag silenced;
    std::call_once(silenced, svm_set_print_string_function, [](const char*) {});

    inputScaling_ = Scaling::standard(data.inputs, data.weights);
    targetScaling_ = Scaling::standard(data.targets, data.weights);
    const std::vector<Index> rows =
        resampledRows(weightsOf(data), std::min(data.targets.size(), settings_.maxRows), seed_);
    const Eigen::MatrixXd inputs = inputScaling_.apply(data.inputs(rows, Eigen::all));
    Eigen::VectorXd targets = targetScaling_.apply(data.targets(rows));

    std::vector<svm_node> cells;
    cells.reserve(inputs.size() + inputs.rows());
    std::vector<svm_node*> starts;
    for (Index row = 0; row < inputs.rows(); ++row) {
        starts.push_back(cells.data() + cells.size());
        for (int column = 0; column < inputs.cols(); ++column) {
            cells.push_back({column + 1, inputs(row, column)});
        }
        cells.push_back({-1, 0});
    }
    gamma_ = settings_.gamma > 0 ? settings_.gamma : 1.0 / std::max<Index>(1, inputs.cols());
    const svm_problem problem{static_cast<int>(rows.size()), targets.data(), starts.data()};
    const svm_parameter parameters{.svm_type = EPSILON_SVR,
                                   .kernel_type = RBF,
                                   .gamma = gamma_,
                                   .cache_size = 64,
                                   .eps = 1e-3,
                                   .C = settings_.cost,
                                   .p = settings_.epsilon,
                                   .shrinking = 1};
    // The model points into `cells`, so it goes first. Training shares nothing between threads: libsvm calls
    // rand() only for probabilities and cross-validation.
    const auto destroy = [](svm_model* model) { svm_free_and_destroy_model(&model); };
    const std::unique_ptr<svm_model, decltype(destroy)> model(svm_train(&problem, &parameters), destroy);
    control.advance(1);

    supportVectors_.resize(model->l, inputs.cols());
    for (int vector = 0; vector < model->l; ++vector) {
        supportVectors_.row(vector) = inputs.row(model->sv_indices[vector] - 1);
    }
    coefficients_ = Eigen::Map<const Eigen::VectorXd>(model->sv_coef[0], model->l);
    intercept_ = -model->rho[0];
}

bool SvrRegressor::isSound() const {
    return targetScaling_.width() == 1 && gamma_ > 0 && supportVectors_.rows() == coefficients_.size() &&
           (coefficients_.size() == 0 || supportVectors_.cols() == inputScaling_.width());
}

Eigen::VectorXd SvrRegressor::predict(const Eigen::MatrixXd& inputs) const {
    const Eigen::MatrixXd scaled = inputScaling_.apply(inputs);
    Eigen::VectorXd predictions = Eigen::VectorXd::Constant(inputs.rows(), intercept_);
    // A constant target has no support vectors, and a saved matrix without rows has no columns either.
    for (Index row = 0; coefficients_.size() > 0 && row < inputs.rows(); ++row) {
        const Eigen::ArrayXd distances =
            (supportVectors_.rowwise() - scaled.row(row)).rowwise().squaredNorm();
        predictions[row] += coefficients_.dot((-gamma_ * distances).exp().matrix());
    }
    return targetScaling_.undo(predictions);
}

} // namespace wb
