#pragma once

#include "core/report/compare/wording.h"

// Comparisons of several rounds: the folds of a backtest, and the two protocols.

namespace wb {

/// A row for each of `backtestRanking`: its WAPE in each fold, and its means over them.
Sheet backtestSheet(const Comparison& backtest, LoadChoice load);
Message backtestVerdict(const Comparison& backtest, LoadChoice load);

/// Each model's MAPE on each load under both protocols, beside the published ones.
Sheet protocolSheet(const Comparison& both);

/// The model's errors and those of persistence under each protocol.
Sheet lookAheadSheet(const Comparison& check, LoadChoice load);
BarChart lookAheadBars(const Comparison& check);
/// Two sentences: the gap, and its cause. Empty unless the model was scored under both protocols.
Message lookAheadVerdict(const Comparison& check);

} // namespace wb
