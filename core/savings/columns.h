#pragma once

#include "core/savings/tables.h"

namespace wb::savings {

enum class Use { Setting, Condition, Energy, Output, Outcome, Unused };
const Choices& choicesOf(Use);

struct ColumnUse;

/// A column that is in no list has its use worked out from its name and values.
struct ColumnOptions {
    static constexpr auto group = "savings-columns";

    QString energy;
    QString commissioningEnergy;
    QString output;
    QStringList settings;
    QStringList conditions;
    QStringList outcomes;
    QStringList ignored;
    /// Factors that the models do without, but that stay on offer.
    QStringList leftOut;

    Options declare();
    void assign(const ColumnUse& column, Use use);
};

/// A column of either period or both, and what it is used for.
struct ColumnUse {
    QString name;
    Both<QString> header; ///< Empty for a period that has no values of it.
    Use use = Use::Unused;
    bool chosen = false; ///< By the user.
    Message reason;      ///< Why it is unused, where the user may not expect that.

    bool isFactor() const { return use == Use::Setting || use == Use::Condition; }
};

/// Pairs the periods' columns by name, whatever their order, case or unit. `factors` are taken as factors
/// whatever their names suggest. Names that match no column are passed over.
std::vector<ColumnUse> columnUses(const Tables& tables, const ColumnOptions& options,
                                  const QStringList& factors = {});

/// Whether two names are the same but for case, spacing and a unit in brackets.
bool sameName(const QString& first, const QString& second);
/// The position of the exact name, or else of the same name; -1 if there is neither.
qsizetype positionOfName(const QStringList& names, const QString& name);

/// Throws an Error that quotes `name` unless `text` is a finite number. A unit after it is converted to the
/// one that `name` states, if it states one.
double assignedNumber(const QString& name, const QString& text);
/// What the "name=value" items give for each of the names; empty for a name that they lack.
QStringList assignedTexts(const QStringList& names, const QStringList& items);

} // namespace wb::savings
