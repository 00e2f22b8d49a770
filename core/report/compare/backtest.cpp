#include "core/report/compare/rounds.h"

namespace wb {

Sheet backtestSheet(const Comparison& backtest, LoadChoice load) {
    Sheet sheet{{caveated(Message::tr("Model"), backtest.rounds), Message::tr("Mean\nMAPE"),
                 Message::tr("Mean\nWAPE"), Message::tr("Mean\nskill"), Message::tr("Folds\nwon")}};
    for (const Scoreboard& fold : backtest.rounds) {
        const QString day = Clock(fold.test.zone).display(fold.test.from).section(u' ', 0, 0);
        sheet.headers.push_back(Message::tr("WAPE from\n%1").arg(day));
    }
    for (const BacktestStanding& standing : backtestRanking(backtest.rounds, load)) {
        const Figures& means = standing.means;
        std::vector<Cell>& row = sheet.rows.emplace_back();
        row = {Cell::of(standing.candidate.label), Cell::percent(means.mape, 2), Cell::percent(means.wape, 2),
               Cell::percent(means.skill), Cell::count(standing.wins)};
        for (const std::optional<Standing>& fold : standing.folds) {
            row.push_back(Cell::percent(fold ? fold->figures.wape : kMissing, 2));
            row.back().strong = fold && fold->gap == 0;
        }
    }
    return sheet;
}

Message backtestVerdict(const Comparison& backtest, LoadChoice load) {
    const std::vector<BacktestStanding> standings = backtestRanking(backtest.rounds, load);
    if (standings.empty() || isMissing(standings.front().means.mae)) {
        return Message::tr("No model has a score in every fold.");
    }
    const BacktestStanding& best = standings.front();
    return Message::tr("%1 leads, with %2, and wins %3 of %4 folds.")
        .arg(best.candidate.label)
        .arg(caveated(Message::tr("a mean MAPE of %1 and WAPE of %2")
                          .arg(percentText(best.means.mape))
                          .arg(percentText(best.means.wape)),
                      backtest.rounds))
        .arg(best.wins)
        .arg(backtest.rounds.size());
}

} // namespace wb
