#pragma once

#include "core/forecast/sampling.h"

namespace wb {

/// All that one member of a model learns from. The samples are scaled.
struct Lesson {
    const Fitted& fitted;
    const TrainingSettings& settings;
    const LearnerOptions& options;
    const EncodedSamples& training;
    /// Null when a member that has learnt before takes in more rows; it then goes on from its own state.
    const EncodedSamples* validation = nullptr;
};

enum class Reads { Nothing, Windows, Rows };

struct Learner {
    Reads reads = Reads::Nothing;
    /// Sets the member's state. A network publishes each EpochLoss, and returns them all.
    TrainingSummary (*learn)(const Lesson&, Member&, const Control&) = nullptr;
    /// [sample][load][lead]
    std::vector<float> (*outputs)(const Fitted&, const Member&, const EncodedSamples&) = nullptr;
    /// For a model of rows: its regressors for each load, and the rows beyond which one takes no longer.
    Index mostBands = 1;
    Index mostCostlyRows = 0;
};

/// Enough for a network to take in new rows, and too few to overfit the old ones.
inline constexpr int kFurtherEpochs = 3;
/// In a blend the network is the dearest member and only corrects, so it reads about a year of hourly
/// windows.
inline constexpr Index kMostWindowStepsInBlend = Index{9000} * 24;

/// Its forecast is the anchor.
const Learner& idleLearner();
const Learner& networkLearner();
/// `NetworkEngine::attention` of one of the member's networks.
std::vector<float> networkAttention(const Fitted& fitted, const Member& member, std::size_t network,
                                    const Samples& samples);

const Learner& ridgeLearner();
const Learner& boostingLearner();
const Learner& forestLearner();
const Learner& svrLearner();
const Learner& beliefNetworkLearner();

} // namespace wb
