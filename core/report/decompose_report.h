#pragma once

#include "core/report/sheet.h"
#include "core/vmd/tune.h"

namespace wb {

/// The load, each mode and the residual, one above the other.
Chart modesChart(const DecomposeResult& result, Index load);
Chart spectraChart(const DecomposeResult& result, Index load);
/// Centre frequencies, periods, energy shares and envelope entropies.
Sheet modesSheet(const DecomposeResult& result, Index load);
Message iterationsOf(const DecomposedLoad& load);

/// The landscape beside the convergence.
Chart tuningChart(const TunedLoad& tuned);
Message bestSettingOf(const TunedLoad& tuned);

} // namespace wb
