#pragma once

#include "core/savings/columns.h"
#include "core/savings/metering.h"

namespace wb::savings {

/// A column's values in the rows that are used.
struct Variable {
    QString name;
    Use use = Use::Condition;
    Both<Series> values;
};

/// The readings that the models take: rows with a positive energy and a credible value of every factor.
struct Samples {
    static constexpr Index kMostFactors = 30;

    std::vector<Variable> factors;
    /// By the user's choice. These, and outcomes, may have missing values.
    std::vector<Variable> leftOut;
    std::vector<Variable> outcomes;
    /// Would-be factors that have one value in each period.
    std::vector<Variable> constants;
    /// In `unit`: that of the results, and per unit of output if there is one.
    Variable energy;
    QString unit;
    bool perOutput = false;
    Metering metering;
    Both<std::vector<Index>> tableRows; ///< Where each row is in its period's table, from 0.
    Both<QString> fileNames;
    bool simulated = false;
    Warnings warnings;

    Index rows(Period period) const { return std::ssize(energy.values[period]); }

    /// Nothing is saved, since reading again is quick.
    void fields(auto& /*field*/) {}
};

QStringList namesOf(const std::vector<Variable>& variables);
/// The first few of the rows, counted from 1.
Message rowList(const std::vector<Index>& rows);

/// Empty, not an error, while there are no rows. Throws an Error for columns that cannot be paired.
Samples samplesOf(const Tables& tables, const std::vector<ColumnUse>& columns, const ColumnOptions& options,
                  const MeterOptions& meters);

} // namespace wb::savings
