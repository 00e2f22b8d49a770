#include "app/commands/project_outputs.h"

#include "app/commands/results_json.h"
#include "core/forecast/forecast_csv.h"
#include "core/io/csv_writer.h"
#include "core/metered/metered.h"
#include "core/project/annual_study.h"
#include "core/project/load_study.h"
#include "core/project/metered_steps.h"
#include "core/project/savings_study.h"
#include "core/report/annual/backtest_report.h"
#include "core/report/annual/outlook_report.h"
#include "core/savings/search.h"

#include <QJsonArray>

#include <ranges>

namespace wb {
namespace {

QJsonObject loadProjectJson(const Project& project) {
    const Evaluation& evaluation = *project.result(kResultsStep);
    const bool isTrained = project.recipe.attachment(kModelAttachment).isEmpty();
    QJsonObject json = trainingJson(isTrained ? project.result(kTrainStep).get() : nullptr, evaluation);
    const Forecast& next = evaluation.next.forecast;
    const Clock clock(next.zone);
    QJsonObject loads;
    for (const LoadForecast& load : next.loads) {
        QJsonArray steps;
        for (Index lead = 0; lead < next.horizon; ++lead) {
            steps << QJsonObject{{"time", clock.iso(next.timeAt(lead))},
                                 {"forecast", load.value[lead]},
                                 {"lower", load.lower[lead]},
                                 {"upper", load.upper[lead]}};
        }
        loads[load.name] = steps;
    }
    json["next"] = loads;
    return json;
}

/// Null if the step has no result, or one that only says what it lacks.
template <class Result>
const Result* figuresFrom(StepId<Result> step, const Project& project) {
    const auto result = project.result(step);
    return result && result->lacks.isEmpty() ? result.get() : nullptr;
}

QJsonObject savingsProjectJson(const Project& project) {
    QJsonObject json;
    if (const auto* estimate = figuresFrom(kSavingsEstimateStep, project)) {
        json = estimateJson(*estimate);
    }
    if (const auto* economics = figuresFrom(kSavingsEconomicsStep, project)) {
        json["yearly"] = economicsJson(*economics);
    }
    if (const auto* search = figuresFrom(kSavingsSearchStep, project)) {
        json["tune"] = searchJson(*search);
    }
    if (const auto metered = project.result(kMeteredStep); metered && !metered->isEmpty()) {
        json["metered"] = meteredJson(*metered);
    }
    return json;
}

QByteArray commissioningCsv(const savings::Samples& samples, const savings::Fit& fit, double level) {
    requireStored(fit.model != nullptr); // The estimate may be a saved one.
    CsvWriter csv({"row", "actual", "baseline", "commissioning", "saving", "lower", "upper"});
    for (const auto& [sample, row] : std::views::enumerate(samples.tableRows.commissioning)) {
        Series point(samples.factors.size());
        std::ranges::transform(
            samples.factors, point.begin(),
            [at = sample](const savings::Variable& factor) { return factor.values.commissioning[at]; });
        const savings::Comparison at = compareAt(*fit.model, point, level);
        for (const double value : {static_cast<double>(row + 1), samples.energy.values.commissioning[sample],
                                   at.energy.baseline.value, at.energy.commissioning.value, at.saving.value,
                                   at.saving.lower, at.saving.upper}) {
            csv.number(value);
        }
        csv.endRow();
    }
    return csv.bytes();
}

} // namespace

QJsonObject projectJson(CommandLine& line, const Study& study, const Project& project) {
    if (&study == &annualStudy()) {
        return annual::annualJson(line, *project.result(kAnnualTrainStep), *project.result(kOutlookStep),
                                  project.result(kAnnualCompareStep).get());
    }
    return &study == &loadStudy() ? loadProjectJson(project) : savingsProjectJson(project);
}

QByteArray predictionsCsv(const Study& study, const Project& project) {
    if (&study == &loadStudy()) {
        return testCsv(*project.result(kResultsStep));
    }
    if (&study == &annualStudy()) {
        return testCsv(*project.result(kAnnualTrainStep));
    }
    const auto* estimate = figuresFrom(kSavingsEstimateStep, project);
    return estimate != nullptr ? commissioningCsv(*project.result(kSavingsDataStep),
                                                  *project.result(kSavingsFitStep), estimate->level)
                               : meteredCsv(*project.result(kMeteredStep));
}

QByteArray comingCsv(const Study& study, const Project& project) {
    return &study == &loadStudy() ? nextCsv(*project.result(kResultsStep))
                                  : outlookCsv(*project.result(kOutlookStep));
}

} // namespace wb
