#pragma once

#include "core/savings/estimate.h"
#include "core/savings/weight_history.h"

// What fitting again on parts of the commissioning rows shows.

namespace wb::savings {

/// Up to this many commissioning rows are left out one at a time; more, a tenth at a time.
inline constexpr Index kMostSingleFolds = 60;

struct Checks {
    Series counts;                  ///< The first so many commissioning rows,
    std::vector<Figure> savings;    ///< and the saving from them alone.
    Series rows;                    ///< Each commissioning row's number in its table,
    Series misses;                  ///< and how far it lies above the model fitted without it, in percent.
    double heldOutError = kMissing; ///< Their mean size.
    Warnings warnings;

    void fields(auto& field) {
        field("counts", counts);
        field("savings", savings);
        field("rows", rows);
        field("misses", misses);
        field("held-out-error", heldOutError);
        field("warnings", warnings);
    }
    bool isSound() const { return counts.size() == savings.size() && rows.size() == misses.size(); }
};

/// Empty if there is no model.
Checks checkEstimate(const Fit& fit, const Estimate& estimate, const Control& control = {});

struct MethodScore {
    Method method = Method::Ratio;
    Comparison reference;
    double heldOutError = kMissing;
    bool harmful = false; ///< It predicts clearly worse than the commissioning rows do alone.

    void fields(auto& field) {
        field("method", method);
        field("reference", reference);
        field("held-out-error", heldOutError);
        field("harmful", harmful);
    }
};

struct MethodScores {
    std::vector<MethodScore> scores;
    WeightHistory weights;
    Learner learner = Learner::Network;
    QString unit;
    double level = 90;
    Warnings warnings;

    void fields(auto& field) {
        field("scores", scores);
        field("weights", weights);
        field("learner", learner);
        field("unit", unit);
        field("level", level);
        field("warnings", warnings);
    }
    bool isSound() const { return std::ranges::equal(scores, kMethods, {}, &MethodScore::method); }
};

/// Why the methods cannot be compared on these readings; empty if they can.
Message obstacleToScoring(const Fit& fit);

/// Throws that obstacle as an Error.
MethodScores scoreMethods(const Fit& fit, const Estimate& estimate, const Control& control = {});

} // namespace wb::savings
