#include "app/command_line.h"
#include "app/commands.h"
#include "app/commands/json_series.h"
#include "app/commands/training_part.h"
#include "core/report/correlate_report.h"

namespace wb {
namespace {

QJsonObject correlationJson(const CorrelateResult& result) {
    QJsonObject spearman;
    QJsonObject acf;
    QJsonObject band;
    for (Index row = 0; row < result.names.size(); ++row) {
        QJsonObject coefficients;
        for (Index column = 0; column < result.names.size(); ++column) {
            coefficients[result.names[column]] = result.spearman[row][column];
        }
        spearman[result.names[row]] = coefficients;
        acf[result.names[row]] = jsonOf(result.acf[row].values);
        band[result.names[row]] = jsonOf(result.acf[row].band);
    }
    return {{"spearman", spearman},
            {"acf", acf},
            {"acf_band", band},
            {"weather", QJsonArray::fromStringList(result.weather)},
            {"window", result.window}};
}

} // namespace

void runCorrelate(CommandLine& line) {
    CorrelateOptions options{.lags = 48};
    line.addTable();
    line.addJson();
    line.add(options.declare());
    TrainingPartFlags part(line);
    line.parse();
    options.withIgnored = !part.isChosen();

    const Table table = part.readTable();
    const CorrelateResult result = correlate(table, options, terminalControl());
    line.warn(result.warnings);
    if (line.wantsJson()) {
        print(correlationJson(result));
        return;
    }
    print(spearmanSheet(result));
    if (!result.evidence.empty()) {
        print(QString());
        print(weatherSheet(result));
    }
    print(u'\n' + Message::tr("Window. %1").arg(windowProposalOf(result, table.step)).text());
}

} // namespace wb
