#pragma once

#include "core/forecast/history.h"

namespace wb {

/// A load's forecast is `base[lead] + scale * output`.
struct Anchor {
    Series base;
    double scale = 1;
};

/// What an encoding makes inputs from, at one origin.
struct Situation {
    const Fitted& fitted;
    const Known& known;
    std::vector<Anchor> anchors;
};

/// Collects inputs as floats.
struct InputList {
    std::vector<float> values;

    /// Finite even for a wild reading that the user chose to keep; zero for a missing value.
    void add(double value) {
        values.push_back(isMissing(value) ? 0 : static_cast<float>(std::clamp(value, -1e30, 1e30)));
    }
};

/// How what is known at an origin becomes a model's inputs, and its outputs a forecast.
struct Encoding {
    Anchor (*anchor)(const Fitted&, const Known&, Index load) = nullptr;
    /// For networks: the channels of the window's step of this age.
    void (*channels)(const Situation&, Index age, InputList&) = nullptr;
    /// For models of rows: the inputs that every load and lead share. Null where they are the whole window.
    void (*summary)(const Situation&, InputList&) = nullptr;
    /// For models of rows: the inputs of one load, lead after lead.
    void (*leadInputs)(const Situation&, Index load, InputList&) = nullptr;
    /// From one channel's, or one load's, values in the training samples.
    Scaler (*channelScaler)(std::span<const double> values) = nullptr;
    Scaler (*targetScaler)(std::span<const double> values) = nullptr;
    /// Scaled inputs are kept within this size.
    float inputLimit = 0;
};

/// The paper's: modes, weather and calendar numbers, min-max scaled, predict min-max scaled levels.
const Encoding& publishedEncoding();

/// Everything relative to the last reading and the recent level, so that an unseen season looks familiar.
const Encoding& anchoredEncoding();

/// No inputs: the last reading, repeated.
const Encoding& persistenceEncoding();

/// No inputs: the reading of a day earlier; for daily readings, of a week earlier.
const Encoding& seasonalNaiveEncoding();

} // namespace wb
