#pragma once

#include "core/report/compare/wording.h"

namespace wb {

/// Who leads, and whether by more than noise.
Message leaderOf(const Scoreboard& board, LoadChoice load);

/// A row for each standing of `rank`, then one for each failure. `subject` heads the candidates' names.
Sheet leaderboardSheet(const Scoreboard& board, LoadChoice load, const Message& subject);

/// What the points of a grid were scored on.
Message gridNoteOf(const Scoreboard& board, LoadChoice load);

/// The size and timing of the daily peak; no rows if no day could be scored.
Sheet peakSheet(const Scoreboard& board, LoadChoice load);
/// Which forecasts the peaks were read from, or why there are none.
Message peakNoteOf(const Scoreboard& board, LoadChoice load);

/// A row for each round, candidate and load.
QByteArray scoresCsv(const Comparison& comparison);

} // namespace wb
