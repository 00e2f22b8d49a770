#include "app/commands.h"
#include "app/commands/comparing.h"
#include "core/compare/grid.h"
#include "core/report/compare/leaderboard.h"

namespace wb {

void runGridSearch(CommandLine& line) {
    GridOptions grid;
    const Comparing comparing(line, grid.declare(), {"protocol"});
    const Comparison search = comparing.run(gridPlan(comparing.table(), comparing.options(), grid));
    const Scoreboard& board = search.rounds.front();
    const LoadChoice load = loadNamed(board.test);
    if (!line.wantsJson()) {
        print(leaderOf(board, load).text());
        print(gridNoteOf(board, load).text());
        print(leaderboardSheet(board, load, Message::tr("Settings")));
        return;
    }
    const std::vector<Standing> standings = rank(board, load);
    QJsonObject winner;
    for (const Setting& setting : standings.front().entry->candidate.settings) {
        winner[setting.key] = setting.value;
    }
    QJsonObject result = comparisonJson(search);
    result["winner"] = winner;
    print(result);
}

} // namespace wb
