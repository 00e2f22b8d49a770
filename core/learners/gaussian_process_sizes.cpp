#include "core/learners/gaussian_process_sizes.h"

#include <Eigen/Cholesky>

namespace wb {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

// Sizes are sampled as natural logarithms of their ratio to the typical effect. The prior has a size that all
// groups have in common, which is either typical or negligible, and each group's departure from it.
constexpr double kCommonSpread = 0.8;
constexpr double kGroupSpread = 0.8;
constexpr double kNegligibleSize = -3;
constexpr double kChanceOfNoEffect = 0.75;
constexpr double kLargestSize = 5;
constexpr double kLeastNoise = -8.5;
constexpr double kNoiseSpread = 0.12;
constexpr double kTrustInTypicalNoise = 0.92;

/// Bell-shaped, with tails that let strong evidence take a size far from the expected one.
double logisticLogDensity(double distance, double spread) {
    const double scaled = std::abs(distance) / (0.55 * spread);
    return -scaled - 2 * std::log1p(std::exp(-scaled)) - std::log(0.55 * spread);
}

class SizeSampler {
public:
    SizeSampler(const SizeProblem& problem, Random& random)
        : problem_(problem), random_(random), groups_(std::ssize(problem.groups)), state_(groups_ + 2) {
        const Index rows = problem.targets.size();
        for (Index group = 0; group < groups_; ++group) {
            const auto [first, count, share] = problem.groups[group];
            const auto features = problem.features.middleCols(first, count);
            kernels_.emplace_back(features * features.transpose());
            state_(group) = std::log(share);
        }
        // With rows to spare, the last one holds the least-squares residual.
        const double noise = problem.emptyRows > 0
                                 ? std::abs(problem.targets(rows - 1)) / std::sqrt(problem.emptyRows + 1.0)
                                 : problem.typicalEffect / 2;
        state_(noiseAt()) = std::clamp(std::log(noise / problem.typicalEffect), -6.0, kLargestSize);
        state_(commonAt()) = 0;
        signal_ = signalOf(state_);
        likelihood_ = logLikelihood(signal_, state_, root_);
    }

    void sweep() {
        for (Index group = 0; group < groups_; ++group) {
            const VectorXd next = moved(group, stride());
            proposed_ = signal_ + (varianceOf(next, group) - varianceOf(state_, group)) * kernels_[group];
            consider(next);
        }
        VectorXd together = state_.array() + stride();
        together(noiseAt()) = state_(noiseAt());
        proposed_ = signalOf(together);
        consider(together);
        signal_ = signalOf(state_); // Sheds the rounding of the updates above.
        const double rows = static_cast<double>(problem_.targets.size() + problem_.emptyRows) + 1;
        for (const double step : {2 * random_.normal() / std::sqrt(rows), stride()}) {
            proposed_ = signal_;
            consider(moved(noiseAt(), step));
        }
        if (const VectorXd next = moved(commonAt(), 0.6 * random_.normal());
            accepts(logPrior(next) - logPrior(state_))) {
            state_ = next;
        }
    }

    SizeDraw current() const {
        SizeDraw draw{VectorXd(problem_.features.cols()), std::sqrt(varianceOf(state_, noiseAt())), root_};
        for (Index group = 0; group < groups_; ++group) {
            draw.sizes.segment(problem_.groups[group].first, problem_.groups[group].count)
                .setConstant(std::sqrt(varianceOf(state_, group)));
        }
        return draw;
    }

private:
    Index noiseAt() const { return groups_; }
    Index commonAt() const { return groups_ + 1; }
    double stride() { return 1.8 * random_.normal(); }
    bool accepts(double logRatio) { return std::log(1 - random_.uniform()) < logRatio; }

    VectorXd moved(Index position, double step) const {
        return state_ + step * VectorXd::Unit(state_.size(), position);
    }

