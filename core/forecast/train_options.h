#pragma once

#include "core/base/option.h"
#include "core/learners/training_choices.h"

namespace wb {

enum class LossChoice { Automatic, Absolute, Squared };
const Choices& choicesOf(LossChoice);

struct NetworkOptions : NetworkSettings {
    static constexpr auto group = "network";

    Options declare();
};

struct TrainOptions {
    static constexpr auto group = "train";

    QString model = QStringLiteral("anchored");
    int horizon = 1;
    int epochs = 0;    ///< 0: the model's own.
    int patience = -1; ///< -1: the model's own.
    bool vmd = true;
    bool calendarInputs = true;
    int vmdWindow = 0; ///< 0: seven input windows.
    int vmdIterations = 60;
    LossChoice loss = LossChoice::Automatic;
    std::vector<double> lossWeights;
    int batchSize = 64;
    double learningRate = 1e-3;
    double weightDecay = -1; ///< -1: the model's own.
    double averaging = -1;   ///< -1: the model's own.
    int mostSamples = 20000;
    double intervalLevel = 90;

    Options declare();
};

} // namespace wb
