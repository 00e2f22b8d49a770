#pragma once

#include "core/forecast/encoding.h"

#include <memory>

namespace wb {

/// Inputs side by side, `width` to a row.
struct InputRows {
    Index width = 0;
    std::vector<float> values;

    std::span<const float> row(Index at) const { return std::span(values).subspan(at * width, width); }
};

/// The samples at some origins, in the forms that the model's members read, with what turns their outputs
/// back into forecasts.
struct EncodedSamples {
    Samples samples;             ///< Without channels if no member reads windows.
    InputRows summaries;         ///< A row per sample.
    InputRows leadInputs;        ///< A row per sample, load and lead.
    std::vector<Anchor> anchors; ///< [sample][load]
    Series lastReadings;         ///< [sample][load]; missing where the load has no reading within reach.
    std::vector<float> spreads;  ///< [sample][load][lead]: what the interval's width is proportional to.
    std::vector<char> atRest;    ///< [sample][load]: as `Unrest::isAtRest`.

    /// Plant that is off, and has been at this hour for weeks, is forecast to stay exactly off. `slot` is a
    /// position in [sample][load].
    bool staysOff(const Fitted& fitted, Index slot, Index lead) const;
    /// What a model of rows reads besides `leadInputs`.
    std::span<const float> shared(Index sample) const;
    /// Of all that a model of rows reads for one output.
    Index rowWidth() const;
};

struct OneSample;
/// The inputs at each origin that has been encoded. They depend on no later row, so a training's later
/// passes, which only see more rows, need not make them again.
using SampleMemo = std::vector<std::shared_ptr<const OneSample>>;

/// Unscaled inputs, without targets. Throws an Error if they would not fit in memory.
EncodedSamples encodeSamples(const Fitted& fitted, const History& history, std::span<const Index> origins,
                             const Control& control, std::span<SampleMemo::value_type> memo = {});

/// The samples to learn from: at most `most` of the origins whose windows have no long gap, with the trusted
/// readings before row `end` as unscaled targets. A load whose window lies in a fault that only hindsight
/// shows has no targets.
EncodedSamples learningSamples(const Fitted& fitted, const History& history, std::vector<Index> origins,
                               Index end, Index most, SampleMemo& memo, const Control& control);

/// One load's known targets.
Series targetsOf(const Samples& samples, Index load);

void fitScalers(Fitted& fitted, const EncodedSamples& training);
void applyScalers(const Fitted& fitted, EncodedSamples& encoded);

} // namespace wb