    double varianceOf(const VectorXd& state, Index position) const {
        return std::pow(problem_.typicalEffect * std::exp(state(position)), 2);
    }

    MatrixXd signalOf(const VectorXd& state) const {
        MatrixXd signal = MatrixXd::Zero(problem_.targets.size(), problem_.targets.size());
        for (Index group = 0; group < groups_; ++group) {
            signal += varianceOf(state, group) * kernels_[group];
        }
        return signal;
    }

    double logPrior(const VectorXd& state) const {
        const double noise = state(noiseAt());
        if (state.maxCoeff() > kLargestSize || noise < kLeastNoise) {
            return -std::numeric_limits<double>::infinity();
        }
        double sum = std::log(
            std::lerp(std::exp(logisticLogDensity(state(commonAt()), kCommonSpread)),
                      std::exp(logisticLogDensity(state(commonAt()) - kNegligibleSize, kCommonSpread)),
                      kChanceOfNoEffect));
        for (Index group = 0; group < groups_; ++group) {
            const double expected = state(commonAt()) + std::log(problem_.groups[group].typicalShare);
            sum += logisticLogDensity(state(group) - expected, kGroupSpread);
        }
        const double vague = logisticLogDensity(noise, 2);
        if (problem_.typicalNoise == 0) {
            return sum + vague;
        }
        const double similar = logisticLogDensity(
            noise - std::log(problem_.typicalNoise / problem_.typicalEffect), kNoiseSpread);
        return sum + std::log(std::lerp(std::exp(vague), std::exp(similar), kTrustInTypicalNoise));
    }

    double logLikelihood(const MatrixXd& signal, const VectorXd& state, MatrixXd& root) const {
        const double noise = varianceOf(state, noiseAt());
        root = signal;
        // The second term keeps the factorisation possible where the noise is lost in rounding.
        root.diagonal().array() += noise + 1e-14 * signal.trace();
        const Eigen::LLT<Eigen::Ref<MatrixXd>> factor(root);
        if (factor.info() != Eigen::Success) {
            return -std::numeric_limits<double>::infinity();
        }
        return -factor.matrixL().solve(problem_.targets).squaredNorm() / 2 -
               root.diagonal().array().log().sum() -
               static_cast<double>(problem_.emptyRows) * std::log(noise) / 2;
    }

    void consider(const VectorXd& next) {
        const double likelihood = logLikelihood(proposed_, next, proposedRoot_);
        if (accepts(likelihood - likelihood_ + logPrior(next) - logPrior(state_))) {
            state_ = next;
            likelihood_ = likelihood;
            signal_.swap(proposed_);
            root_.swap(proposedRoot_);
        }
    }

    const SizeProblem& problem_;
    Random& random_;
    Index groups_;
    std::vector<MatrixXd> kernels_;
    VectorXd state_; ///< Each group's size, the noise, and the size that the groups have in common.
    MatrixXd signal_;
    MatrixXd root_;
    MatrixXd proposed_;
    MatrixXd proposedRoot_;
    double likelihood_ = 0;
};

} // namespace

std::vector<SizeDraw> drawSizes(const SizeProblem& problem, Index count, Random& random,
                                const Control& control) {
    // Few rows leave the sizes open and make a sweep cheap; many rows settle them, and make it dear.
    const Index rows = problem.targets.size();
    const Index sweepsPerDraw = rows <= 25 ? 4 : rows <= 50 ? 2 : 1;
    const Index distinct = rows <= 50 ? count : count / 4;
    SizeSampler sampler(problem, random);
    std::vector<SizeDraw> draws;
    for (Index sweep = -12 * sweepsPerDraw; std::ssize(draws) < distinct; ++sweep) {
        control.throwIfCancelled();
        sampler.sweep();
        if (sweep >= 0 && sweep % sweepsPerDraw == 0) {
            draws.push_back(sampler.current());
        }
    }
    return draws;
}

} // namespace wb
