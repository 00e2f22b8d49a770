#pragma once

#include "core/savings/economics.h"
#include "core/savings/outcomes.h"

namespace wb::savings {

enum class Objective { Energy, Cost, Co2 };
const Choices& choicesOf(Objective);

struct SearchOptions {
    static constexpr auto group = "savings-search";

    Objective objective = Objective::Energy;
    /// "name=least:most" for settings and for outcomes; either side may be empty.
    QStringList bounds;
    QStringList limits;
    QStringList outcomeCosts; ///< "name=cost"

    Options declare();
};

/// For a setting without bounds: the commissioning readings' range or, if it was never moved, both periods'.
Span usualBounds(const Variable& setting);

/// A choice of settings, under the given conditions.
struct Candidate {
    enum class Kind { Best, NextTrial, Current, Tried };

    Kind kind = Kind::Tried;
    Index row = 0; ///< Of a tried run, in its table.
    Series point;  ///< Every factor.
    double objective = kMissing;
    Figure energy;
    double saving = kMissing;
    Series outcomes;
    bool allowed = true; ///< Inside the bounds and limits.
};

struct Search {
    Message lacks;
    QStringList factors;
    std::vector<Index> settings; ///< Among the factors.
    std::vector<Span> bounds;    ///< For each setting.
    QStringList outcomeNames;
    /// The best, the next trial, the current settings, then the best of the runs tried, least first.
    std::vector<Candidate> candidates;
    Objective objective = Objective::Energy;
    QString unit;
    QString currency;
    Warnings findings; ///< What holds the best where it is, and how far to trust it.
    Warnings warnings;

    /// Nothing is saved, since it is quick to redo.
    void fields(auto& /*field*/) {}
};

/// Moves only the settings of `point`. Settings are ranked by what the new plant uses, never by the saving,
/// which grows when both plants waste more.
Search searchSettings(const Samples& samples, const Fit& fit, const OutcomeModels& outcomes,
                      const Series& point, double level, const SearchOptions& options,
                      const EconomicsOptions& prices, const Control& control = {});

} // namespace wb::savings
