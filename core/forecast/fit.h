#pragma once

#include "core/forecast/attention_weights.h"
#include "core/stats/correlate.h"
#include "core/vmd/decompose_table.h"

namespace wb {

/// The options of every step that shapes a model.
struct ForecastOptions {
    SplitOptions split;
    CleanOptions cleaning;
    CalendarOptions calendar;
    CorrelateOptions inputs;
    DecomposeOptions decomposition;
    TrainOptions training;
    NetworkOptions network;
    SeedOptions random;
    LearnerOptions learner;
};

struct Trained {
    Fitted fitted;                 ///< Has seen nothing of the test part.
    std::optional<Fitted> updated; ///< Has gone on to learn from every row.
    TrainingSummary summary;
    std::vector<AttentionWeights> attention; ///< Of `fitted`; from `fitAndUpdate` only.
    Index trainingSamples = 0;
    Index validationSamples = 0;
    Warnings warnings;

    /// The model to save, and to forecast with.
    const Fitted& latest() const { return updated ? *updated : fitted; }
    /// Missing if no epoch ran.
    double secondsPerEpoch() const;

    void fields(auto& field) {
        field("fitted", fitted);
        field("updated", updated);
        field("summary", summary);
        field("attention", attention);
        field("trainingSamples", trainingSamples);
        field("validationSamples", validationSamples);
        field("warnings", warnings);
    }
    bool isSound() const;
};

/// Cleans, chooses inputs, scales, trains and calibrates the intervals. Under the causal protocol it is given
/// no reading of the test part. Publishes an EpochLoss after each epoch.
Trained fit(const Table& table, const ForecastOptions& options, const Control& control = {});

/// `fit`, and then a copy of the model that is brought up to date on all the rows.
Trained fitAndUpdate(const Table& table, const ForecastOptions& options, const Control& control = {});

} // namespace wb
