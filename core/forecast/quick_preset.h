#pragma once

#include "core/forecast/train_options.h"

namespace wb {

/// The same model, trained for seconds: for lessons and first looks.
struct QuickPreset {
    static constexpr int kEpochs = 6;
    static constexpr int kSamples = 1500;

    static void apply(TrainOptions& options) {
        options.epochs = kEpochs;
        options.mostSamples = kSamples;
        options.refit = false;
    }
    static void remove(TrainOptions& options) {
        options.epochs = TrainOptions().epochs;
        options.mostSamples = TrainOptions().mostSamples;
        options.refit = TrainOptions().refit;
    }
    static bool holdsFor(const TrainOptions& options) {
        return options.epochs == kEpochs && options.mostSamples == kSamples && !options.refit;
    }

    static Message help() {
        return Message::tr("Train for at most %1 epochs on %2 samples, without taking in the latest rows: "
                           "much sooner done, and less accurate.")
            .arg(kEpochs)
            .arg(kSamples);
    }
};

} // namespace wb
