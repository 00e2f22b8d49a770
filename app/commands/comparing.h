#pragma once

#include "app/commands/preset_flags.h"
#include "core/compare/comparison.h"

namespace wb {

/// What the commands that run a plan have in common.
class Comparing {
public:
    /// Declares the table, the outputs, `own`, and the options of train but for those that the plan sets.
    /// Then parses, and reads the table.
    Comparing(CommandLine& line, const Options& own, const QStringList& setByPlan);

    const Table& table() const { return table_; }
    const ForecastOptions& options() const { return options_; }

    /// Notes the estimate, and each entry as it finishes, on standard error. Throws an Error if a round has
    /// no score.
    Comparison run(const Plan& plan) const;

private:
    CommandLine& line_;
    ForecastOptions options_;
    PresetFlags presets_;
    QString scoresPath_;
    Table table_;
};

/// Each round's candidates, the best first.
QJsonObject comparisonJson(const Comparison& comparison);

} // namespace wb
