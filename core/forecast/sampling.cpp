#include "core/forecast/sampling.h"

#include "core/base/parallel.h"

#include <algorithm>

namespace wb {
namespace {

constexpr Index kMostSampleBytes = Index{4} << 30;

std::vector<Anchor> anchorsAt(const Fitted& fitted, const Encoding& encoding, const Known& known) {
    std::vector<Anchor> anchors(known.loads.size());
    for (Index load = 0; load < std::ssize(anchors); ++load) {
        anchors[load] = encoding.anchor(fitted, known, load);
    }
    return anchors;
}

SampleShape shapeOf(const Fitted& fitted, const Encoding& encoding, const History& history) {
    const Known known = history.at(0);
    std::vector<float> channels;
    encoding.channels(fitted, known, anchorsAt(fitted, encoding, known), 0, channels);
    return {fitted.window, std::ssize(channels), std::ssize(fitted.loads), fitted.horizon};
}

/// Finite even for a wild reading that the user chose to keep.
float bounded(double value, double limit) {
    return isMissing(value) ? 0 : static_cast<float>(std::clamp(value, -limit, limit));
}

constexpr double kLargestInput = 1e30;

} // namespace

AnchoredSamples encodeSamples(const Fitted& fitted, const Encoding& encoding, const History& history,
                              std::span<const Index> origins, const Control& control) {
    const SampleShape shape = shapeOf(fitted, encoding, history);
    const Index count = std::ssize(origins);
    if (count * (shape.inputSize() * 4 + shape.outputSize() * 12) > kMostSampleBytes) {
        throw Error(
            Message::tr("The samples would take more than %1 GiB. Use fewer samples (--most-samples), a "
                        "shorter window (--window) or fewer loads.")
                .arg(kMostSampleBytes >> 30));
    }
    AnchoredSamples encoded{{shape, count, std::vector<float>(count * shape.inputSize())},
                            std::vector<Anchor>(count * shape.tasks),
                            Series(count * shape.tasks)};
    parallelFor(count, [&](Index sample) {
        control.advance(static_cast<double>(sample) / static_cast<double>(count));
        const Known known = history.at(origins[sample]);
        std::vector<Anchor> anchors = anchorsAt(fitted, encoding, known);
        std::vector<float> inputs;
        inputs.reserve(shape.inputSize());
        for (Index age = shape.steps - 1; age >= 0; --age) {
            encoding.channels(fitted, known, anchors, age, inputs);
        }
        std::ranges::transform(inputs, encoded.samples.inputs.begin() + sample * shape.inputSize(),
                               [](float value) { return bounded(value, kLargestInput); });
        for (Index load = 0; load < shape.tasks; ++load) {
            const KnownColumn& column = known.loads[load];
            encoded.anchors[sample * shape.tasks + load] = std::move(anchors[load]);
            encoded.lastReadings[sample * shape.tasks + load] = column.isBlank ? kMissing : column.bridged[0];
        }
    });
    return encoded;
}

void addTargets(AnchoredSamples& encoded, std::span<const Index> origins,
                const std::vector<CleanedSeries>& loads) {
    Samples& samples = encoded.samples;
    const SampleShape shape = samples.shape;
    samples.targets.assign(samples.count * shape.outputSize(), static_cast<float>(kMissing));
    for (Index sample = 0; sample < samples.count; ++sample) {
        const Index origin = origins[sample];
        for (Index load = 0; load < shape.tasks; ++load) {
            const auto& [values, trusted] = loads[load];
            if (std::ranges::any_of(std::span(values).subspan(origin + 1 - shape.steps, shape.steps),
                                    isMissing)) {
                continue;
            }
            const Index slot = sample * shape.tasks + load;
            const Anchor& anchor = encoded.anchors[slot];
            for (Index lead = 0; lead < shape.leads && origin + 1 + lead < std::ssize(trusted); ++lead) {
                if (const double reading = trusted[origin + 1 + lead]; !isMissing(reading)) {
                    samples.targets[slot * shape.leads + lead] =
                        bounded((reading - anchor.base[lead]) / anchor.scale, kLargestInput);
                }
            }
        }
    }
}

Series targetsOf(const Samples& samples, Index load) {
    Series known;
    for (Index sample = 0; sample < samples.count; ++sample) {
        const auto leads =
            std::span(samples.targets)
                .subspan((sample * samples.shape.tasks + load) * samples.shape.leads, samples.shape.leads);
        std::ranges::remove_copy_if(leads, std::back_inserter(known), isMissing);
    }
    return known;
}

void fitScalers(Fitted& fitted, const Encoding& encoding, const Samples& training) {
    const SampleShape shape = training.shape;
    fitted.channelScalers.resize(shape.channels);
    parallelFor(shape.channels, [&](Index channel) {
        Series values(training.count * shape.steps);
        for (Index at = 0; at < std::ssize(values); ++at) {
            values[at] = training.inputs[at * shape.channels + channel];
        }
        fitted.channelScalers[channel] = encoding.channelScaler(values);
    });
    for (Index load = 0; load < shape.tasks; ++load) {
        fitted.targetScalers.push_back(encoding.targetScaler(targetsOf(training, load)));
    }
}

void applyScalers(const Fitted& fitted, const Encoding& encoding, Samples& samples) {
    const SampleShape shape = samples.shape;
    requireStored(std::ssize(fitted.channelScalers) == shape.channels &&
                  std::ssize(fitted.targetScalers) == shape.tasks);
    for (auto input = samples.inputs.begin(); input != samples.inputs.end();) {
        for (const Scaler& scaler : fitted.channelScalers) {
            *input = bounded((*input - scaler.offset) / scaler.size, encoding.inputLimit);
            ++input;
        }
    }
    for (Index at = 0; at < std::ssize(samples.targets); ++at) {
        const Scaler& scaler = fitted.targetScalers[at / shape.leads % shape.tasks];
        samples.targets[at] = static_cast<float>((samples.targets[at] - scaler.offset) / scaler.size);
    }
}

} // namespace wb
