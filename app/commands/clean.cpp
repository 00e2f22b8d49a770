#include "app/command_line.h"
#include "app/commands.h"
#include "core/cleaning/clean_csv.h"
#include "core/forecast/split.h"
#include "core/io/table_output.h"
#include "core/report/clean_report.h"

namespace wb {
namespace {

QJsonObject qualityJson(const CleanResult& result) {
    QJsonObject series;
    for (const SeriesQuality& quality : result.quality) {
        QJsonObject flagged;
        for (int kind = 0; kind < kFaultKinds; ++kind) {
            flagged[choiceOf(FaultKind(kind)).key] = qint64{quality.flagged(FaultKind(kind))};
        }
        series[quality.column] = QJsonObject{{"trusted", qint64{quality.trusted}},
                                             {"missing", qint64{quality.missing}},
                                             {"flagged", flagged},
                                             {"filled", qint64{quality.filled()}},
                                             {"left_out", qint64{quality.unfilled}}};
    }
    return {{"rows", qint64{result.table.rows()}}, {"quality", series}};
}

} // namespace

void runClean(CommandLine& line) {
    CleanOptions options;
    QString tablePath;
    QString flagsPath;
    line.addTable();
    line.addOutput("out", Message::tr("Write the cleaned table as CSV or xlsx."), tablePath,
                   CommandLine::Need::Optional);
    line.addOutput("flags", Message::tr("Write every flagged reading as CSV or xlsx."), flagsPath,
                   CommandLine::Need::Optional);
    line.addJson();
    line.add(options.declare());
    line.parse();

    const Table table = line.readTable().table;
    if (table.names(Role::Weather).isEmpty()) {
        requireLoadTable(table);
    }
    const CleanResult result = cleanTable(table, options, terminalControl());
    if (!tablePath.isEmpty()) {
        writeTable(tablePath, cleanedCsv(result));
    }
    if (!flagsPath.isEmpty()) {
        writeTable(flagsPath, flagsCsv(result));
    }
    line.warn(result.warnings);
    if (line.wantsJson()) {
        print(qualityJson(result));
        return;
    }
    if (!table.names(Role::Load).isEmpty()) {
        print(cleaningSummary(result).text() + u'\n');
    }
    print(qualitySheet(result));
}

} // namespace wb
