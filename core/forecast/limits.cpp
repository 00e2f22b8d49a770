#include "core/forecast/limits.h"

#include "core/forecast/model_file.h"
#include "core/forecast/models.h"
#include "core/forecast/network_size.h"

#include <algorithm>

namespace wb {
namespace {

/// Training holds five copies of them, and two more for each thread.
constexpr int kMostMillionWeights = 25;
constexpr double kMostAttentionScores = 64e6;
/// Ridge's time grows with the cube of this.
constexpr Index kWidestRow = 7000;

/// Rough seconds of one thread, on the processor of cost.h.
constexpr double kSecondsPerHeldStep = 2e-8;
constexpr double kSecondsPerModeUpdate = 7e-10;
constexpr double kSecondsPerMultiplication = 1e-10; ///< With the way back.
constexpr double kMostPartSeconds = kHour;

/// The steps that the decompositions at one origin update, over all modes and iterations.
double modeUpdatesOf(const Fitted& fitted, Index rows) {
    if (fitted.vmdWindow == 0 || fitted.split.protocol == Protocol::Paper) {
        return 0;
    }
    const auto length = static_cast<double>(std::clamp<Index>(fitted.vmdWindow, 1, std::max<Index>(rows, 1)));
    double updates = 0;
    for (const InputColumn& load : fitted.loads) {
        updates += std::max<double>(length, fitted.window) * load.vmd.modes * load.vmd.maxIterations;
    }
    return updates;
}

double networkBytes(const Fitted& fitted, const Member& member, SampleShape shape, Index samples) {
    const NetworkSettings network = networkOf(fitted, member);
    shape.tasks = fitted.multiTask ? shape.tasks : 1;
    requireFeasibleNetwork(network, shape);
    const NetworkSize size = sizeOf(network, shape);
    const auto read = static_cast<double>(networkSamplesOf(fitted, samples));
    if (read * size.multiplications * kSecondsPerMultiplication > kMostPartSeconds) {
        throw Error(
            Message::tr("One epoch of this network would take over an hour of processor time. Use a smaller "
                        "network, a shorter window (--window) or fewer samples (--most-samples)."));
    }
    return sizeof(float) * size.weights;
}

double regressorBytes(const Member& member, const LearnerOptions& options, Index width) {
    if (width > kWidestRow) {
        throw Error(Message::tr("%1 would read %2 inputs for each forecast, and takes at most %3. Use "
                                "anchored inputs (--inputs), a shorter window (--window) or fewer columns.")
                        .arg(forecastModel(member.model).label)
                        .arg(width)
                        .arg(kWidestRow));
    }
    return sizeof(double) * learnerOf(member).mostNumbers(options, width);
}

} // namespace

void requireFeasibleSamples(const Fitted& fitted, Index rows, Index origins, Index samples) {
    if (origins * std::ssize(fitted.loads) * fitted.horizon > kMostForecasts) {
        throw Error(
            Message::tr("That would be more than %1 million forecasts. Start the test later (--test-from).")
                .arg(kMostForecasts / 1'000'000));
    }
    const auto count = static_cast<double>(origins + samples);
    const Index held = (std::ssize(fitted.loads) + std::ssize(fitted.weather)) * History::reach(fitted.step);
    if (count * static_cast<double>(held) * kSecondsPerHeldStep > kMostPartSeconds) {
        throw Error(
            Message::tr("Preparing so many readings, one every %1, would take over an hour of processor "
                        "time. Import them at a longer step (--step), or use fewer columns.")
                .arg(durationText(fitted.step)));
    }
    if (count * modeUpdatesOf(fitted, rows) * kSecondsPerModeUpdate > kMostPartSeconds) {
        throw Error(Message::tr(
            "Decomposing the loads at every origin would take over an hour of processor time. Use fewer "
            "iterations (--vmd-iterations), fewer modes or a shorter VMD window (--vmd-window)."));
    }
}

void requireFeasibleNetwork(const NetworkSettings& network, const SampleShape& shape) {
    const NetworkSize size = sizeOf(network, shape);
    if (size.weights > 1e6 * kMostMillionWeights) {
        throw Error(Message::tr("The network would have about %1 million weights, and the limit is %2 "
                                "million. Use fewer or narrower layers.")
                        .arg(std::ceil(size.weights / 1e6))
                        .arg(kMostMillionWeights));
    }
    if (size.attentionScores > kMostAttentionScores) {
        throw Error(Message::tr(
            "The network's attention would take too much memory. Use fewer heads (--attention-heads) or "
            "layers, a shorter window (--window) or fewer steps ahead (--horizon)."));
    }
}

void requireFeasibleMembers(const Fitted& fitted, const LearnerOptions& options, const EncodedSamples& form,
                            Index samples) {
    double bytes = 0;
    for (const Member& member : fitted.members) {
        const auto count = static_cast<double>(stateCountOf(fitted, member));
        if (learnerOf(member).reads == Reads::Windows) {
            bytes += count * networkBytes(fitted, member, form.samples.shape, samples);
        } else if (learnerOf(member).reads == Reads::Rows) {
            bytes += count * regressorBytes(member, options, form.rowWidth());
        }
    }
    if (bytes > static_cast<double>(kLargestModel)) {
        throw Error(Message::tr("The model could take more than the limit of %1 GiB. Use fewer loads, fewer "
                                "trees (--trees) or a smaller network.")
                        .arg(kLargestModel >> 30));
    }
}

} // namespace wb
