#include "core/project/importance_steps.h"

#include "core/forecast/split.h"
#include "core/importance/load_importance.h"
#include "core/project/load_study.h"
#include "core/project/savings_study.h"
#include "core/savings/factor_importance.h"

namespace wb {

void addLoadImportanceStep(Study& study) {
    study.addOptions<LoadImportanceOptions>();
    study.addOptions<SelectionOptions>();
    study.addStep(
        kLoadImportanceStep, Step::Runs::ByItself,
        {kTrainingPartStep, group<CalendarOptions>(), group<LoadImportanceOptions>(), group<SeedOptions>()},
        [](const Project& project, const Control& control) {
            const Recipe& recipe = project.recipe;
            return measureLoadImportance(
                project.result(kTrainingPartStep)->table, Calendar(recipe.options<CalendarOptions>()),
                recipe.options<LoadImportanceOptions>(), recipe.options<SeedOptions>().seed, control);
        });
}

void addSavingsImportanceStep(Study& study) {
    study.addOptions<ImportanceOptions>();
    study.addOptions<SelectionOptions>();
    Step& ranking =
        study.addStep(kSavingsImportanceStep, Step::Runs::ByItself,
                      {kSavingsDataStep, group<ImportanceOptions>(), group<SeedOptions>()},
                      [](const Project& project, const Control& control) {
                          return savings::rankFactors(*project.result(kSavingsDataStep),
                                                      project.recipe.options<ImportanceOptions>(),
                                                      project.recipe.options<SeedOptions>().seed, control);
                      });
    ranking.lacksData = [](const Project& project) {
        return project.result(kSavingsImportanceStep)->periods.empty();
    };
}

} // namespace wb
