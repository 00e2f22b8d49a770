#include "app/command_line.h"
#include "app/commands.h"
#include "core/io/csv_writer.h"
#include "core/io/table_output.h"
#include "core/report/import_sheets.h"

namespace wb {
namespace {

QJsonObject importJson(const ImportResult& result) {
    const Table& table = result.table;
    QJsonArray columns;
    for (const Column& column : table.columns) {
        columns.append(
            QJsonObject{{"name", column.name}, {"role", choiceOf(column.role).key}, {"unit", column.unit}});
    }
    QJsonArray skipped;
    for (const FileReport& file : result.report.files) {
        for (const Skipped& entry : file.skipped) {
            skipped.append(QJsonObject{{"file", file.name},
                                       {"code", entry.code},
                                       {"count", qint64{entry.lines.count}},
                                       {"lines", entry.lines.text(200)},
                                       {"reason", entry.reason.text()}});
        }
    }
    QJsonObject json{{"rows", qint64{table.rows()}},
                     {"step", qint64{table.step}},
                     {"zone", table.zone},
                     {"columns", columns},
                     {"skipped", skipped}};
    if (!table.time.empty()) {
        json["first"] = Clock(table.zone).iso(table.time.front());
        json["last"] = Clock(table.zone).iso(table.time.back());
    }
    return json;
}

} // namespace

void runImport(CommandLine& line) {
    QString path;
    line.addTable();
    line.addOutput("out", Message::tr("Write the table as CSV or xlsx."), path, CommandLine::Need::Optional);
    line.addJson();
    line.parse();

    const ImportResult result = line.readTable();
    if (!path.isEmpty()) {
        writeTable(path, tableToCsv(result.table, terminalControl()));
    }
    if (line.wantsJson()) {
        print(importJson(result));
        return;
    }
    print(importSummary(result.table).text() + u'\n');
    print(guessesSheet(result.report));
    print(QString());
    print(columnsSheet(result.report));
}

} // namespace wb
