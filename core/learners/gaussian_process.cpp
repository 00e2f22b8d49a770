#include "core/learners/gaussian_process.h"

#include "core/learners/gaussian_process_sizes.h"

#include <Eigen/Cholesky>
#include <Eigen/QR>

namespace wb {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr std::array kKnots{-1.8, -0.9, 0.0, 0.9, 1.8};
constexpr Index kBends = std::ssize(kKnots);
constexpr Index kMostInteractingInputs = 12;
constexpr Index kSizeDraws = 48;
constexpr Index kFeatureBlockRows = 2048;

Index productCount(Index inputs) {
    return inputs <= kMostInteractingInputs ? inputs * (inputs + 1) / 2 : inputs;
}

Index waveCount(Index inputs) {
    return std::min<Index>(8 * inputs, 40);
}

/// In the order of `featuresOf`, without the constant.
std::vector<FeatureGroup> featureGroups(Index inputs) {
    std::vector<FeatureGroup> groups;
    const auto add = [&groups](Index count, double share) {
        groups.push_back({groups.empty() ? 0 : groups.back().first + groups.back().count, count, share});
    };
    for (Index input = 0; input < inputs; ++input) {
        add(1, 1);
        add(kBends, 1.2);
    }
    add(productCount(inputs), 0.1);
    add(waveCount(inputs), 0.05);
    return groups;
}

MatrixXd normalMatrix(Index rows, Index columns, Random& random) {
    return MatrixXd::NullaryExpr(rows, columns, [&random] { return random.normal(); });
}

/// Drawing normal numbers afresh would take longer than all else in a small fit.
MatrixXd pooledNormals(Index rows, Index columns, Random& random) {
    static const VectorXd pool = [] {
        Random source(0);
        const VectorXd half = normalMatrix(2048, 1, source);
        return VectorXd((VectorXd(4096) << half, -half).finished().normalized() * 64);
    }();
    return MatrixXd::NullaryExpr(rows, columns, [&random] { return pool(random.below(4096)); });
}

/// Draws of the weights given the sizes, by Matheron's rule, after a first column that is their mean.
MatrixXd posteriorWeights(const SizeProblem& problem, const SizeDraw& draw, Index count, Random& random) {
    MatrixXd weights = draw.sizes.asDiagonal() * pooledNormals(draw.sizes.size(), count + 1, random);
    MatrixXd misses = draw.noise * pooledNormals(problem.targets.size(), count + 1, random);
    weights.col(0).setZero();
    misses.col(0).setZero();
    misses = (misses - problem.features * weights).colwise() + problem.targets;
    draw.root.triangularView<Eigen::Lower>().solveInPlace(misses);
    draw.root.triangularView<Eigen::Lower>().transpose().solveInPlace(misses);
    return weights + draw.sizes.cwiseAbs2().asDiagonal() * (problem.features.transpose() * misses);
}

} // namespace

MatrixXd GaussianProcess::featuresOf(const MatrixXd& inputs) const {
    const Eigen::ArrayXXd scaled = scaling_.apply(inputs);
    const Index width = inputs.cols();
    MatrixXd features(inputs.rows(), 1 + width * (1 + kBends) + productCount(width) + waveCount(width));
    Index next = 0;
    features.col(next++).setOnes();
    for (const auto& input : scaled.colwise()) {
        features.col(next++) = input;
        for (const double knot : kKnots) {
            // A rounded corner less its mean slope. Beyond the data it goes on straight, where a polynomial
            // would run away.
            features.col(next++) = ((input - knot).square() + 0.5).sqrt() + std::tanh(0.75 * knot) * input;
        }
    }
    for (Index first = 0; first < width; ++first) {
        for (Index second = width <= kMostInteractingInputs ? 0 : first; second <= first; ++second) {
            features.col(next++) = scaled.col(first) * scaled.col(second);
        }
    }
    // Random Fourier features of a Gaussian kernel.
    features.rightCols(waves_.cols()) =
        ((scaled.matrix() * waves_.topRows(width)).rowwise() + waves_.row(width)).array().cos();
    return features;
}

VectorXd GaussianProcess::timesFeatures(const MatrixXd& inputs, const VectorXd& weights) const {
    VectorXd result(inputs.rows());
    for (Index first = 0; first < inputs.rows(); first += kFeatureBlockRows) {
        const Index rows = std::min(kFeatureBlockRows, inputs.rows() - first);
        result.segment(first, rows) = featuresOf(inputs.middleRows(first, rows)) * weights;
    }
    return result;
}

