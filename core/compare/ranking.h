#pragma once

#include "core/compare/comparison.h"

namespace wb {

/// One load's position, or none for all the loads together.
using LoadChoice = std::optional<Index>;

/// The load of that name, or the only one; else all of them.
LoadChoice loadNamed(const TestReadings& test, const QString& name = {});

/// For all the loads together, each is the mean over the loads that have it; their units differ, so `rmse`
/// and `mae` are then in percent of each load's mean size.
struct Figures {
    double mape = kMissing;
    double wape = kMissing;
    double rmse = kMissing;
    double mae = kMissing;
    double skill = kMissing; ///< By how many percent the MAE is below that of persistence.
};

Figures figuresOf(const TestReadings& test, const Entry& entry, LoadChoice load);
Figures persistenceFigures(const TestReadings& test, LoadChoice load);
PeakScore peaksOf(const Entry& entry, LoadChoice load);

/// For each group, the MAE of one load or the mean WAPE of all, over every round that scored the candidate.
/// Missing for a group without readings.
Series errorsBy(Grouping grouping, std::span<const Scoreboard> rounds, const QString& key, LoadChoice load);

struct Standing {
    const Entry* entry = nullptr;
    Figures figures;
    double gap = kMissing;    ///< Its `mae` less the leader's.
    double margin = kMissing; ///< The gap that noise could make; missing if the test is too short to tell.

    bool isClearlyBehind() const { return gap > margin; }
};

/// The entries that were scored, by rising `mae`.
std::vector<Standing> rank(const Scoreboard& board, LoadChoice load);
std::vector<Candidate> candidatesOf(const std::vector<Standing>& standings);

struct BacktestStanding {
    Candidate candidate;
    std::vector<std::optional<Standing>> folds;
    Figures means; ///< Missing unless it was scored in every fold, since the others may be harder.
    Index wins = 0;
};

/// The candidates that were scored in any fold, by rising mean WAPE.
std::vector<BacktestStanding> backtestRanking(std::span<const Scoreboard> folds, LoadChoice load);

} // namespace wb
