#pragma once

#include "core/savings/samples.h"

#include <memory>

namespace wb {
class Regressor;
}

namespace wb::savings {

/// The new plant's outcomes, such as drying time, as functions of the factors.
struct OutcomeModels {
    QStringList names;
    std::vector<std::shared_ptr<const Regressor>> models;
    Warnings warnings;

    /// Nothing is saved: the same readings and seed give the same models.
    void fields(auto& /*field*/) {}
};

/// By the ratio model where both periods measured an outcome, and else from the period that did.
OutcomeModels fitOutcomes(const Samples& samples, int seed, const Control& control = {});

} // namespace wb::savings
