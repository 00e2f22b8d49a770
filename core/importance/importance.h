#pragma once

#include "core/base/control.h"
#include "core/base/numbers.h"
#include "core/base/option.h"

namespace wb {

struct ImportanceOptions {
    static constexpr auto group = "importance";

    int trees = 0; ///< In each forest; zero for fewer as the rows grow.
    int seeds = 5;

    Options declare();
};

enum class ImportanceMeasure { Permutation, Impurity };
const Choices& choicesOf(ImportanceMeasure);

/// Apart from `ImportanceOptions`, so that moving the cut-off or ticking a box grows no forest.
struct SelectionOptions {
    static constexpr auto group = "selection";

    ImportanceMeasure measure = ImportanceMeasure::Permutation;
    double cutOff = 0; ///< In the measure's own percent.
    QStringList keep;  ///< Ticked by the user, wherever the cut-off is.
    QStringList drop;  ///< Unticked by the user.

    Options declare();
};

/// One bar: a driver, or all the lags of one. Other variables are compared with its first column.
struct Variable {
    QString name;
    std::vector<Series> columns;
};

/// Over the seeds.
struct Spread {
    double mean = kMissing;
    double low = kMissing;
    double high = kMissing;

    void fields(auto& field) {
        field("mean", mean);
        field("low", low);
        field("high", high);
    }
};

struct VariableImportance {
    QString name;
    Spread impurity;       ///< Its share of all the squared error that the splits remove, in percent.
    Spread permutation;    ///< The rise in out-of-bag squared error, in percent of the target's variance.
    bool constant = false; ///< Or empty. It has no importances.
    /// It would hide every other variable, so it stays out of the forest and has no importances.
    bool rescaledTarget = false;

    const Spread& by(ImportanceMeasure measure) const {
        return measure == ImportanceMeasure::Impurity ? impurity : permutation;
    }

    void fields(auto& field) {
        field("name", name);
        field("impurity", impurity);
        field("permutation", permutation);
        field("constant", constant);
        field("rescaledTarget", rescaledTarget);
    }
};

struct Importance {
    QString target;
    std::vector<VariableImportance> variables; ///< In the order given.
    /// Sets of variables that move together, and so share their importance.
    std::vector<QStringList> nearDuplicates;
    Index rows = 0;
    double explained = kMissing; ///< One minus the out-of-bag squared error over the target's variance.
    Warnings warnings;

    /// The most important first; those without importances last.
    std::vector<VariableImportance> ranked(ImportanceMeasure measure) const;

    void fields(auto& field) {
        field("target", target);
        field("variables", variables);
        field("nearDuplicates", nearDuplicates);
        field("rows", rows);
        field("explained", explained);
        field("warnings", warnings);
    }
    bool isSound() const { return rows >= 0 && (isMissing(explained) || explained <= 1); }
};

/// Throws an Error if this many rankings, each of so many rows and columns, would take hours.
void requireAffordableForests(Index rankings, Index rows, Index columns, const ImportanceOptions& options);

/// Grows a random forest per seed on all the rows given, so give it training rows only, in order of time.
/// Rows without a target are skipped, and a missing input takes its column's median. Throws an Error for
/// fewer than five rows. A constant target gives a warning and no importances.
Importance measureImportance(const std::vector<Variable>& variables, const QString& targetName,
                             const Series& target, const ImportanceOptions& options, int seed,
                             const Control& control = {});

/// The variables above the cut-off, the most important first, with the user's ticks applied. Constant ones
/// and the target rescaled are selected only by a tick. It may be empty.
QStringList selectedVariables(const Importance& importance, const SelectionOptions& options);

/// The variables that are selected for any of the targets.
QStringList selectedForAny(const std::vector<Importance>& targets, const SelectionOptions& options);

} // namespace wb
