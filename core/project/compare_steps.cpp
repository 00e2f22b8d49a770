#include "core/project/compare_steps.h"

#include "core/compare/grid.h"
#include "core/compare/plans.h"
#include "core/io/import.h"
#include "core/project/load_study.h"

namespace wb {
namespace {

Plan planFor(const QString& step, const Table& table, const Recipe& recipe) {
    const ForecastOptions options = forecastOptionsOf(recipe);
    if (step == kBacktestStep) {
        return backtestPlan(table, options, recipe.options<CompareOptions>(),
                            recipe.options<BacktestOptions>());
    }
    if (step == kGridStep) {
        return gridPlan(table, options, recipe.options<GridOptions>());
    }
    if (step == kLookAheadStep) {
        return lookAheadPlan(table, options, recipe.options<LookAheadOptions>());
    }
    return leaderboardPlan(table, options, recipe.options<CompareOptions>());
}

Precedents precedentsIn(const Project& project) {
    Precedents precedents{project.results.at(kImportStep).fingerprint};
    for (const auto step : {kCompareStep, kBacktestStep, kGridStep, kLookAheadStep}) {
        if (const auto comparison = project.result(step)) {
            precedents.add(*comparison);
        }
    }
    return precedents;
}

void addPlanStep(Study& study, StepId<Comparison> step, const QStringList& inputs) {
    study.addStep(
        step, Step::Runs::OnRequest, inputs, [step](const Project& project, const Control& control) {
            const Table& table = project.result(kImportStep)->table;
            Comparison comparison =
                runPlan(table, planFor(step, table, project.recipe), precedentsIn(project), control);
            if (const auto earlier = project.result(step)) {
                comparison.shelve(*earlier);
            }
            return comparison;
        });
}

} // namespace

void addCompareSteps(Study& study, const QStringList& trainingInputs) {
    study.addOptions<CompareOptions>();
    study.addOptions<BacktestOptions>();
    study.addOptions<GridOptions>();
    study.addOptions<LookAheadOptions>();
    const QStringList withModels = trainingInputs + QStringList{group<CompareOptions>()};
    addPlanStep(study, kCompareStep, withModels);
    addPlanStep(study, kBacktestStep, withModels + QStringList{group<BacktestOptions>()});
    addPlanStep(study, kGridStep, trainingInputs + QStringList{group<GridOptions>()});
    addPlanStep(study, kLookAheadStep, trainingInputs + QStringList{group<LookAheadOptions>()});
}

Work workFor(const QString& step, const Project& project) {
    const Table& table = project.result(kImportStep)->table;
    return workOf(table, planFor(step, table, project.recipe), precedentsIn(project));
}

Recipe sentToTrain(Recipe recipe, const Settings& settings) {
    ForecastOptions options = withSettings(forecastOptionsOf(recipe), settings);
    visitGroups(options, [&recipe](const auto& chosen) { recipe.set(chosen); });
    return recipe;
}

} // namespace wb
