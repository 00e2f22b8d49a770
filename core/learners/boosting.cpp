#include "core/learners/boosting.h"

#include "core/base/archive.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <xgboost/c_api.h>

#include <stdexcept>

namespace wb {
namespace {

using XgboostHandle = std::unique_ptr<void, int (*)(void*)>;

void checkXgboost(int status) {
    if (status != 0) {
        throw std::runtime_error(XGBGetLastError());
    }
}

XgboostHandle xgboostMatrix(const Eigen::MatrixXd& inputs) {
    const Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor> rows = inputs.cast<float>();
    DMatrixHandle matrix = nullptr;
    checkXgboost(
        XGDMatrixCreateFromMat_omp(rows.data(), rows.rows(), rows.cols(), std::nanf(""), &matrix, 1));
    return {matrix, XGDMatrixFree};
}

/// On one thread, so that the number of threads changes no digit.
XgboostHandle xgboostBooster(DMatrixHandle matrix, const BoostingSettings& settings, std::uint64_t seed) {
    BoosterHandle handle = nullptr;
    checkXgboost(XGBoosterCreate(&matrix, 1, &handle));
    XgboostHandle booster(handle, XGBoosterFree);
    const std::initializer_list<std::pair<const char*, QByteArray>> parameters{
        {"tree_method", "hist"},
        {"max_bin", "48"},
        {"nthread", "1"},
        {"verbosity", "0"},
        {"base_score", "0"},
        {"subsample", "0.7"},
        {"colsample_bytree", "0.4"},
        {"min_child_weight", QByteArray::number(settings.leastLeafRows)},
        {"lambda", "10"},
        {"eta", QByteArray::number(settings.learningRate)},
        {"max_depth", QByteArray::number(settings.maxDepth)},
        // No seed_per_iteration: XGBoosterBoostOneIter calls each round zero, so all would draw the same
        // rows.
        {"seed", QByteArray::number(qulonglong{seed})}};
    for (const auto& [name, value] : parameters) {
        checkXgboost(XGBoosterSetParam(handle, name, value.constData()));
    }
    return booster;
}

std::vector<Tree> treesOf(BoosterHandle booster) {
    bst_ulong size = 0;
    const char* text = nullptr;
    checkXgboost(XGBoosterSaveModelToBuffer(booster, R"({"format": "json"})", &size, &text));
    const QJsonDocument model =
        QJsonDocument::fromJson(QByteArray::fromRawData(text, static_cast<qsizetype>(size)));
    const QJsonArray stored = model["learner"]["gradient_booster"]["model"]["trees"].toArray();
    std::vector<Tree> trees;
    for (const QJsonValue nodes : stored) {
        const QJsonArray lefts = nodes["left_children"].toArray();
        const QJsonArray columns = nodes["split_indices"].toArray();
        const QJsonArray values = nodes["split_conditions"].toArray();
        Tree& tree = trees.emplace_back();
        for (qsizetype node = 0; node < lefts.size(); ++node) {
            // XGBoost goes left below its threshold, and a Tree up to and including it. Its right child is
            // next.
            const auto value = static_cast<float>(values[node].toDouble());
            const int left = lefts[node].toInt();
            tree.nodes.push_back(
                left < 0 ? Tree::Node{value}
                         : Tree::Node{std::nextafter(value, -HUGE_VALF), columns[node].toInt(), left});
        }
    }
    return trees;
}

} // namespace

void BoostedTrees::fit(const Dataset& data, const Control& control) {
    const Eigen::ArrayXd rowWeights = weightsOf(data).array() / weightsOf(data).mean();
    offset_ = (data.targets.array() * rowWeights).mean();
    unit_ = std::max((data.targets.array() - offset_).abs().mean(), 1e-300);
    const Eigen::ArrayXf targets = ((data.targets.array() - offset_) / unit_).cast<float>();
    const XgboostHandle matrix = xgboostMatrix(data.inputs);
    const XgboostHandle booster = xgboostBooster(matrix.get(), settings_, seed_);
    for (int round = 0; round < settings_.rounds; ++round) {
        control.advance(static_cast<double>(round) / settings_.rounds);
        bst_ulong size = 0;
        const float* predicted = nullptr;
        checkXgboost(XGBoosterPredict(booster.get(), matrix.get(), 1, 0, 1, &size, &predicted));
        const Eigen::ArrayXf errors = Eigen::Map<const Eigen::ArrayXf>(predicted, targets.size()) - targets;
        // Absolute error as reweighted squared error, which keeps the curvature that XGBoost's steps need.
        Eigen::ArrayXf curvature = rowWeights.cast<float>();
        if (settings_.absoluteError) {
            curvature /= errors.abs().max(0.4F);
        }
        Eigen::ArrayXf slope = errors * curvature;
        checkXgboost(
            XGBoosterBoostOneIter(booster.get(), matrix.get(), slope.data(), curvature.data(), size));
    }
    trees_ = treesOf(booster.get());
    // XGBoost writes NaN and Infinity into its JSON, which then does not parse.
    if (std::ssize(trees_) != settings_.rounds) {
        throw std::runtime_error("XGBoost's trees cannot be read");
    }
}

Eigen::VectorXd BoostedTrees::predict(const Eigen::MatrixXd& inputs) const {
    const Eigen::MatrixXf rounded = inputs.cast<float>();
    Eigen::VectorXd sums = Eigen::VectorXd::Zero(inputs.rows());
    for (const Tree& tree : trees_) {
        requireStored(tree.leastWidth <= inputs.cols());
        for (Index row = 0; row < inputs.rows(); ++row) {
            sums[row] += tree.predict([&](Index column) { return rounded(row, column); });
        }
    }
    return (offset_ + unit_ * sums.array()).matrix();
}

} // namespace wb
