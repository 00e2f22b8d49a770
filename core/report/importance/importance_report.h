#pragma once

#include "core/importance/importance.h"
#include "core/report/sheet.h"

namespace wb {

struct ImportanceBar {
    VariableImportance variable;
    Message name;   ///< As it is shown.
    Message remark; ///< A few words: "Near-duplicate A", "Constant".
    Message detail; ///< The name, both importances, and the remark in full.
    bool alert = false;
};

struct ImportanceBars {
    std::vector<ImportanceBar> bars; ///< The most important first.
    /// The reach of the bars and their spreads, and zero.
    Interval permutation;
    Interval impurity;

    Interval reach(ImportanceMeasure measure) const {
        return measure == ImportanceMeasure::Impurity ? impurity : permutation;
    }
};

ImportanceBars importanceBars(const Importance& importance, ImportanceMeasure rankedBy);
Sheet importanceSheet(const Importance& importance, ImportanceMeasure rankedBy, const QStringList& selected);
Sheet importanceSheet(const ImportanceBars& bars, const QStringList& selected);

/// The rows, and how much the forest explains.
Message importanceBasis(const Importance& importance);
/// One line for each set, with the letter that its bars carry.
std::vector<Message> nearDuplicateLines(const Importance& importance);

/// "12.3%"; a dash if missing.
QString importanceText(double percent);

} // namespace wb
