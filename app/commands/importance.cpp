#include "app/command_line.h"
#include "app/commands.h"
#include "app/commands/rankings.h"
#include "core/annual/drivers.h"
#include "core/forecast/split.h"
#include "core/importance/load_importance.h"

namespace wb {
namespace {

struct RankingOptions {
    LoadImportanceOptions forest;
    SelectionOptions selection;
    annual::RegionOptions region;
    annual::BasisOptions basis;
    annual::ModelOptions model;
    SplitOptions split;
    CleanOptions cleaning;
    CalendarOptions calendar;
    bool isAnnual = false;
};

bool isYearly(const Table& table) {
    return table.time.size() > 1 && std::ranges::adjacent_find(table.time, [](Seconds time, Seconds next) {
                                        return next - time < 360 * kDay;
                                    }) == table.time.end();
}

Importance rankColumns(const Table& table, const RankingOptions& options, int seed) {
    const Column& target = table.column(options.region.target);
    for (const QString& name : options.region.leaveOut) {
        table.column(name); // Throws for a mistyped name.
    }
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
    if (options.isAnnual || isYearly(imported.table) || options.region.trainUntil != 0) {
        const annual::Region region = regionOf(annual::yearTableOf(imported), options.region);
        line.warn(region.warnings);
        return {rankDrivers(region,
                            {.model = options.model,
                             .ranking = options.basis,
                             .importance = options.forest,
                             .random = {line.seed()}},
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

} // namespace

void runImportance(CommandLine& line) {
    RankingOptions options;
    line.addTable();
    line.addJson();
    for (const Options& group :
         {options.region.declare(), options.selection.declare(), options.forest.declare(),
          options.basis.declare(), options.model.declare(), options.split.declare(),
          options.cleaning.declare(), options.calendar.declare()}) {
        line.add(group);
    }
    line.add({Option::flag("annual", options.isAnnual)
                  .titled(Message::tr("Annual consumption"),
                          Message::tr("Rank drivers as the annual study does, whatever the table's step."))});
    line.parse();

    printRankings(line, rankTable(line, options), options.selection);
}

} // namespace wb
