#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/forecast/learner.h"
#include "core/forecast/limits.h"
#include "core/forecast/models.h"
#include "core/learners/device.h"
#include "core/stats/summary.h"

#include <future>
#include <ranges>
#include <stdexcept>

namespace wb {
namespace {

/// LibTorch takes half a second to load, and cannot be interrupted, so it loads on a thread of its own.
void awaitEngine(const Control& control) {
    static const auto loading = std::async(std::launch::async, [] { networkEngine(); }).share();
    while (loading.wait_for(std::chrono::milliseconds(10)) == std::future_status::timeout) {
        control.throwIfCancelled();
    }
}

/// The samples as each of a member's networks sees them. Those of one load each share one copy of the
/// windows.
class SamplesByNetwork {
public:
    SamplesByNetwork(const Samples& all, Index networks) : all_(all) {
        if (networks > 1) {
            oneLoad_ = Samples{all.shape, all.count, all.inputs};
            oneLoad_->shape.tasks = 1;
        }
    }

    /// Valid until the next call.
    const Samples& of(Index network) {
        if (!oneLoad_) {
            return all_;
        }
        const SampleShape shape = all_.shape;
        oneLoad_->targets.clear();
        for (Index at = network * shape.leads; at < std::ssize(all_.targets); at += shape.outputSize()) {
            oneLoad_->targets.append_range(std::span(all_.targets).subspan(at, shape.leads));
        }
        return *oneLoad_;
    }

private:
    const Samples& all_;
    std::optional<Samples> oneLoad_;
};

ModelState weightsIn(const Member& member, Index network) {
    return decoded<ModelState>(member.states.at(network).value("weights"));
}

/// A random choice of the samples, if the network is part of a blend and they are too many for it.
std::optional<Samples> fewerInBlend(const Fitted& fitted, const Samples& samples) {
    const Index most = networkSamplesOf(fitted, samples.count);
    if (most == samples.count) {
        return std::nullopt;
    }
    auto order = std::views::iota(Index{0}, samples.count) | std::ranges::to<std::vector>();
    Random(fitted.seed).shuffle(order);
    const SampleShape shape = samples.shape;
    Samples chosen{shape, most};
    chosen.inputs.reserve(most * shape.inputSize());
    for (const Index sample : std::span(order).first(most)) {
        chosen.inputs.append_range(
            std::span(samples.inputs).subspan(sample * shape.inputSize(), shape.inputSize()));
        chosen.targets.append_range(
            std::span(samples.targets).subspan(sample * shape.outputSize(), shape.outputSize()));
    }
    return chosen;
}

/// One load's losses among those of all the loads, the others missing.
EpochLoss amongLoads(EpochLoss loss, Index load, Index loads) {
    for (std::vector<double>* losses : {&loss.training, &loss.validation}) {
        const double own = losses->front();
        losses->assign(loads, kMissing);
        (*losses)[load] = own;
    }
    return loss;
}

/// A later pass has no validation to choose its weights by, and can ruin them long before they overflow. So
/// it counts as diverged once a loss is far above that of outputs of zero.
bool hasRunAway(const TrainingSummary& summary, const Samples& samples, Loss loss) {
    constexpr double mostRatio = 3;
    for (Index load = 0; load < samples.shape.tasks; ++load) {
        Series idle = targetsOf(samples, load);
        for (double& target : idle) {
            target = loss == Loss::Squared ? target * target : std::abs(target);
        }
        const double limit = mostRatio * std::max(mean(idle), 1.0); // Targets are scaled to a size of one.
        if (std::ranges::any_of(summary.epochs,
                                [&](const EpochLoss& epoch) { return epoch.training[load] > limit; })) {
            return true;
        }
    }
    return summary.end == TrainingEnd::Diverged;
}

TrainingSummary learnNetworks(const Lesson& lesson, Member& member, const Control& control) {
    const NetworkSettings network = networkOf(lesson.fitted, member);
    const std::optional<Samples> fewer = fewerInBlend(lesson.fitted, lesson.training.samples);
    const Index count = stateCountOf(lesson.fitted, member);
    const Samples none;
    SamplesByNetwork training(fewer ? *fewer : lesson.training.samples, count);
    SamplesByNetwork validation(lesson.validation != nullptr ? lesson.validation->samples : none, count);
    TrainingSettings settings = lesson.settings;
    awaitEngine(control);
    settings.device = trainingDevice();
    if (lesson.validation == nullptr) {
        settings.epochs = std::min(settings.epochs, kFurtherEpochs);
        settings.learningRate /= 2;
        settings.averagingEpochs /= 2;
    }
    if (count > 1) {
        settings.taskWeights = {1};
    }
    member.states.resize(count);
    TrainingSummary whole{.bestEpoch = settings.epochs};
    for (Index index = 0; index < count; ++index) {
        const Control part = control.part(static_cast<double>(index) / static_cast<double>(count),
                                          static_cast<double>(index + 1) / static_cast<double>(count));
        const TrainingMonitor monitor{
            control.cancel, control.finishEarly, part.onProgress, [&](const EpochLoss& loss) {
                if (lesson.validation != nullptr) {
                    control.publish(
                        whole.epochs.emplace_back(count > 1 ? amongLoads(loss, index, count) : loss));
                }
            }};
        settings.start = lesson.validation == nullptr ? weightsIn(member, index) : ModelState();
        const Samples& own = training.of(index);
        const TrainedNetwork trained =
            networkEngine().train(network, settings, own, validation.of(index), monitor);
        control.throwIfCancelled();
        if (lesson.validation == nullptr && hasRunAway(trained.summary, own, settings.loss)) {
            whole.end = TrainingEnd::Diverged;
            continue;
        }
        if (trained.summary.bestEpoch == 0) {
            throw Error(Message::tr("Training diverged: the loss is not a number. Lower the learning rate "
                                    "(--learning-rate), or clean wild values first."));
        }
        member.states[index] = {{"weights", encode(trained.state)}};
        whole.bestEpoch = count > 1 ? 0 : trained.summary.bestEpoch;
        whole.end = std::max(whole.end, trained.summary.end);
    }
    return whole;
}

std::vector<float> networkOutputs(const Fitted& fitted, const Member& member, const EncodedSamples& encoded) {
    const Samples& samples = encoded.samples;
    const NetworkSettings network = networkOf(fitted, member);
    SamplesByNetwork inputs(samples, std::ssize(member.states));
    const auto outputsOf = [&](Index index) {
        const Samples& own = inputs.of(index);
        requireFeasibleNetwork(network, own.shape);
        try {
            return networkEngine().predict(network, weightsIn(member, index), own, threadCount());
        } catch (const std::invalid_argument& misfit) {
            throw Error(Message::tr("The model is damaged (%1). Train it again.")
                            .arg(QString::fromUtf8(misfit.what())));
        }
    };
    if (member.states.size() == 1) {
        return outputsOf(0);
    }
    const SampleShape shape = samples.shape;
    std::vector<float> outputs(samples.count * shape.outputSize());
    for (Index load = 0; load < shape.tasks; ++load) {
        const std::vector<float> own = outputsOf(load);
        for (Index sample = 0; sample < samples.count; ++sample) {
            std::copy_n(&own[sample * shape.leads], shape.leads,
                        &outputs[(sample * shape.tasks + load) * shape.leads]);
        }
    }
    return outputs;
}

} // namespace

NetworkSettings networkOf(const Fitted& fitted, const Member& member) {
    constexpr std::size_t mostLayers = 12;
    NetworkSettings network = fitted.network;
    network.architecture = forecastModel(member.model).architecture;
    if (network.kernels.size() != network.dilations.size()) {
        throw Error(
            Message::tr("There are %1 TCN kernels (--kernels) but %2 dilations (--dilations). Give one of "
                        "each per block.")
                .arg(network.kernels.size())
                .arg(network.dilations.size()));
    }
    for (const std::size_t layers : {network.kernels.size(), network.lstmUnits.size()}) {
        if (layers < 1 || layers > mostLayers) {
            throw Error(
                Message::tr("The network needs 1 to %1 TCN blocks (--kernels) and 1 to %1 recurrent layers "
                            "(--lstm-units).")
                    .arg(mostLayers));
        }
    }
    if (network.cnnKernels.size() > mostLayers) {
        throw Error(
            Message::tr("The network takes at most %1 convolutions (--cnn-kernels).").arg(mostLayers));
    }
    return network;
}

std::vector<float> networkAttention(const Fitted& fitted, const Member& member, Index network,
                                    const Samples& samples) {
    SamplesByNetwork inputs(samples, std::ssize(member.states));
    return networkEngine().attention(networkOf(fitted, member), weightsIn(member, network),
                                     inputs.of(network));
}

const Learner& networkLearner() {
    static const Learner learner{Reads::Windows, learnNetworks, networkOutputs};
    return learner;
}

} // namespace wb
