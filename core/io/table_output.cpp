#include "core/io/table_output.h"

#include "core/base/files.h"
#include "core/io/csv_writer.h"
#include "core/io/written_cells.h"
#include "core/io/xlsx_writer.h"

namespace wb {

void writeTable(const QString& path, const QByteArray& csv, const Control& control) {
    writeFile(path, path.endsWith(u".xlsx", Qt::CaseInsensitive) ? xlsxOf(csv, control) : csv);
}

QString pasteableText(const QByteArray& csv) {
    QByteArray pasted;
    pasted.reserve(csv.size());
    forEachWrittenCell(csv, [&pasted](const WrittenCell& cell) {
        if (cell.kind == WrittenCell::Kind::Number) {
            pasted.append(cell.bytes);
        } else if (cell.kind == WrittenCell::Kind::Time) {
            pasted += cell.bytes.toByteArray().left(kLocalIsoLength).replace('T', ' ');
        } else {
            // Spreadsheets do not agree on quoted tabs and line ends in a paste, so these become spaces.
            const QByteArray text = withFormulaGuard(cell.text().simplified()).toUtf8();
            pasted += text.startsWith('"') ? quotedCell(text) : text;
        }
        pasted += cell.endsRow ? '\n' : '\t';
    });
    return QString::fromUtf8(pasted);
}

} // namespace wb
