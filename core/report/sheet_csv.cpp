#include "core/report/sheet_csv.h"

#include "core/io/csv_writer.h"

#include <algorithm>

namespace wb {
namespace {

/// One for each column that the sheet's column becomes. Text goes in the first.
std::vector<Message> aspectsOfColumn(const Sheet& sheet, std::size_t column) {
    std::vector<Message> aspects;
    for (const std::vector<Cell>& row : sheet.rows) {
        for (const auto& [value, aspect] : row.at(column).exact) {
            if (!isMissing(value) && !std::ranges::contains(aspects, aspect)) {
                aspects.push_back(aspect);
            }
        }
    }
    aspects.resize(std::max<std::size_t>(aspects.size(), 1));
    return aspects;
}

QString headerWithAspect(const QString& header, const QString& aspect) {
    const bool saysItAlready = aspect.isEmpty() || header.contains(u'(' + aspect);
    return saysItAlready ? header : Message::tr("%1 (%2)").arg(header).arg(aspect).text();
}

void writeCellAspects(CsvWriter& csv, const Cell& cell, const std::vector<Message>& aspects) {
    for (const Message& aspect : aspects) {
        const auto exact = std::ranges::find(cell.exact, aspect, &Cell::Exact::aspect);
        if (!cell.exact.empty() || &aspect != &aspects.front()) {
            csv.number(exact != cell.exact.end() && std::isfinite(exact->value) ? exact->value : kMissing);
        } else if (!cell.iso.isEmpty()) {
            csv.time(cell.iso);
        } else {
            csv.text(cell.text.text());
        }
    }
}

} // namespace

QByteArray sheetCsv(const Sheet& sheet) {
    std::vector<std::vector<Message>> aspects(sheet.headers.size());
    QStringList headers;
    for (std::size_t column = 0; column < aspects.size(); ++column) {
        aspects[column] = aspectsOfColumn(sheet, column);
        for (const Message& aspect : aspects[column]) {
            headers << headerWithAspect(sheet.headers[column].text().replace(u'\n', u' '), aspect.text());
        }
    }
    CsvWriter csv(headers);
    for (const std::vector<Cell>& row : sheet.rows) {
        for (std::size_t column = 0; column < aspects.size(); ++column) {
            writeCellAspects(csv, row[column], aspects[column]);
        }
        csv.endRow();
    }
    return csv.bytes();
}

} // namespace wb
