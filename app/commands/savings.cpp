#include "app/commands.h"
#include "app/commands/rankings.h"
#include "app/commands/results_json.h"
#include "app/commands/savings_input.h"
#include "core/report/savings/estimate_report.h"
#include "core/savings/factor_importance.h"

namespace wb::savings {
namespace {

QJsonArray historyJson(const Checks& checks) {
    QJsonArray history;
    for (std::size_t at = 0; at < checks.counts.size(); ++at) {
        QJsonObject entry = figureJson(checks.savings[at]);
        entry["rows"] = checks.counts[at];
        history << entry;
    }
    return history;
}

QJsonObject methodsJson(const MethodScores& methods) {
    QJsonObject object;
    for (const MethodScore& score : methods.scores) {
        object[choiceOf(score.method).key] = QJsonObject{{"saving", figureJson(score.reference.saving)},
                                                         {"left_out_mape", score.heldOutError},
                                                         {"harmful", score.harmful}};
    }
    return object;
}

void printSection(const Message& sentence, const Sheet& sheet) {
    print(sentence.isEmpty() ? QString() : u'\n' + sentence.text());
    print(sheet);
}

} // namespace

QJsonObject estimateJson(const Estimate& estimate) {
    const Comparison& at = estimate.reference;
    QJsonArray notes;
    for (const Warning& warning : estimate.warnings) {
        notes << warning.code;
    }
    return {{"baseline", at.energy.baseline.value},
            {"commissioning", at.energy.commissioning.value},
            {"saving", at.saving.value},
            {"lower", at.saving.lower},
            {"upper", at.saving.upper},
            {"percent", at.percent.value},
            {"unit", estimate.unit},
            {"method", choiceOf(estimate.method).key},
            {"assumed", estimate.assumed},
            {"at", valuesJson(estimate.factors, estimate.point)},
            {"baseline_rows", static_cast<qint64>(estimate.rows.baseline)},
            {"commissioning_rows", static_cast<qint64>(estimate.rows.commissioning)},
            {"from_settings", figureJson(estimate.fromSettings)},
            {"total_change", figureJson(estimate.total)},
            {"notes", notes}};
}

QJsonObject economicsJson(const Economics& economics) {
    const auto yearly = [](const Yearly& quantity) {
        return QJsonObject{{"baseline", quantity.amount.baseline},
                           {"commissioning", quantity.amount.commissioning},
                           {"saved", figureJson(quantity.reduction)}};
    };
    return {{"site_mwh", yearly(economics.site)},
            {"cost", yearly(economics.cost)},
            {"coal_t", yearly(economics.coal)},
            {"primary_tce", yearly(economics.primary)},
            {"co2_t", yearly(economics.co2)},
            {"payback_years", figureJson(economics.payback)},
            {"break_even_price", figureJson(economics.breakEven)}};
}

} // namespace wb::savings

namespace wb {

void runSavings(CommandLine& line) {
    using namespace savings;
    SavingsInput input(line);
    bool wantsChecks = false;
    bool comparesMethods = false;
    line.add(
        {Option::flag("checks", wantsChecks)
             .titled(
                 Message::tr("Checks"),
                 Message::tr("Add the leave-one-out error and the estimate reading by reading to the JSON.")),
         Option::flag("compare-methods", comparesMethods)
             .titled(Message::tr("Compare methods"),
                     Message::tr("Also give every method's saving and error."))});
    bool ranks = false;
    ImportanceOptions forest;
    SelectionOptions selection;
    line.add({Option::flag("importance", ranks)
                  .titled(Message::tr("Importance"),
                          Message::tr("Rank the factors by a random forest, in place of the estimate."))});
    line.add(forest.declare());
    line.add(selection.declare());
    line.parse();
    if (ranks) {
        input.readSamples();
        const FactorImportance ranked = rankFactors(input.samples, forest, line.seed(), terminalControl());
        line.warn(ranked.warnings);
        printRankings(line, ranked.periods, selection);
        return;
    }
    input.estimateSaving();
    const Estimate& estimate = input.estimate;
    const Economics economics = economicsOf(estimate, input.samples.metering, input.prices);
    if (input.prices.yearlyOutput > 0 && !economics.lacks.isEmpty()) {
        throw Error(economics.lacks);
    }
    const Checks checks =
        wantsChecks || !line.wantsJson() ? checkEstimate(input.fit, estimate, terminalControl()) : Checks();
    const MethodScores methods =
        comparesMethods ? scoreMethods(input.fit, estimate, terminalControl()) : MethodScores();
    for (const Warnings& warnings : {economics.warnings, checks.warnings, methods.warnings}) {
        line.warn(warnings);
    }
    if (line.wantsJson()) {
        QJsonObject json = estimateJson(estimate);
        const auto addIf = [&json](bool wanted, const char* key, const QJsonValue& value) {
            json.insert(QLatin1String(key), wanted ? value : QJsonValue(QJsonValue::Undefined));
        };
        addIf(economics.lacks.isEmpty(), "yearly", economicsJson(economics));
        addIf(wantsChecks, "left_out_mape", checks.heldOutError);
        addIf(wantsChecks, "history", historyJson(checks));
        addIf(comparesMethods, "methods", methodsJson(methods));
        print(json);
        return;
    }
    for (const Message& sentence : {savingSentence(estimate.reference, estimate.unit),
                                    surenessSentence(estimate.reference, estimate.unit, estimate.level),
                                    basisSentence(estimate), heldOutSentence(checks)}) {
        print(sentence.text());
    }
    printSection(pointSentence(estimate.factors, estimate.point), estimateSheet(estimate));
    if (estimate.hasSettings) {
        printSection({}, changeSheet(estimate));
    }
    if (economics.lacks.isEmpty()) {
        printSection(paybackSentence(economics), economicsSheet(economics));
    }
    if (comparesMethods) {
        printSection({}, methodSheet(methods));
    }
}

} // namespace wb
