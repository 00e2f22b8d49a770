#pragma once

#include "core/compare/comparison.h"

namespace wb {

/// How long a candidate should take to train and test on this processor, by the models' rough costs.
/// `epochsRun` are those of all its networks, once known; otherwise none is taken to stop early.
double roughSeconds(const Table& table, const Round& round, const Candidate& candidate, Index epochsRun = 0);

/// What is left of a plan, and the pace at which this machine has done such work.
struct Work {
    Index trainings = 0;
    double roughLeft = 0;
    double roughDone = 0;
    double secondsTaken = 0; ///< For `roughDone`.

    /// `roughBegun` of what is left has been done in `secondsBegun`.
    double secondsLeft(double roughBegun = 0, double secondsBegun = 0) const;
    /// `roughPlanned` is what the entry counted for in `roughLeft`.
    void finish(const Entry& entry, double roughPlanned);
};

/// Leaves out the candidates that have a precedent.
Work workOf(const Table& table, const Plan& plan, const Precedents& precedents = {});

} // namespace wb