/// R of the QR factorisation of the features beside the targets, which holds all that the rows say.
MatrixXd GaussianProcess::triangleOf(const Dataset& data, const Control& control) const {
    MatrixXd triangle;
    for (Index first = 0; first < data.inputs.rows(); first += kFeatureBlockRows) {
        control.throwIfCancelled();
        const Index rows = std::min(kFeatureBlockRows, data.inputs.rows() - first);
        const MatrixXd features = featuresOf(data.inputs.middleRows(first, rows));
        MatrixXd stacked(triangle.rows() + rows, features.cols() + 1);
        if (first > 0) {
            stacked.topRows(triangle.rows()) = triangle;
        }
        stacked.bottomRows(rows) << features, data.targets.segment(first, rows);
        const Eigen::HouseholderQR<Eigen::Ref<MatrixXd>> factor(stacked);
        triangle = factor.matrixQR()
                       .topRows(std::min(stacked.rows(), stacked.cols()))
                       .triangularView<Eigen::Upper>();
    }
    return triangle;
}

void GaussianProcess::fit(const Dataset& data, const Control& control) {
    const Index width = data.inputs.cols();
    Random random(seed_);
    inputs_ = data.inputs;
    scaling_ = settings_.scaling.unit.size() == width ? settings_.scaling : Scaling::standard(data.inputs);
    waves_ = normalMatrix(width + 1, waveCount(width), random) / std::sqrt(1.5 * static_cast<double>(width));
    for (double& phase : waves_.row(width)) {
        phase = random.uniform(0, 2 * std::numbers::pi);
    }

    // The triangle's first row belongs to the constant, which has no prior: dropping it centres the rest.
    const MatrixXd triangle = triangleOf(data, control);
    const Index features = triangle.cols() - 2;
    const Index rows = triangle.rows() - 1;
    const double spread = triangle.col(features + 1).tail(rows).norm() / std::abs(triangle(0, 0));
    const double least = 1e-6 * std::max(data.targets.cwiseAbs().maxCoeff(), 1e-100);
    const SizeProblem problem{triangle.block(1, 1, rows, features),
                              triangle.col(features + 1).tail(rows),
                              data.inputs.rows() - 1 - rows,
                              featureGroups(width),
                              settings_.typicalEffect > 0 ? settings_.typicalEffect
                                                          : std::max(spread / 4, least),
                              settings_.typicalNoise};
    const std::vector<SizeDraw> draws = drawSizes(problem, kSizeDraws, random, control);

    const Index each = kDraws / std::ssize(draws);
    const double share = 1 / static_cast<double>(draws.size());
    weights_.setZero(features + 1);
    weightDeviations_.resize(features + 1, kDraws);
    VectorXd logSizes = VectorXd::Zero(features);
    double logNoise = 0;
    for (Index at = 0; at < std::ssize(draws); ++at) {
        control.throwIfCancelled();
        MatrixXd drawn(features + 1, each + 1);
        drawn.bottomRows(features) = posteriorWeights(problem, draws[at], each, random);
        drawn.row(0) = (triangle(0, features + 1) -
                        (triangle.row(0).segment(1, features) * drawn.bottomRows(features)).array()) /
                       triangle(0, 0);
        drawn.row(0).tail(each) += draws[at].noise / triangle(0, 0) * pooledNormals(1, each, random);
        weights_ += share * drawn.col(0);
        weightDeviations_.middleCols(at * each, each) = drawn.rightCols(each);
        logSizes.array() += share * draws[at].sizes.array().log();
        logNoise += share * std::log(draws[at].noise);
    }
    weightDeviations_.colwise() -= weights_;
    noise_ = std::exp(logNoise);
    precision_ = triangle.leftCols(features + 1).transpose() * triangle.leftCols(features + 1);
    precision_.diagonal().tail(features).array() +=
        (2 * (logNoise - logSizes.array())).exp() + 1e-12 * precision_.trace();
}

VectorXd GaussianProcess::predict(const MatrixXd& inputs) const {
    return timesFeatures(inputs, weights_);
}

MatrixXd GaussianProcess::deviations(const MatrixXd& inputs) const {
    return featuresOf(inputs) * weightDeviations_;
}

Eigen::RowVectorXd GaussianProcess::deviationsOfSum(const MatrixXd& inputs, const VectorXd& weights) const {
    Eigen::RowVectorXd sum = Eigen::RowVectorXd::Zero(weights_.size());
    for (Index first = 0; first < inputs.rows(); first += kFeatureBlockRows) {
        const Index rows = std::min(kFeatureBlockRows, inputs.rows() - first);
        sum += weights.segment(first, rows).transpose() * featuresOf(inputs.middleRows(first, rows));
    }
    return sum * weightDeviations_;
}

VectorXd GaussianProcess::influenceOn(const Eigen::RowVectorXd& point) const {
    return timesFeatures(inputs_, precision_.llt().solve(featuresOf(point).transpose()));
}

} // namespace wb
