#include "core/neural/adam.h"

#include "core/neural/vectorised.h"

#include <algorithm>
#include <array>

namespace wb::neural {
namespace {

constexpr double kMeanDecay = 0.9;
constexpr double kSquareDecay = 0.999;
constexpr float kEpsilon = 1e-8F;
constexpr Index kBlock = 1024; ///< Gradients summed at a time, so that the sum stays in the nearest cache.

/// What one step does to every weight; each factor includes its correction for the start from zero.
struct StepFactors {
    float shrink;
    float rate;
    float squareCorrection;
    float averagingRate;
};

WB_VECTORISED void updateBlock(StepFactors factors, std::span<const float* const> gradients, Index count,
                               float* weights, float* averages, float* means, float* squares) {
    std::array<float, kBlock> sums{};
    for (const float* gradient : gradients) {
#pragma omp simd
        for (Index at = 0; at < count; ++at) {
            sums[at] += gradient[at];
        }
    }
#pragma omp simd
    for (Index at = 0; at < count; ++at) {
        means[at] += float{1 - kMeanDecay} * (sums[at] - means[at]);
        squares[at] += float{1 - kSquareDecay} * (sums[at] * sums[at] - squares[at]);
        const float spread = std::sqrt(squares[at] * factors.squareCorrection) + kEpsilon;
        weights[at] = weights[at] * factors.shrink - factors.rate * means[at] / spread;
        averages[at] = (1 - factors.averagingRate) * averages[at] + factors.averagingRate * weights[at];
    }
}

} // namespace

Adam::Adam(Arrays weights, Arrays averages, double weightDecay, double averagingSteps)
    : weights_(std::move(weights)), averages_(std::move(averages)), weightDecay_(weightDecay),
      averageDecay_(1 - 1 / std::max(averagingSteps, 1.0)) {
    for (const std::span<float> array : weights_) {
        means_.resize(means_.size() + array.size());
    }
    squares_ = means_;
}

void Adam::step(const std::vector<Arrays>& gradients, double learningRate, Team& team) {
    ++steps_;
    const auto correction = [this](double decay) { return 1 / (1 - std::pow(decay, steps_)); };
    const StepFactors factors{static_cast<float>(1 - learningRate * weightDecay_),
                              static_cast<float>(learningRate * correction(kMeanDecay)),
                              static_cast<float>(correction(kSquareDecay)),
                              static_cast<float>((1 - averageDecay_) * correction(averageDecay_))};
    team.run([&](Index member) {
        const Rows own = team.share(std::ssize(means_), member);
        std::vector<const float*> sources(gradients.size());
        Index offset = 0;
        for (std::size_t array = 0; array < weights_.size(); ++array) {
            const Index end = std::min(own.end - offset, std::ssize(weights_[array]));
            for (Index at = std::max<Index>(own.begin - offset, 0); at < end; at += kBlock) {
                std::ranges::transform(gradients, sources.begin(),
                                       [&](const Arrays& gradient) { return &gradient[array][at]; });
                updateBlock(factors, sources, std::min(kBlock, end - at), &weights_[array][at],
                            &averages_[array][at], &means_[offset + at], &squares_[offset + at]);
            }
            offset += std::ssize(weights_[array]);
        }
    });
}

} // namespace wb::neural
