#pragma once

#include "core/compare/comparison.h"

namespace wb {

/// How long a candidate takes to train and test on the machine where the models' costs were measured.
double roughSeconds(const Table& table, const Round& round, const Candidate& candidate);

/// What is left of a plan, and the pace at which this machine has done such work.
struct Work {
    Index trainings = 0;
    double roughLeft = 0;
    double roughDone = 0;
    double secondsTaken = 0; ///< For `roughDone`.

    /// `roughBegun` of what is left has been done in `secondsBegun`.
    double secondsLeft(double roughBegun = 0, double secondsBegun = 0) const;
    void finish(const Entry& entry);
};

/// Leaves out the candidates that have a precedent.
Work workOf(const Table& table, const Plan& plan, const Precedents& precedents = {});

} // namespace wb
