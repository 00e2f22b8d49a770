#pragma once

#include "core/base/control.h"
#include "core/table/table.h"

#include <QByteArray>

namespace wb {

/// Builds comma-separated UTF-8, cell by cell.
///
///     CsvWriter csv({"time", "column", "value"});
///     csv.time(clock, utc).text(name).number(value).endRow();
///     writeFile(path, csv.bytes());
class CsvWriter {
public:
    explicit CsvWriter(const QStringList& header = {});

    /// With the formula guard, and in quotes if it starts like a number.
    CsvWriter& text(const QString& cell);
    /// The fewest digits that read back exactly; empty for a missing value.
    CsvWriter& number(double cell);
    /// ISO 8601 on `clock`.
    CsvWriter& time(const Clock& clock, Seconds utc);
    CsvWriter& time(const QString& iso);
    void endRow();

    const QByteArray& bytes() const { return bytes_; }

private:
    CsvWriter& append(QByteArrayView cell);

    QByteArray bytes_;
    bool rowStarted_ = false;
};

/// `time`, if the table has times, then each column under its name. Day types are written as their keys.
QByteArray tableToCsv(const Table& table, const Control& control = {});

QByteArray quotedCell(QByteArray cell);

/// Text that a spreadsheet would run as a formula, or turn into a value as it does "007", gets an apostrophe
/// in front, which import removes.
QString withFormulaGuard(const QString& cell);
QString withoutFormulaGuard(const QString& cell);

} // namespace wb
