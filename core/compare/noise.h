#pragma once

#include "core/table/table.h"

#include <span>

// Diebold and Mariano's test of equal forecast accuracy. The long-run variance is the equal-weighted cosine
// estimate, which sees only slow swings and so allows for autocorrelation; the statistic then follows
// Student's t, with a degree of freedom for each cosine.

namespace wb {

/// How many cosines swing slowly enough for `origins` forecasts that are spread over `span` and each reach
/// `ahead`.
Index cosinesFor(Index origins, Seconds span, Seconds ahead);

/// The mean of `losses`, then their weight on each of the slowest cosines. It is linear, so the summary of a
/// sum or a difference of losses is that of their summaries, and the losses need not be kept.
Series slowSummary(std::span<const double> losses, Index cosines);

/// The mean difference that noise exceeds once in twenty times, from the summary of a difference of losses.
/// Against the best of several, luck has a chance with each of the `rivals`, so the margin is wider. Missing
/// with too few cosines.
double noiseMargin(std::span<const double> summary, Index rivals);

} // namespace wb
