#include "core/project/savings_study.h"

#include "core/base/random_options.h"
#include "core/project/importance_steps.h"
#include "core/project/metered_steps.h"
#include "core/savings/checks.h"
#include "core/savings/experiments.h"
#include "core/savings/search.h"
#include "core/savings/what_if.h"

namespace wb::savings {
namespace {

using enum Step::Runs;

int seedOf(const Project& project) {
    return project.recipe.options<SeedOptions>().seed;
}

bool lacksReadings(const Project& project) {
    const auto fit = project.result(kSavingsFitStep);
    return fit && !fit->model;
}

/// A step that runs again on opening, and so is not saved.
template <class Result, class Run>
void addPassingStep(Study& study, StepId<Result> id, const QStringList& inputs, Run run) {
    Step& step = study.addStep(id, ByItself, inputs, run);
    step.save = nullptr;
    step.lacksData = lacksReadings;
}

void addReadingSteps(Study& study) {
    study.addOptions<SeedOptions>();
    study.addOptions<OriginOptions>();
    study.addOptions<OvenOptions>();
    addPassingStep(study, kSavingsTablesStep,
                   {kReadingsAttachments.baseline, kReadingsAttachments.commissioning, group<OriginOptions>(),
                    group<OvenOptions>(), group<SeedOptions>()},
                   [](const Project& project, const Control& control) {
                       const Recipe& recipe = project.recipe;
                       return readTables({recipe.attachment(kReadingsAttachments.baseline).sources(),
                                          recipe.attachment(kReadingsAttachments.commissioning).sources()},
                                         recipe.options<OriginOptions>(), recipe.options<OvenOptions>(),
                                         seedOf(project), control);
                   });

    study.addOptions<ColumnOptions>();
    study.addOptions<MeterOptions>();
    addPassingStep(study, kSavingsDataStep,
                   {kSavingsTablesStep, group<ColumnOptions>(), group<MeterOptions>()},
                   [](const Project& project, const Control&) {
                       const Tables& tables = *project.result(kSavingsTablesStep);
                       const auto columns = project.recipe.options<ColumnOptions>();
                       return samplesOf(tables, columnUses(tables, columns), columns,
                                        project.recipe.options<MeterOptions>());
                   });
}

void addEstimateSteps(Study& study) {
    study.addOptions<MethodOptions>();
    study.addOptions<EfficiencyOptions>();
    addPassingStep(
        study, kSavingsFitStep,
        {kSavingsDataStep, group<MethodOptions>(), group<EfficiencyOptions>(), group<SeedOptions>()},
        [](const Project& project, const Control& control) {
            return fitPlant(*project.result(kSavingsDataStep), project.recipe.options<MethodOptions>(),
                            project.recipe.options<EfficiencyOptions>(), seedOf(project), control);
        });

    study.addOptions<ReferenceOptions>();
    study
        .addStep(
            kSavingsEstimateStep, ByItself, {kSavingsDataStep, kSavingsFitStep, group<ReferenceOptions>()},
            [](const Project& project, const Control&) {
                return estimateSaving(*project.result(kSavingsDataStep), *project.result(kSavingsFitStep),
                                      project.recipe.options<ReferenceOptions>());
            })
        .lacksData = lacksReadings;

    study.addOptions<EconomicsOptions>();
    study.addStep(kSavingsEconomicsStep, ByItself,
                  {kSavingsDataStep, kSavingsEstimateStep, group<EconomicsOptions>()},
                  [](const Project& project, const Control&) {
                      return economicsOf(*project.result(kSavingsEstimateStep),
                                         project.result(kSavingsDataStep)->metering,
                                         project.recipe.options<EconomicsOptions>());
                  });

    study.addStep(kSavingsChecksStep, ByItself, {kSavingsFitStep, kSavingsEstimateStep},
                  [](const Project& project, const Control& control) {
                      return checkEstimate(*project.result(kSavingsFitStep),
                                           *project.result(kSavingsEstimateStep), control);
                  });
    study.addStep(kSavingsMethodsStep, OnRequest, {kSavingsFitStep, kSavingsEstimateStep},
                  [](const Project& project, const Control& control) {
                      return scoreMethods(*project.result(kSavingsFitStep),
                                          *project.result(kSavingsEstimateStep), control);
                  });
}

void addTuningSteps(Study& study) {
    addPassingStep(study, kSavingsOutcomesStep, {kSavingsDataStep, group<SeedOptions>()},
                   [](const Project& project, const Control& control) {
                       return fitOutcomes(*project.result(kSavingsDataStep), seedOf(project), control);
                   });

    study.addOptions<WhatIfOptions>();
    addPassingStep(study, kSavingsWhatIfStep,
                   {kSavingsDataStep, kSavingsFitStep, kSavingsOutcomesStep, kSavingsEstimateStep,
                    group<WhatIfOptions>()},
                   [](const Project& project, const Control&) {
                       return whatIf(*project.result(kSavingsDataStep), *project.result(kSavingsFitStep),
                                     *project.result(kSavingsOutcomesStep),
                                     *project.result(kSavingsEstimateStep),
                                     project.recipe.options<WhatIfOptions>());
                   });

    study.addOptions<SearchOptions>();
    addPassingStep(study, kSavingsSearchStep,
                   {kSavingsDataStep, kSavingsFitStep, kSavingsOutcomesStep, kSavingsWhatIfStep,
                    group<SearchOptions>(), group<EconomicsOptions>()},
                   [](const Project& project, const Control& control) {
                       const WhatIf& tried = *project.result(kSavingsWhatIfStep);
                       return searchSettings(*project.result(kSavingsDataStep),
                                             *project.result(kSavingsFitStep),
                                             *project.result(kSavingsOutcomesStep), tried.point, tried.level,
                                             project.recipe.options<SearchOptions>(),
                                             project.recipe.options<EconomicsOptions>(), control);
                   });
}

void addExperimentStep(Study& study) {
    study.addOptions<ExperimentOptions>();
    study.addStep(
        kSavingsExperimentStep, OnRequest,
        {group<ExperimentOptions>(), group<OvenOptions>(), group<MethodOptions>(), group<SeedOptions>()},
        [](const Project& project, const Control& control) {
            const Recipe& recipe = project.recipe;
            return runExperiment(recipe.options<ExperimentOptions>(), recipe.options<OvenOptions>(),
                                 recipe.options<MethodOptions>(), seedOf(project), control);
        });
}

} // namespace
} // namespace wb::savings

