#include "app/commands.h"
#include "app/commands/comparing.h"
#include "core/compare/plans.h"
#include "core/report/compare/rounds.h"

namespace wb {

void runLookAhead(CommandLine& line) {
    LookAheadOptions lookAhead;
    const Comparing comparing(line, lookAhead.declare(), {"model", "vmd", "multi-task", "protocol"});
    const Comparison check = comparing.run(lookAheadPlan(comparing.table(), comparing.options(), lookAhead));
    if (line.wantsJson()) {
        QJsonObject result = comparisonJson(check);
        result["explanation"] = lookAheadVerdict(check).text();
        print(result);
        return;
    }
    print(lookAheadSheet(check, loadNamed(check.rounds.front().test)));
    print(u'\n' + lookAheadVerdict(check).text());
}

} // namespace wb
