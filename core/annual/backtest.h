#pragma once

#include "core/annual/forecaster.h"
#include "core/stats/metrics.h"

namespace wb::annual {

struct Score {
    Errors errors;
    double coverage = kMissing; ///< The share of the scored years inside their intervals.

    void fields(auto& field) {
        field("errors", errors);
        field("coverage", coverage);
    }
};

/// One model's forecast of the test years, from the training years.
struct Trial {
    QString model;
    QStringList inputs;
    Band band;
    Score score;

    void fields(auto& field) {
        field("model", model);
        field("inputs", inputs);
        field("band", band);
        field("score", score);
    }
};

struct Tested {
    Region region;
    double interval = 0;
    Trial trial;
    Trial drift;
    std::vector<Share> shares;
    std::vector<DbnEpoch> epochs; ///< Of the first network; empty for a model without one.
    Warnings warnings;

    void fields(auto& field) {
        field("region", region);
        field("interval", interval);
        field("trial", trial);
        field("drift", drift);
        field("shares", shares);
        field("epochs", epochs);
        field("warnings", warnings);
    }
    bool isSound() const;
};

/// Fits the chosen model on the training years, and forecasts the test years from their drivers.
/// Publishes each `DbnEpoch`.
Tested testModel(const Region& region, const AnnualOptions& options, const Control& control = {});

struct RollingOptions {
    static constexpr auto group = "annual-rolling";

    int origins = 12;
    int horizon = 10;

    Options declare();
};

struct Contender {
    Trial fixed;
    Score rolling;
    Series mapeByYearsAhead;

    void fields(auto& field) {
        field("fixed", fixed);
        field("rolling", rolling);
        field("mapeByYearsAhead", mapeByYearsAhead);
    }
};

struct Comparison {
    Region region;
    double interval = 0;
    std::vector<int> origins; ///< The last year known at each.
    std::vector<Contender> contenders;
    Warnings warnings;

    void fields(auto& field) {
        field("region", region);
        field("interval", interval);
        field("origins", origins);
        field("contenders", contenders);
        field("warnings", warnings);
    }
    bool isSound() const;
};

/// Every model on the fixed split, and refitted at each of the origins from the last training year on.
/// Throws an Error if no test year has a target.
Comparison compareModels(const Region& region, const AnnualOptions& options, const RollingOptions& rolling,
                         const Control& control = {});

} // namespace wb::annual
