#pragma once

#include "core/compare/estimate.h"
#include "core/compare/ranking.h"
#include "core/report/sheet.h"
#include "core/report/time_left.h"

namespace wb {

/// Says so after `text` if figures of these rounds use future data or observed weather.
Message caveated(const Message& text, std::span<const Scoreboard> rounds);
Message caveated(const Message& text, const Scoreboard& board);

/// The load's name and unit, or words for all of them.
Message loadLabel(const TestReadings& test, LoadChoice load);
/// "2.31%", or a dash.
Message percentText(double percent);
/// How many trainings there are to do, and how long they should take.
Message workText(Index trainings, double seconds);
Message workText(const Work& work);

/// What was scored: when, how far ahead, how many readings, and how many zeros MAPE leaves out.
Message scoredReadingsOf(const TestReadings& test, LoadChoice load);
/// An entry of the board in one line.
Message outcomeOf(const Scoreboard& board, const Entry& entry);

} // namespace wb
