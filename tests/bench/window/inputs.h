#pragma once

#include "core/base/files.h"
#include "core/report/chart.h"

namespace wb::test {

/// Ten years of the simulated campus, with noisy readings for each quarter of an hour.
Source campusDecade();

/// One noisy line, with a point a minute.
Chart longLine(Index points);

} // namespace wb::test
