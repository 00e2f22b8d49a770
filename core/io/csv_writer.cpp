#include "core/io/csv_writer.h"

#include "core/base/parallel.h"
#include "core/table/calendar.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace wb {
namespace {

/// Looks past apostrophes, so that text which already seems guarded comes back as it was.
bool startsFormula(const QString& cell) {
    const auto first =
        std::ranges::find_if(cell, [](QChar letter) { return letter != u'\'' && letter != u' '; });
    return first != cell.end() && QStringView(u"=+-@\t\r＝＋－＠").contains(*first);
}

} // namespace

CsvWriter::CsvWriter(const QStringList& header) {
    for (const QString& name : header) {
        text(name);
    }
    if (!header.isEmpty()) {
        endRow();
    }
}

CsvWriter& CsvWriter::append(QByteArrayView cell) {
    if (std::exchange(rowStarted_, true)) {
        bytes_ += ',';
    }
    bytes_.append(cell);
    return *this;
}

CsvWriter& CsvWriter::text(const QString& cell) {
    QByteArray written = (startsFormula(cell) ? u'\'' + cell : cell).toUtf8();
    // Semicolons and tabs too, because a spreadsheet may split at them and so start a formula.
    if (std::string_view(written.data(), written.size()).find_first_of(",\"\r\n;\t") !=
        std::string_view::npos) {
        written = '"' + written.replace("\"", "\"\"") + '"';
    }
    return append(written);
}

CsvWriter& CsvWriter::number(double cell) {
    if (isMissing(cell)) {
        return append({});
    }
    const bool everyday = cell == 0 || (std::abs(cell) >= 1e-4 && std::abs(cell) < 1e15);
    std::array<char, 32> digits{};
    const auto written = std::to_chars(digits.begin(), digits.end(), cell,
                                       everyday ? std::chars_format::fixed : std::chars_format::scientific);
    return append({digits.data(), written.ptr});
}

CsvWriter& CsvWriter::time(const Clock& clock, Seconds utc) {
    return append(clock.iso(utc).toLatin1());
}

void CsvWriter::endRow() {
    bytes_ += '\n';
    rowStarted_ = false;
}

QByteArray tableToCsv(const Table& table, const Control& control) {
    QStringList header = table.time.empty() ? QStringList() : QStringList("time");
    for (const Column& column : table.columns) {
        header << column.name;
    }
    constexpr Index kRowsPerPart = 4096;
    const Clock clock(table.zone);
    QByteArrayList parts(1 + (table.rows() + kRowsPerPart - 1) / kRowsPerPart);
    parts.front() = CsvWriter(header).bytes();
    QByteArray* const body = parts.data() + 1;
    parallelFor(parts.size() - 1, [&](Index part) {
        control.advance(static_cast<double>(part) / static_cast<double>(parts.size()));
        CsvWriter csv;
        for (Index row = part * kRowsPerPart; row < std::min(table.rows(), (part + 1) * kRowsPerPart);
             ++row) {
            if (!table.time.empty()) {
                csv.time(clock, table.time[row]);
            }
            for (const Column& column : table.columns) {
                const double value = column.values[row];
                if (column.role == Role::DayType && !isMissing(value)) {
                    csv.text(choiceOf(static_cast<DayType>(value)).key);
                } else {
                    csv.number(value);
                }
            }
            csv.endRow();
        }
        body[part] = csv.bytes();
    });
    return parts.join();
}

QString withoutFormulaGuard(const QString& cell) {
    return cell.startsWith(u'\'') && startsFormula(cell) ? cell.mid(1) : cell;
}

} // namespace wb
