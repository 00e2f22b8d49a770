#include "core/neural/trainer.h"

#include "core/neural/adam.h"
#include "core/neural/loss.h"
#include "core/neural/model.h"

#include <torch/csrc/autograd/autograd.h>

#include <chrono>

namespace wb::neural {
namespace {

/// Below about 200 rows a worker spends more time on its own copy of the gradient than it saves.
Index workerCount(const TrainingSettings& settings, const Samples& training) {
    if (settings.device == Device::Cuda) {
        return 1;
    }
    const Index batch = std::min<Index>(settings.batchSize, training.count);
    const Index useful = std::min(batch, batch * training.shape.steps / 192);
    return std::max<Index>(std::min<Index>(settings.threads, useful), 1);
}

at::Device deviceOf(const TrainingSettings& settings) {
    return settings.device == Device::Cuda ? at::kCUDA : at::kCPU;
}

class Trainer {
public:
    Trainer(const NetworkSettings& network, const TrainingSettings& settings, const Samples& training,
            const TrainingMonitor& monitor)
        : settings_(settings), training_(training), monitor_(monitor), team_(workerCount(settings, training)),
          random_(settings.seed), order_(training.count),
          batches_((training.count + settings.batchSize - 1) / settings.batchSize),
          model_(network, training.shape,
                 settings.start.empty() ? Parameters(nextSeed(), deviceOf(settings))
                                        : Parameters(settings.start, deviceOf(settings))),
          averaged_(network, training.shape, Parameters(model_.parameters().state(), deviceOf(settings))),
          adam_(arraysOf(model_.parameters().tensors()), arraysOf(averaged_.parameters().tensors()),
                settings.weightDecay, settings.averagingEpochs * static_cast<double>(batches_)) {
        std::iota(order_.begin(), order_.end(), 0);
    }

    TrainedNetwork run(const Samples& validation) {
        TrainedNetwork result{averaged_.parameters().state(), {}};
        std::optional<TrainingEnd> end;
        for (int epoch = 1; epoch <= settings_.epochs && !end; ++epoch) {
            end = runEpoch(epoch, validation, result);
        }
        result.summary.end = end.value_or(TrainingEnd::AllEpochs);
        return result;
    }

private:
    /// What one worker makes of its share of a batch.
    struct Share {
        std::uint64_t seed;
        LossTally loss;
        std::vector<Tensor> gradients;
    };

    std::uint64_t nextSeed() { return random_.below(std::numeric_limits<Index>::max()); }
    LossTally emptyTally() const { return {settings_.loss, training_.shape}; }
    bool isFinite(const LossTally& loss) const { return std::isfinite(loss.total(settings_.taskWeights)); }
    double progress() const {
        return static_cast<double>(steps_) / static_cast<double>(batches_ * settings_.epochs);
    }

    /// Adds the epoch to `result`, and says why training ends if it does.
    std::optional<TrainingEnd> runEpoch(int epoch, const Samples& validation, TrainedNetwork& result) {
        const auto start = std::chrono::steady_clock::now();
        const LossTally trainingLoss = trainOnAllBatches();
        LossTally validationLoss = emptyTally();
        averaged_.parameters().upload();
        validationLoss.add(averaged_.predict(validation, team_, monitor_.cancel), validation.targets);
        if (monitor_.cancel.stop_requested()) {
            return TrainingEnd::Cancelled;
        }
        if (!isFinite(trainingLoss) || !isFinite(validationLoss) || !averaged_.parameters().areFinite()) {
            return TrainingEnd::Diverged;
        }
        const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
        TrainingSummary& summary = result.summary;
        summary.epochs.push_back({epoch, trainingLoss.means(), validationLoss.means(), time.count()});
        const double loss =
            (validationLoss.isEmpty() ? trainingLoss : validationLoss).total(settings_.taskWeights);
        if (loss < bestLoss_) {
            bestLoss_ = loss;
            summary.bestEpoch = epoch;
            result.state = averaged_.parameters().state();
        }
        if (monitor_.onEpoch) {
            monitor_.onEpoch(summary.epochs.back());
        }
        if (monitor_.finishEarly.stop_requested()) {
            return TrainingEnd::StoppedByUser;
        }
        if (settings_.patience > 0 && epoch - summary.bestEpoch >= settings_.patience) {
            return TrainingEnd::NoImprovement;
        }
        return std::nullopt;
    }

