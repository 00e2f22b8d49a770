#pragma once

#include "core/report/sheet.h"

namespace wb {

/// With numbers in full and times as times. A cell that shows several numbers, such as an interval, takes a
/// column for each, and a percentage has "%" in its header. An infinite number is left empty.
QByteArray sheetCsv(const Sheet& sheet);

} // namespace wb