namespace wb {

const Study& savingsStudy() {
    static const Study study = [] {
        Study made("savings", {});
        savings::addReadingSteps(made);
        savings::addEstimateSteps(made);
        savings::addTuningSteps(made);
        savings::addExperimentStep(made);
        addSavingsImportanceStep(made);
        addMeteredSteps(made);
        return made;
    }();
    return study;
}

Recipe savingsRecipe(std::vector<Source> sources) {
    Recipe recipe = savingsStudy().defaults();
    const auto [sorted, origin] = savings::sortSources(std::move(sources));
    for (const savings::Period period : savings::kPeriods) {
        recipe.attachments[kReadingsAttachments[period]] = Attachment(sorted[period]);
    }
    recipe.set(savings::OriginOptions{.origin = origin});
    return recipe;
}

Recipe savingsExample() {
    Recipe recipe = savingsStudy().defaults();
    recipe.set(savings::OriginOptions{.origin = savings::Origin::Simulator});
    const QString speed = Message::tr("Air speed (m/s)").text();
    const QString inlet = Message::tr("Inlet air (K)").text();
    const QString oven = Message::tr("Oven temperature (K)").text();
    const QString moisture = Message::tr("Initial moisture").text();
    const QString time = Message::tr("Drying time (h)").text();
    recipe.set(savings::OvenOptions{
        .columnNames = {speed, inlet, oven, moisture, time, Message::tr("Energy (kWh)").text()}});
    recipe.set(
        savings::ReferenceOptions{.at = {speed + "=1.5", inlet + "=300", oven + "=340", moisture + "=0.8"}});
    recipe.set(savings::EconomicsOptions{.yearlyOutput = 2e6, .investment = 3e5});
    recipe.set(savings::SearchOptions{.limits = {time + "=:2.2"}});
    return recipe;
}

} // namespace wb
