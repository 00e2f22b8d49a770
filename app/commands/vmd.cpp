#include "app/command_line.h"
#include "app/commands.h"
#include "app/commands/json_series.h"
#include "app/commands/training_part.h"
#include "core/io/csv_writer.h"
#include "core/io/table_output.h"
#include "core/report/decompose_report.h"
#include "core/stats/summary.h"

namespace wb {
namespace {

/// The table with that column as its only one, and a load whatever its role.
Table withOnlyColumn(Table table, const QString& name) {
    const QStringList loads = table.names(Role::Load);
    if (name.isEmpty() && loads.size() != 1) {
        throw Error(Message::tr("Name the column to decompose with --column. The loads are: %1.")
                        .arg(loads.join(", ")));
    }
    Column column = table.column(name.isEmpty() ? loads.front() : name);
    if (countPresent(column.values) < 2) {
        throw Error(Message::tr("Column \"%1\" has fewer than two numbers. Name another with --column.")
                        .arg(column.name));
    }
    column.role = Role::Load;
    table.columns = {std::move(column)};
    return table;
}

QJsonObject modesJson(const DecomposedLoad& load) {
    return {{"column", load.name},
            {"modes", load.settings.modes},
            {"alpha", load.settings.alpha},
            {"iterations", load.decomposition.iterations},
            {"converged", load.decomposition.converged},
            {"centre_frequencies", jsonOf(load.decomposition.centres)},
            {"energy_shares", jsonOf(load.energyShares)},
            {"envelope_entropies", jsonOf(load.entropies)}};
}

} // namespace

void runVmd(CommandLine& line) {
    QString name;
    QString path;
    bool tunes = false;
    DecomposeOptions options;
    TuneOptions tuning;
    Options settings = options.declare();
    std::erase_if(settings, [](const Option& option) { return option.kind == Option::Kind::Structured; });
    line.addTable();
    line.addOutput("out", Message::tr("Write the modes and the residual as CSV or xlsx."), path,
                   CommandLine::Need::Optional);
    line.addJson();
    line.add({Option::text("column", name)
                  .titled(Message::tr("Column"), Message::tr("The column to decompose."))
                  .automatic(Message::tr("The only load")),
              Option::flag("tune", tunes)
                  .titled(Message::tr("Tune"), Message::tr("Search K and alpha by particle swarm."))});
    line.add(settings);
    line.add(tuning.declare());
    TrainingPartFlags part(line);
    // Zero is out of range for a flag, so it marks what was not given.
    const VmdSettings defaults = std::exchange(options.common, {.modes = 0, .alpha = 0});
    line.parse();
    if (tunes && (options.common.modes > 0 || options.common.alpha > 0)) {
        throw Error(Message::tr(
            "--tune chooses K and alpha. Leave out --modes and --alpha, or narrow the search with "
            "--min-modes, --max-modes, --min-alpha and --max-alpha."));
    }
    options.common.modes = options.common.modes > 0 ? options.common.modes : defaults.modes;
    options.common.alpha = options.common.alpha > 0 ? options.common.alpha : defaults.alpha;

    const Table table = withOnlyColumn(part.readTable(), name);
    const TuneResult tuned = tunes ? tuneTable(table, tuning, line.seed(), terminalControl()) : TuneResult();
    tuned.applyTo(options);
    const DecomposeResult result = decomposeTable(table, options, terminalControl());
    if (!path.isEmpty()) {
        writeTable(path, tableToCsv(result.modesOf(result.loads[0])));
    }
    line.warn(tuned.warnings);
    line.warn(result.warnings);
    if (line.wantsJson()) {
        print(modesJson(result.loads[0]));
        return;
    }
    for (const TunedLoad& load : tuned.loads) {
        print(bestSettingOf(load).text());
    }
    print(iterationsOf(result.loads[0]).text() + u'\n');
    print(modesSheet(result, 0));
}

} // namespace wb
