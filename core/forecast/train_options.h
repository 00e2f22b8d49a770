#pragma once

#include "core/base/option.h"
#include "core/learners/training_choices.h"

namespace wb {

enum class LossChoice { Automatic, Absolute, Squared };
const Choices& choicesOf(LossChoice);

enum class InputStyle { Automatic, Anchored, Published };
const Choices& choicesOf(InputStyle);

/// For the models that are no networks. Zero stands for the model's own setting.
struct LearnerOptions {
    static constexpr auto group = "learner";

    int trees = 0;
    int depth = 0;
    double penalty = 0;
    double svrCost = 1;

    Options declare();
};

struct NetworkOptions : NetworkSettings {
    static constexpr auto group = "network";

    Options declare();
};

/// A week of 5-minute steps.
inline constexpr int kLongestHorizon = 2016;
inline constexpr int kLongestVmdWindow = 10000;

struct TrainOptions {
    static constexpr auto group = "train";

    QString model = QStringLiteral("auto");
    int horizon = 1;
    int epochs = 0;    ///< 0: the model's own.
    int patience = -1; ///< -1: the model's own.
    bool futureWeather = false;
    bool vmd = true;
    bool multiTask = true;
    InputStyle inputs = InputStyle::Automatic;
    bool refit = true;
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
