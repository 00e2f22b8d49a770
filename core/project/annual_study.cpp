#include "core/project/annual_study.h"

#include "core/annual/backtest.h"
#include "core/annual/drivers.h"
#include "core/annual/scenarios.h"
#include "core/annual/width_search.h"
#include "core/io/import.h"

namespace wb {
namespace {

annual::AnnualOptions annualOptionsOf(const Recipe& recipe) {
    return {recipe.options<annual::ModelOptions>(), recipe.options<annual::DbnOptions>(),
            recipe.options<annual::BasisOptions>(), recipe.options<ImportanceOptions>(),
            recipe.options<SelectionOptions>(),     recipe.options<SeedOptions>(),
            recipe.options<annual::WidthOptions>()};
}

void addRegionSteps(Study& study) {
    study.addOptions<ImportOptions>();
    study.addStep(kYearsStep, Step::Runs::ByItself, {kYearsAttachment, group<ImportOptions>()},
                  [](const Project& project, const Control& control) {
                      const ImportResult imported =
                          importTable(project.recipe.attachment(kYearsAttachment).sources(),
                                      project.recipe.options<ImportOptions>(), control);
                      return annual::yearTableOf(imported);
                  });

    study.addOptions<annual::RegionOptions>();
    study.addStep(kRegionStep, Step::Runs::ByItself, {kYearsStep, group<annual::RegionOptions>()},
                  [](const Project& project, const Control&) {
                      return regionOf(*project.result(kYearsStep),
                                      project.recipe.options<annual::RegionOptions>());
                  });
}

/// A step that takes the region, the models' options, and then those of each group in `Own`.
template <class... Own, class Result>
void addModelStep(Study& study, StepId<Result> id, Step::Runs runs, QStringList inputs, auto run) {
    (study.addOptions<Own>(), ...);
    inputs += {kRegionStep,
               group<annual::ModelOptions>(),
               group<annual::BasisOptions>(),
               group<ImportanceOptions>(),
               group<SeedOptions>(),
               group<Own>()...};
    study.addStep(id, runs, inputs, [run](const Project& project, const Control& control) {
        return run(*project.result(kRegionStep), annualOptionsOf(project.recipe),
                   project.recipe.options<Own>()..., control);
    });
}

void addModelSteps(Study& study) {
    using enum Step::Runs;
    study.addOptions<annual::ModelOptions>();
    study.addOptions<annual::DbnOptions>();
    study.addOptions<annual::WidthOptions>();
    study.addOptions<annual::BasisOptions>();
    study.addOptions<ImportanceOptions>();
    study.addOptions<SelectionOptions>();
    study.addOptions<SeedOptions>();
    const QStringList searched{group<SelectionOptions>(), group<annual::DbnOptions>()};
    const QStringList fitted = searched + QStringList{group<annual::WidthOptions>()};

    addModelStep(study, kDriversStep, ByItself, {}, annual::rankDrivers);
    addModelStep<annual::SearchOptions>(study, kWidthsStep, OnRequest, searched, annual::searchWidths);
    addModelStep(study, kAnnualTrainStep, OnRequest, fitted, annual::testModel);
    addModelStep<annual::RollingOptions>(study, kAnnualCompareStep, OnRequest, fitted, annual::compareModels);
    addModelStep<annual::ScenarioOptions>(study, kOutlookStep, ByItself, fitted, annual::forecastScenarios);
}

} // namespace

const Study& annualStudy() {
    static const Study study = [] {
        Study made("annual", kYearsAttachment);
        addRegionSteps(made);
        addModelSteps(made);
        return made;
    }();
    return study;
}

Recipe annualRecipe(std::vector<Source> sources) {
    Recipe recipe = annualStudy().defaults();
    recipe.attachments[kYearsAttachment] = Attachment(std::move(sources));
    return recipe;
}

} // namespace wb
