#pragma once

#include "core/base/control.h"

#include <QByteArray>
#include <QString>

// A table is built once, by a `CsvWriter`, and leaves through these.

namespace wb {

/// Writes a workbook if the name ends in .xlsx, and else the CSV, whole or not at all.
void writeTable(const QString& path, const QByteArray& csv, const Control& control = {});

/// Cells between tabs, for the clipboard. Times lose their offset, with which spreadsheets take them as text.
QString pasteableText(const QByteArray& csv);

} // namespace wb
