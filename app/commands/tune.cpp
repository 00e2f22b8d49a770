#include "app/commands.h"
#include "app/commands/results_json.h"
#include "app/commands/savings_input.h"
#include "core/report/savings/tune_report.h"
#include "core/savings/what_if.h"

namespace wb::savings {
namespace {

QJsonObject candidateJson(const Search& search, const Candidate& candidate) {
    QJsonObject settings;
    for (const Index setting : search.settings) {
        settings[search.factors[setting]] = candidate.point[setting];
    }
    return {{"settings", settings},
            {"objective", candidate.objective},
            {"energy", figureJson(candidate.energy)},
            {"saving", candidate.saving},
            {"outcomes", valuesJson(search.outcomeNames, candidate.outcomes)},
            {"allowed", candidate.allowed}};
}

void requireAmong(const QStringList& names, const QStringList& known, const Message& complaint) {
    for (const QString& name : names) {
        if (positionOfName(known, name) < 0) {
            throw Error(complaint.arg(name));
        }
    }
}

} // namespace

QJsonObject searchJson(const Search& search) {
    QJsonArray findings;
    for (const Warning& finding : search.findings) {
        findings << QJsonObject{{"code", finding.code}, {"text", finding.message.text()}};
    }
    return {{"best", candidateJson(search, search.candidates.at(0))},
            {"next_trial", candidateJson(search, search.candidates.at(1))},
            {"current", candidateJson(search, search.candidates.at(2))},
            {"findings", findings}};
}

} // namespace wb::savings

namespace wb {

void runTune(CommandLine& line) {
    using namespace savings;
    SavingsInput input(line);
    SearchOptions options;
    WhatIfOptions moved;
    line.add(options.declare());
    line.add({moved.declare().front()});
    line.parse();
    // To bound a column says that it is a setting, and to limit one that it is an outcome.
    const QStringList bounded = input.keepsUses ? QStringList() : assignedNames(options.bounds);
    const QStringList limited =
        input.keepsUses ? QStringList() : assignedNames(options.limits + options.outcomeCosts);
    input.columns.settings << bounded;
    input.columns.outcomes << limited;
    input.estimateSaving();
    const OutcomeModels outcomes = fitOutcomes(input.samples, line.seed(), terminalControl());
    requireAmong(
        bounded, input.estimate.factors,
        Message::tr("\"%1\" does not vary in the readings, so it cannot be tuned. Take it out of --bounds."));
    requireAmong(
        limited, outcomes.names,
        Message::tr("\"%1\" has too few values to be modelled. Add some, or take it out of --limits."));
    const WhatIf tried = whatIf(input.samples, input.fit, outcomes, input.estimate, moved);
    const Search search = searchSettings(input.samples, input.fit, outcomes, tried.point, tried.level,
                                         options, input.prices, terminalControl());
    if (!search.lacks.isEmpty()) {
        throw Error(search.lacks);
    }
    line.warn(outcomes.warnings);
    line.warn(search.warnings);
    if (line.wantsJson()) {
        print(searchJson(search));
        return;
    }
    print(candidateSheet(search));
    print(u'\n' + findingsSentence(search).text());
}

} // namespace wb
