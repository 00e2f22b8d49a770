#include "core/neural/loss.h"

#include <algorithm>

namespace wb::neural {
namespace {

/// Calls `visit` with the position and the task of each known target.
void forKnownTargets(std::span<const float> targets, const SampleShape& shape, const auto& visit) {
    for (Index at = 0; at < std::ssize(targets); ++at) {
        if (!isMissing(targets[at])) {
            visit(at, at / shape.leads % shape.tasks);
        }
    }
}

} // namespace

LossTally::LossTally(Loss loss, const SampleShape& shape)
    : loss_(loss), shape_(shape), sums_(shape.tasks), counts_(shape.tasks) {}

void LossTally::add(std::span<const float> outputs, std::span<const float> targets) {
    forKnownTargets(targets, shape_, [&](Index at, Index task) {
        const float error = outputs[at] - targets[at];
        sums_[task] += loss_ == Loss::Squared ? error * error : std::abs(error);
        ++counts_[task];
    });
}

void LossTally::add(const LossTally& other) {
    std::ranges::transform(sums_, other.sums_, sums_.begin(), std::plus());
    std::ranges::transform(counts_, other.counts_, counts_.begin(), std::plus());
}

bool LossTally::isEmpty() const {
    return std::ranges::max(counts_) == 0;
}

std::vector<double> LossTally::means() const {
    std::vector<double> result(sums_.size());
    std::ranges::transform(sums_, counts_, result.begin(), [](double sum, Index count) {
        return count > 0 ? sum / static_cast<double>(count) : kMissing;
    });
    return result;
}

double LossTally::total(const std::vector<double>& taskWeights) const {
    double sum = 0;
    for (Index task = 0; task < shape_.tasks; ++task) {
        sum += taskWeights[task] * sums_[task] / static_cast<double>(std::max<Index>(counts_[task], 1));
    }
    return sum;
}

LossGradient::LossGradient(Loss loss, const SampleShape& shape, const std::vector<double>& taskWeights,
                           std::span<const float> targets)
    : loss_(loss), shape_(shape), scales_(shape.tasks) {
    std::vector<double> counts(shape.tasks);
    forKnownTargets(targets, shape, [&](Index, Index task) { ++counts[task]; });
    std::ranges::transform(taskWeights, counts, scales_.begin(), std::divides());
}

void LossGradient::write(std::span<const float> outputs, std::span<const float> targets,
                         float* gradient) const {
    std::fill_n(gradient, outputs.size(), 0.0F);
    forKnownTargets(targets, shape_, [&](Index at, Index task) {
        const double error = outputs[at] - targets[at];
        const double sign = error == 0 ? 0 : std::copysign(1.0, error);
        gradient[at] = static_cast<float>(scales_[task] * (loss_ == Loss::Squared ? 2 * error : sign));
    });
}

} // namespace wb::neural
