#pragma once

#include "core/report/sheet.h"
#include "core/stats/correlate.h"

namespace wb {

/// A cell of the Spearman matrix.
struct SeriesPair {
    Index row = 0;
    Index column = 0;
};

/// The first load and whichever other series follows it most closely.
SeriesPair mostTellingPair(const CorrelateResult& result);

Chart spearmanChart(const CorrelateResult& result, SeriesPair outlined);
/// Empty if `table` lacks either series.
Chart scatterChart(const CorrelateResult& result, const Table& table, SeriesPair pair);
/// With a mark at the window.
Chart acfChart(const CorrelateResult& result, Index series, Seconds step);

Sheet spearmanSheet(const CorrelateResult& result);
Sheet weatherSheet(const CorrelateResult& result);
/// Why the column is or is not proposed.
Message reasonOf(const WeatherEvidence& evidence);
Message windowProposalOf(const CorrelateResult& result, Seconds step);

// Parts that Explore shares.

Axis lagAxis(Seconds step);
/// Stems over the band.
Panel correlogramPanel(const Correlogram& correlogram, Seconds step, Tone tone);
/// The rows where both have a value, evenly thinned to as many as can be told apart.
Trace scatterOf(std::span<const double> x, std::span<const double> y, Tone tone);
/// `count` positions from `first` on.
Series evenPositions(Index count, double first, double spacing = 1);

} // namespace wb
