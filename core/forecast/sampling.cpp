#include "core/forecast/sampling.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/forecast/habits.h"
#include "core/forecast/models.h"

#include <algorithm>

namespace wb {

struct OneSample {
    InputList window;
    InputList summary;
    InputList leads;
    InputList spreads;
    std::vector<Anchor> anchors;
    Series lastReadings;
    std::vector<char> atRest;
};

namespace {

constexpr Index kMostSampleBytes = Index{4} << 30;
constexpr Index kMostMemoBytes = Index{128} << 20;

OneSample encodeOne(const Fitted& fitted, const Known& known) {
    const Encoding& encoding = encodingOf(fitted);
    const bool readsRows = readsAny(fitted, Reads::Rows);
    const Index loads = std::ssize(known.loads);
    Situation at{fitted, known};
    OneSample sample;
    for (Index load = 0; load < loads; ++load) {
        at.anchors.push_back(encoding.anchor(fitted, known, load));
        sample.lastReadings.push_back(known.loads[load].isBlank ? kMissing : known.loads[load].bridged[0]);
    }
    if (readsAny(fitted, Reads::Windows) || (readsRows && encoding.summary == nullptr)) {
        for (Index age = fitted.window - 1; age >= 0; --age) {
            encoding.channels(at, age, sample.window);
        }
    }
    if (readsRows && encoding.summary != nullptr) {
        encoding.summary(at, sample.summary);
    }
    for (Index load = 0; load < loads; ++load) {
        const Unrest unrest = unrestOf(fitted, known, load);
        sample.atRest.push_back(unrest.isAtRest ? 1 : 0);
        for (Index lead = 1; lead <= fitted.horizon; ++lead) {
            // Hours ahead, an hour's shift is lost among the other errors, so the doubt fades with the steps'
            // unrest.
            const Unrest atLead{unrest.ofSteps + clockDoubtOf(fitted, known, load, lead), unrest.ofLevels};
            sample.spreads.add(atLead.at(fitted, lead));
        }
        if (readsRows) {
            encoding.leadInputs(at, load, sample.leads);
        }
    }
    sample.anchors = std::move(at.anchors);
    return sample;
}

template <class T>
void placeSample(const std::vector<T>& part, std::vector<T>& whole, Index sample) {
    std::ranges::copy(part, whole.begin() + sample * std::ssize(part));
}

void addTargets(EncodedSamples& encoded, std::span<const Index> origins,
                const std::vector<CleanedSeries>& loads) {
    Samples& samples = encoded.samples;
    const SampleShape shape = samples.shape;
    samples.targets.assign(samples.count * shape.outputSize(), static_cast<float>(kMissing));
    for (Index slot = 0; slot < samples.count * shape.tasks; ++slot) {
        const Index origin = origins[slot / shape.tasks];
        const auto& [values, trusted] = loads[slot % shape.tasks];
        if (std::ranges::any_of(std::span(values).subspan(origin + 1 - shape.steps, shape.steps),
                                isMissing)) {
            continue;
        }
        const Anchor& anchor = encoded.anchors[slot];
        for (Index lead = 0; lead < shape.leads && origin + 1 + lead < std::ssize(trusted); ++lead) {
            const double target = (trusted[origin + 1 + lead] - anchor.base[lead]) / anchor.scale;
            samples.targets[slot * shape.leads + lead] = static_cast<float>(std::clamp(target, -1e30, 1e30));
        }
    }
}

std::vector<Scaler> columnScalers(const Encoding& encoding, const std::vector<float>& values, Index width) {
    std::vector<Scaler> scalers(width);
    parallelFor(width, [&](Index column) {
        Series picked(std::ssize(values) / width);
        for (Index row = 0; row < std::ssize(picked); ++row) {
            picked[row] = values[row * width + column];
        }
        scalers[column] = encoding.channelScaler(picked);
    });
    return scalers;
}

void scaleColumns(std::vector<float>& values, Index width, const std::vector<Scaler>& scalers, double limit) {
    requireStored(std::ssize(scalers) == width);
    for (auto value = values.begin(); value != values.end();) {
        for (const Scaler& scaler : scalers) {
            *value = static_cast<float>(std::clamp((*value - scaler.offset) / scaler.size, -limit, limit));
            ++value;
        }
    }
}

} // namespace

bool EncodedSamples::staysOff(const Fitted& fitted, Index slot, Index lead) const {
    return fitted.inputs == InputStyle::Anchored && lastReadings[slot] == 0 && anchors[slot].base[lead] == 0;
}

std::span<const float> EncodedSamples::shared(Index sample) const {
    const Index size = samples.shape.inputSize();
    return summaries.width > 0 ? summaries.row(sample)
                               : std::span(samples.inputs).subspan(sample * size, size);
}

Index EncodedSamples::rowWidth() const {
    return (summaries.width > 0 ? summaries.width : samples.shape.inputSize()) + leadInputs.width;
}

EncodedSamples encodeSamples(const Fitted& fitted, const History& history, std::span<const Index> origins,
                             const Control& control, std::span<SampleMemo::value_type> memo) {
    const OneSample example = encodeOne(fitted, history.at(0));
    const SampleShape shape{fitted.window, std::ssize(example.window.values) / fitted.window,
                            std::ssize(fitted.loads), fitted.horizon};
    const Index count = std::ssize(origins);
    const Index summarySize = std::ssize(example.summary.values);
    const Index leadsSize = std::ssize(example.leads.values);
    const Index sampleBytes = 4 * (shape.inputSize() + summarySize + leadsSize + 4 * shape.outputSize());
    const Index remembered = std::min(std::ssize(memo), kMostMemoBytes / sampleBytes);
    if (count * sampleBytes > kMostSampleBytes) {
        throw Error(
            Message::tr("The samples would take more than %1 GiB. Use fewer samples (--most-samples), a "
                        "shorter window (--window) or fewer loads.")
                .arg(kMostSampleBytes >> 30));
    }
    EncodedSamples encoded{{shape, count, std::vector<float>(count * shape.inputSize())},
                           {summarySize, std::vector<float>(count * summarySize)},
                           {leadsSize / shape.outputSize(), std::vector<float>(count * leadsSize)},
                           std::vector<Anchor>(count * shape.tasks),
                           Series(count * shape.tasks),
                           std::vector<float>(count * shape.outputSize()),
                           std::vector<char>(count * shape.tasks)};
    parallelFor(count, [&](Index index) {
        control.advance(static_cast<double>(index) / static_cast<double>(count));
        const Index origin = origins[index];
        SampleMemo::value_type passing;
        auto& held = origin < remembered ? memo[origin] : passing;
        if (!held) {
            held = std::make_shared<const OneSample>(encodeOne(fitted, history.at(origin)));
        }
        const OneSample& sample = *held;
        placeSample(sample.window.values, encoded.samples.inputs, index);
        placeSample(sample.summary.values, encoded.summaries.values, index);
        placeSample(sample.leads.values, encoded.leadInputs.values, index);
        placeSample(sample.spreads.values, encoded.spreads, index);
        placeSample(sample.anchors, encoded.anchors, index);
        placeSample(sample.lastReadings, encoded.lastReadings, index);
        placeSample(sample.atRest, encoded.atRest, index);
    });
    return encoded;
}

EncodedSamples learningSamples(const Fitted& fitted, const History& history, std::vector<Index> origins,
                               Index end, Index most, SampleMemo& memo, const Control& control) {
    std::vector<CleanedSeries> loads(fitted.loads.size());
    for (Index load = 0; load < std::ssize(loads); ++load) {
        loads[load] = history.load(load, end);
        history.closedRows(load).holdThrough(loads[load].values, end - 1);
    }
    Random(fitted.seed).shuffle(origins);
    std::vector<Index> usable;
    for (auto origin = origins.begin(); origin != origins.end() && std::ssize(usable) < most; ++origin) {
        control.throwIfCancelled();
        const Index target = history.nextOpenRow(*origin);
        const auto hasTarget = [&](const CleanedSeries& load) { return !isMissing(load.trusted[target]); };
        if (target < std::min(*origin + 1 + fitted.horizon, end) && std::ranges::any_of(loads, hasTarget) &&
            history.isComplete(*origin)) {
            usable.push_back(*origin);
        }
    }
    std::ranges::sort(usable);
    // Passes that each take only some of the origins would share too few.
    if (end <= most) {
        // Nearer the end, a sample may lack coming temperatures that a longer table has.
        memo.resize(std::max(std::ssize(memo), end - fitted.horizon));
    }
    EncodedSamples encoded = encodeSamples(fitted, history, usable, control, memo);
    addTargets(encoded, usable, loads);
    return encoded;
}

Series targetsOf(const Samples& samples, Index load) {
    const SampleShape shape = samples.shape;
    Series known;
    for (Index slot = load; slot < samples.count * shape.tasks; slot += shape.tasks) {
        std::ranges::remove_copy_if(std::span(samples.targets).subspan(slot * shape.leads, shape.leads),
                                    std::back_inserter(known), isMissing);
    }
    return known;
}

void fitScalers(Fitted& fitted, const EncodedSamples& training) {
    const Encoding& encoding = encodingOf(fitted);
    const Samples& samples = training.samples;
    fitted.channelScalers = columnScalers(encoding, samples.inputs, samples.shape.channels);
    fitted.summaryScalers = columnScalers(encoding, training.summaries.values, training.summaries.width);
    fitted.leadScalers = columnScalers(encoding, training.leadInputs.values, training.leadInputs.width);
    for (Index load = 0; load < samples.shape.tasks; ++load) {
        fitted.targetScalers.push_back(encoding.targetScaler(targetsOf(samples, load)));
    }
}

void applyScalers(const Fitted& fitted, EncodedSamples& encoded) {
    const double limit = encodingOf(fitted).inputLimit;
    Samples& samples = encoded.samples;
    const SampleShape shape = samples.shape;
    scaleColumns(samples.inputs, shape.channels, fitted.channelScalers, limit);
    scaleColumns(encoded.summaries.values, encoded.summaries.width, fitted.summaryScalers, limit);
    scaleColumns(encoded.leadInputs.values, encoded.leadInputs.width, fitted.leadScalers, limit);
    for (Index at = 0; at < std::ssize(samples.targets); ++at) {
        const Scaler& scaler = fitted.targetScalers[at / shape.leads % shape.tasks];
        samples.targets[at] =
            static_cast<float>(std::clamp((samples.targets[at] - scaler.offset) / scaler.size, -1e30, 1e30));
    }
}

} // namespace wb
