#pragma once

#include "core/report/sheet.h"
#include "core/savings/search.h"
#include "core/savings/what_if.h"

namespace wb::savings {

/// The new plant's energy and outcomes at the tried point, and whether the readings surround it.
Message triedSentence(const WhatIf& tried);
/// `search` may be null, or from other factors.
Chart surfaceChart(const WhatIf& tried, const Search* search);

Sheet candidateSheet(const Search& search);
Message findingsSentence(const Search& search);

} // namespace wb::savings
