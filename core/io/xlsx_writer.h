#pragma once

#include "core/base/control.h"

#include <QByteArray>

namespace wb {

/// The length of an ISO 8601 date and time without its offset.
inline constexpr qsizetype kLocalIsoLength = 19;

/// A workbook of one sheet, from what a `CsvWriter` wrote. A spreadsheet's times have no zone, so each is the
/// clock's reading, with its offset in the cell's format. Throws an Error for more than a sheet can hold.
QByteArray xlsxOf(const QByteArray& csv, const Control& control = {});

} // namespace wb
