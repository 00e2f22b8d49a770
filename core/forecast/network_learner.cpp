#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/forecast/learner.h"
#include "core/forecast/models.h"
#include "core/learners/device.h"

#include <future>
#include <ranges>

namespace wb {
namespace {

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
    return network;
}

/// LibTorch takes half a second to load, and cannot be interrupted, so it loads on a thread of its own.
void awaitEngine(const Control& control) {
    static const auto loading = std::async(std::launch::async, [] { networkEngine(); }).share();
    while (loading.wait_for(std::chrono::milliseconds(10)) == std::future_status::timeout) {
        control.throwIfCancelled();
    }
}

/// The same windows, with the targets of one load.
Samples forOneLoad(Samples samples, Index load) {
    const SampleShape shape = samples.shape;
    std::vector<float> targets;
    for (Index at = load * shape.leads; at < std::ssize(samples.targets); at += shape.outputSize()) {
        targets.insert(targets.end(), samples.targets.begin() + at,
                       samples.targets.begin() + at + shape.leads);
    }
    samples.targets = std::move(targets);
    samples.shape.tasks = 1;
    return samples;
}

/// A random choice of the samples, if the network is part of a blend and they are too many for it.
std::optional<Samples> fewerInBlend(const Fitted& fitted, const Samples& samples) {
    const Index most = kMostWindowStepsInBlend / fitted.window;
    if (fitted.members.size() == 1 || samples.count <= most) {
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

TrainingSummary learnNetworks(const Lesson& lesson, Member& member, const Control& control) {
    const NetworkSettings network = networkOf(lesson.fitted, member);
    const std::optional<Samples> fewer = fewerInBlend(lesson.fitted, lesson.training.samples);
    const Samples& training = fewer ? *fewer : lesson.training.samples;
    const Samples none;
    const Samples& validation = lesson.validation != nullptr ? lesson.validation->samples : none;
    const Index count = lesson.fitted.multiTask ? 1 : training.shape.tasks;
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
        settings.start = lesson.validation == nullptr
                             ? decoded<ModelState>(member.states[index].value("weights"))
                             : ModelState();
        const TrainedNetwork trained =
            count > 1 ? networkEngine().train(network, settings, forOneLoad(training, index),
                                              forOneLoad(validation, index), monitor)
                      : networkEngine().train(network, settings, training, validation, monitor);
        control.throwIfCancelled();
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
    const auto outputsOf = [&](Index index, const Samples& inputs) {
        return networkEngine().predict(networkOf(fitted, member),
                                       decoded<ModelState>(member.states.at(index).value("weights")), inputs,
                                       threadCount());
    };
    if (member.states.size() == 1) {
        return outputsOf(0, samples);
    }
    const SampleShape shape = samples.shape;
    std::vector<float> outputs(samples.count * shape.outputSize());
    for (Index load = 0; load < shape.tasks; ++load) {
        const std::vector<float> own = outputsOf(load, forOneLoad(samples, load));
        for (Index sample = 0; sample < samples.count; ++sample) {
            std::copy_n(&own[sample * shape.leads], shape.leads,
                        &outputs[(sample * shape.tasks + load) * shape.leads]);
        }
    }
    return outputs;
}

} // namespace

std::vector<float> networkAttention(const Fitted& fitted, const Member& member, std::size_t network,
                                    const Samples& samples) {
    return networkEngine().attention(networkOf(fitted, member),
                                     decoded<ModelState>(member.states.at(network).value("weights")),
                                     member.states.size() > 1 ? forOneLoad(samples, 0) : samples);
}

const Learner& networkLearner() {
    static const Learner learner{Reads::Windows, learnNetworks, networkOutputs};
    return learner;
}

} // namespace wb
