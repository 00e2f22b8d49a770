#include "app/command_line.h"
#include "app/commands.h"
#include "core/annual/drivers.h"
#include "core/forecast/split.h"
#include "core/importance/load_importance.h"
#include "core/report/importance/importance_report.h"

namespace wb {
namespace {

struct RankingOptions {
    LoadImportanceOptions forest;
    SelectionOptions selection;
    annual::RegionOptions region;
    annual::BasisOptions basis;
    SplitOptions split;
    CleanOptions cleaning;
    CalendarOptions calendar;
};

bool isYearly(const Table& table) {
    return table.time.size() > 1 && std::ranges::adjacent_find(table.time, [](Seconds time, Seconds next) {
                                        return next - time < 360 * kDay;
                                    }) == table.time.end();
}

Importance rankColumns(const Table& table, const RankingOptions& options, int seed) {
    const Column& target = table.column(options.region.target);
    std::vector<Variable> variables;
    for (const Column& column : table.columns) {
        if (&column != &target && !options.region.leaveOut.contains(column.name)) {
            variables.push_back({column.name, {column.values}});
        }
    }
    return measureImportance(variables, target.name, target.values, options.forest, seed, terminalControl());
}

/// As the study that the table suits would rank it.
std::vector<Importance> rankTable(CommandLine& line, const RankingOptions& options) {
    const ImportResult imported = line.readTable();
    if (isYearly(imported.table) || options.region.trainUntil != 0) {
        const annual::Region region = regionOf(annual::yearTableOf(imported), options.region);
        line.warn(region.warnings);
        return {rankDrivers(region,
                            {.ranking = options.basis, .importance = options.forest, .random = {line.seed()}},
                            terminalControl())};
    }
    if (!options.region.target.isEmpty()) {
        return {rankColumns(imported.table, options, line.seed())};
    }
    if (imported.table.time.empty()) {
        throw Error(Message::tr("The table has no times, so name the column to explain with --target."));
    }
    const TrainingPart part =
        trainingPart(imported.table, options.split, options.cleaning, terminalControl());
    const LoadImportance ranked = measureLoadImportance(part.table, Calendar(options.calendar),
                                                        options.forest, line.seed(), terminalControl());
    line.warn(part.warnings);
    line.warn(ranked.warnings);
    return ranked.loads;
}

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

void runImportance(CommandLine& line) {
    RankingOptions options;
    line.addTable();
    line.addJson();
    for (const Options& group : {options.region.declare(), options.selection.declare(),
                                 options.forest.declare(), options.basis.declare(), options.split.declare(),
                                 options.cleaning.declare(), options.calendar.declare()}) {
        line.add(group);
    }
    line.parse();

    QJsonObject targets;
    for (const Importance& importance : rankTable(line, options)) {
        requireVariables(importance, options.selection.keep + options.selection.drop);
        line.warn(importance.warnings);
        targets[importance.target] = importanceJson(importance, options.selection);
        if (!line.wantsJson()) {
            print(importance.target + ": " + importanceBasis(importance).text());
            print(importanceSheet(importance, options.selection.measure,
                                  selectedVariables(importance, options.selection)));
            print(QString());
        }
    }
    if (line.wantsJson()) {
        print(QJsonObject{{"importance", targets}});
    }
}

} // namespace wb
