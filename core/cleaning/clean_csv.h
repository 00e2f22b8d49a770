#pragma once

#include "core/cleaning/cleaning.h"

namespace wb {

/// The cleaned table. A series with values from similar days gets a column "NAME filled", 1 for every fill.
QByteArray cleanedCsv(const CleanResult& result, const Control& control = {});

/// `time,column,kind,value` for each flagged reading, in order of time.
QByteArray flagsCsv(const CleanResult& result, const Control& control = {});

} // namespace wb
