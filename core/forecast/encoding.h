#pragma once

#include "core/forecast/history.h"

namespace wb {

/// A load's forecast is `base[lead] + scale * output`.
struct Anchor {
    Series base;
    double scale = 1;
};

/// How what is known at an origin becomes a model's inputs, and its outputs a forecast.
struct Encoding {
    /// Appends the channels of the window's step of this age.
    void (*channels)(const Fitted& fitted, const Known& known, std::span<const Anchor> anchors, Index age,
                     std::vector<float>& out);
    Anchor (*anchor)(const Fitted& fitted, const Known& known, Index load);
    /// From one channel's, or one load's, values in the training samples.
    Scaler (*channelScaler)(std::span<const double> values);
    Scaler (*targetScaler)(std::span<const double> values);
    /// Scaled inputs are kept within this size.
    float inputLimit;
};

/// The paper's: modes, weather and calendar numbers, min-max scaled, predict min-max scaled levels.
const Encoding& publishedEncoding();

/// Everything relative to the last reading and the recent level, so that an unseen season looks familiar.
const Encoding& anchoredEncoding();

/// No inputs: the last reading, repeated.
const Encoding& persistenceEncoding();

} // namespace wb
