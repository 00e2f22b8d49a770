#pragma once

#include "core/savings/estimate.h"
#include "core/savings/outcomes.h"

namespace wb::savings {

enum class Mapped { Saving, NewEnergy };
const Choices& choicesOf(Mapped);

struct WhatIfOptions {
    static constexpr auto group = "savings-what-if";

    QStringList tried; ///< "name=value", for the factors that are moved from the reference.
    QString across;
    QString up;
    Mapped mapped = Mapped::NewEnergy; ///< What the search ranks by.

    Options declare();
};

/// Over two factors, or over one if there is no other, with the rest at the point.
struct Surface {
    static constexpr Index kCells = 41;

    Index across = 0;
    Index up = -1;
    Mapped mapped = Mapped::Saving;
    Series values; ///< [up][across]
    std::vector<bool> unsupported;
};

struct WhatIf {
    Message lacks;
    std::vector<Variable> factors;
    std::vector<Span> spans; ///< Each factor's readings, with a margin.
    Series point;
    Comparison comparison;
    QStringList outcomeNames;
    Series outcomes;
    Surface surface;
    QString unit;
    double level = 90;
    Warnings cautions; ///< About the point; kept apart, since they come and go as a slider moves.
    Warnings warnings;

    /// Nothing is saved, since it is quick to redo.
    void fields(auto& /*field*/) {}
};

WhatIf whatIf(const Samples& samples, const Fit& fit, const OutcomeModels& outcomes, const Estimate& estimate,
              const WhatIfOptions& options);

} // namespace wb::savings
