#include "app/commands/rankings.h"

#include "core/report/importance/importance_report.h"

namespace wb {
namespace {

QJsonObject importanceJson(const Importance& importance, const SelectionOptions& selection) {
    const auto spread = [](const Spread& values) {
        return QJsonObject{{"mean", values.mean}, {"low", values.low}, {"high", values.high}};
    };
    QJsonArray variables;
    for (const VariableImportance& variable : importance.ranked(selection.measure)) {
        variables << QJsonObject{{"name", variable.name},
                                 {"permutation", spread(variable.permutation)},
                                 {"impurity", spread(variable.impurity)},
                                 {"constant", variable.constant},
                                 {"rescaled_target", variable.rescaledTarget}};
    }
    QJsonArray duplicates;
    std::ranges::transform(importance.nearDuplicates, std::back_inserter(duplicates),
                           QJsonArray::fromStringList);
    return {{"variables", variables},
            {"selected", QJsonArray::fromStringList(selectedVariables(importance, selection))},
            {"near_duplicates", duplicates},
            {"rows", static_cast<qint64>(importance.rows)},
            {"explained", importance.explained}};
}

void requireVariables(const Importance& importance, const QStringList& names) {
    for (const QString& name : names) {
        if (std::ranges::count(importance.variables, name, &VariableImportance::name) == 0) {
            throw Error(
                Message::tr("There is no variable \"%1\" to keep or drop. Run without it to list them.")
                    .arg(name));
        }
    }
}

} // namespace

void printRankings(CommandLine& line, const std::vector<Importance>& rankings,
                   const SelectionOptions& selection) {
    QJsonObject targets;
    for (const Importance& importance : rankings) {
        requireVariables(importance, selection.keep + selection.drop);
        line.warn(importance.warnings);
        targets[importance.target] = importanceJson(importance, selection);
        if (!line.wantsJson()) {
            print(importance.target + ": " + importanceBasis(importance).text());
            print(importanceSheet(importance, selection.measure, selectedVariables(importance, selection)));
            print(QString());
        }
    }
    if (line.wantsJson()) {
        print(QJsonObject{{"importance", targets}});
    }
}

} // namespace wb
