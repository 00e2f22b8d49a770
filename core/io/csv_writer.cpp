#include "core/io/csv_writer.h"

#include "core/base/parallel.h"
#include "core/table/calendar.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <charconv>

namespace wb {
namespace {

/// Looks past apostrophes, so that text which already seems guarded comes back as it was.
bool needsFormulaGuard(const QString& cell) {
    const QStringView text(
        std::ranges::find_if(cell, [](QChar letter) { return letter != u'\'' && letter != u' '; }),
        cell.end());
    if (text.isEmpty() || QStringView(u"=+-@\t\r＝＋－＠").contains(text.front())) {
        return !text.isEmpty();
    }
    // A short whole number, such as a meter's, looks the same as text and as a number.
    static const QRegularExpression value(R"(\A(?!(?:0|[1-9]\d{0,10})\z)[($]?\.?\d[\d\s.,:/%)eE+-]*\z)");
    return (text.front().isDigit() || QStringView(u"($.").contains(text.front())) &&
           value.match(text.toString()).hasMatch();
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
    const QByteArray written = withFormulaGuard(cell).toUtf8();
    const std::string_view letters(written.data(), written.size());
    // Semicolons and tabs too, because a spreadsheet may split at them and so start a formula.
    const bool quotes = letters.find_first_of(",\"\r\n;\t") != std::string_view::npos ||
                        letters.find_first_of("0123456789") == 0;
    return append(quotes ? quotedCell(written) : written);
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
    return time(clock.iso(utc));
}

CsvWriter& CsvWriter::time(const QString& iso) {
    return append(iso.toLatin1());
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

QByteArray quotedCell(QByteArray cell) {
    return '"' + cell.replace("\"", "\"\"") + '"';
}

QString withFormulaGuard(const QString& cell) {
    return needsFormulaGuard(cell) ? u'\'' + cell : cell;
}

QString withoutFormulaGuard(const QString& cell) {
    return cell.startsWith(u'\'') && needsFormulaGuard(cell) ? cell.mid(1) : cell;
}

} // namespace wb
