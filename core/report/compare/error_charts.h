#pragma once

#include "core/report/compare/wording.h"

// `shown` are the candidates to draw; each takes the colour of its position among them.

namespace wb {

/// Forecasts over the readings, a panel per load: those of one step ahead, or of the whole horizon.
Chart overlayChart(const Scoreboard& board, std::span<const Candidate> shown, LoadChoice load, bool farthest);

/// These pool the rounds, of which there is at least one.
Chart hourlyErrorChart(std::span<const Scoreboard> rounds, std::span<const Candidate> shown, LoadChoice load);
BarChart errorBars(Grouping grouping, std::span<const Scoreboard> rounds, std::span<const Candidate> shown,
                   LoadChoice load);

} // namespace wb
