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
    /// For a model of rows: about the most numbers that one regressor keeps, from rows of this width.
    double (*mostNumbers)(const LearnerOptions&, Index width) = nullptr;
};

/// Enough for a network to take in new rows, and too few to overfit the old ones.
inline constexpr int kFurtherEpochs = 3;

/// How many of so many samples a network reads. In a blend it is the dearest member and only corrects, so it
/// reads about a year of hourly windows.
inline Index networkSamplesOf(const Fitted& fitted, Index samples) {
    constexpr Index mostWindowSteps = Index{9000} * 24;
    return fitted.members.size() > 1 ? std::min(samples, mostWindowSteps / fitted.window) : samples;
}

/// Its forecast is the anchor.
const Learner& idleLearner();
const Learner& networkLearner();
/// Throws an Error for lists of layers that are too long, or do not match.
NetworkSettings networkOf(const Fitted& fitted, const Member& member);
/// `NetworkEngine::attention` of one of the member's networks.
std::vector<float> networkAttention(const Fitted& fitted, const Member& member, Index network,
                                    const Samples& samples);

const Learner& ridgeLearner();
const Learner& boostingLearner();
const Learner& forestLearner();
const Learner& svrLearner();
const Learner& beliefNetworkLearner();

} // namespace wb
