#pragma once

#include "core/forecast/fitted.h"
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
};

struct Trained {
    Fitted fitted;
    TrainingSummary summary;
    Index trainingSamples = 0;
    Index validationSamples = 0;
    Warnings warnings;

    /// Missing if no epoch ran.
    double secondsPerEpoch() const;

    void fields(auto& field) {
        field("fitted", fitted);
        field("summary", summary);
        field("trainingSamples", trainingSamples);
        field("validationSamples", validationSamples);
        field("warnings", warnings);
    }
};

/// Cleans, chooses inputs, scales, trains and calibrates the intervals. Under the causal protocol it is given
/// no reading of the test part. Publishes an EpochLoss after each epoch.
Trained fit(const Table& table, const ForecastOptions& options, const Control& control = {});

} // namespace wb