    LossTally trainOnAllBatches() {
        random_.shuffle(order_);
        LossTally loss = emptyTally();
        for (Index first = 0; first < training_.count; first += settings_.batchSize) {
            const Index size = std::min<Index>(settings_.batchSize, training_.count - first);
            trainOnBatch(std::span(order_).subspan(first, size), loss);
            if (monitor_.onProgress) {
                monitor_.onProgress(progress());
            }
            if (monitor_.cancel.stop_requested() || monitor_.finishEarly.stop_requested() ||
                !isFinite(loss)) {
                break;
            }
        }
        return loss;
    }

    void trainOnBatch(std::span<const Index> batch, LossTally& loss) {
        const std::vector<float> targets = targetsOf(batch);
        const LossGradient lossGradient(settings_.loss, training_.shape, settings_.taskWeights, targets);
        std::vector<Share> shares;
        shares.reserve(team_.size());
        for (Index member = 0; member < team_.size(); ++member) {
            shares.push_back({nextSeed(), emptyTally(), {}});
        }
        team_.run([&](Index member) {
            const Rows own = team_.share(std::ssize(batch), member);
            // Even passes, because even the smallest makes a whole gradient.
            const Index count = own.end - own.begin;
            const Index passes = 1 + std::max<Index>(count - 1, 0) / model_.largestPass();
            const Index size = (count + passes - 1) / passes;
            for (Index first = own.begin; first < own.end && !monitor_.cancel.stop_requested();
                 first += size) {
                addPass(batch.subspan(first, std::min(size, own.end - first)), lossGradient, shares[member]);
            }
        });
        std::vector<Arrays> gradients;
        for (const Share& share : shares) {
            loss.add(share.loss);
            if (!share.gradients.empty()) {
                gradients.push_back(arraysOf(share.gradients));
            }
        }
        const double decay = (1 + std::cos(std::numbers::pi * progress())) / 2;
        adam_.step(gradients, settings_.learningRate * decay, team_);
        model_.parameters().upload();
        ++steps_;
    }

    void addPass(std::span<const Index> chosen, const LossGradient& lossGradient, Share& share) const {
        const Tensor outputs = model_.forward(training_, chosen, Pass::training(share.seed++));
        const std::vector<float> targets = targetsOf(chosen);
        const Tensor values = outputs.detach().cpu();
        share.loss.add(valuesOf(values), targets);
        const Tensor toOutputs = at::empty(outputs.sizes());
        lossGradient.write(valuesOf(values), targets, dataOf(toOutputs));
        // Unlike backward(), grad() leaves the weights alone, so the workers can share them.
        const std::vector<Tensor> gradients =
            torch::autograd::grad({outputs}, model_.parameters().placed(), {toOutputs.to(outputs.device())});
        share.gradients.resize(gradients.size());
        std::ranges::transform(share.gradients, gradients, share.gradients.begin(),
                               [](const Tensor& sum, const Tensor& gradient) {
                                   return sum.defined() ? sum.add_(gradient.cpu())
                                                        : gradient.contiguous().cpu();
                               });
    }

    std::vector<float> targetsOf(std::span<const Index> chosen) const {
        const Index size = training_.shape.outputSize();
        std::vector<float> targets(chosen.size() * size);
        for (Index at = 0; at < std::ssize(chosen); ++at) {
            std::copy_n(&training_.targets[chosen[at] * size], size, &targets[at * size]);
        }
        return targets;
    }

    const TrainingSettings& settings_;
    const Samples& training_;
    const TrainingMonitor& monitor_;
    Team team_;
    Random random_;
    std::vector<Index> order_;
    Index batches_; ///< In an epoch.
    Model model_;
    Model averaged_; ///< What is validated and kept; without averaging, a copy of `model_`.
    Adam adam_;
    Index steps_ = 0;
    double bestLoss_ = std::numeric_limits<double>::infinity();
};

} // namespace

TrainedNetwork train(const NetworkSettings& network, const TrainingSettings& settings,
                     const Samples& training, const Samples& validation, const TrainingMonitor& monitor) {
    return Trainer(network, settings, training, monitor).run(validation);
}

} // namespace wb::neural
