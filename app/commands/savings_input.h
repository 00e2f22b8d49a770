#pragma once

#include "app/command_line.h"
#include "core/savings/economics.h"

namespace wb::savings {

/// What the `savings` and `tune` commands share: the files, the flags that describe them, and the estimate.
class SavingsInput {
public:
    explicit SavingsInput(CommandLine& line);

    /// Once the line is parsed. Throws an Error where the window would say what is still lacking.
    void estimateSaving();
    /// Only its first part, which sets `samples`.
    void readSamples();

    /// Whether naming a column in --at, --bounds or --limits leaves every column's use as it is.
    bool keepsUses = false;
    ColumnOptions columns;
    EconomicsOptions prices;
    Samples samples;
    Fit fit;
    Estimate estimate;

private:
    Tables readFiles();
    void requireColumns(const Tables& tables, const QStringList& named) const;
    void takeSamples(const Tables& tables, const QStringList& named);

    CommandLine& line_;
    Both<QString> paths_;
    QString bothPath_;
    OriginOptions origin_;
    MeterOptions meters_;
    ReferenceOptions reference_;
    MethodOptions method_;
    EfficiencyOptions efficiency_;
};

/// The names of "name=value" items.
QStringList assignedNames(const QStringList& items);
QJsonObject valuesJson(const QStringList& names, const Series& values);
/// Infinite values are null, like missing ones.
QJsonObject figureJson(const Figure& figure);

} // namespace wb::savings
