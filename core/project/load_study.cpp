#include "core/project/load_study.h"

#include "core/explore/explore.h"
#include "core/forecast/evaluate.h"
#include "core/forecast/fit.h"
#include "core/forecast/model_file.h"
#include "core/io/import.h"
#include "core/project/compare_steps.h"
#include "core/project/importance_steps.h"
#include "core/vmd/tune.h"

namespace wb {
namespace {

using enum Step::Runs;

const Table& imported(const Project& project) {
    return project.result(kImportStep)->table;
}

const Table& trainingRows(const Project& project) {
    return project.result(kTrainingPartStep)->table;
}

void addDataSteps(Study& study) {
    study.addOptions<ImportOptions>();
    study.addOptions<CalendarOptions>();
    study.addStep(kImportStep, ByItself, {kDataAttachment, group<ImportOptions>()},
                  [](const Project& project, const Control& control) {
                      return importTable(project.recipe.attachment(kDataAttachment).sources(),
                                         project.recipe.options<ImportOptions>(), control);
                  });

    study.addOptions<CleanOptions>();
    study.addStep(kCleanStep, ByItself, {kImportStep, group<CleanOptions>()},
                  [](const Project& project, const Control& control) {
                      requireLoadTable(imported(project));
                      return cleanTable(imported(project), project.recipe.options<CleanOptions>(), control);
                  });
}

void addAnalysisSteps(Study& study) {
    study.addOptions<ExploreOptions>();
    study.addStep(kExploreStep, ByItself, {kCleanStep, group<CalendarOptions>(), group<ExploreOptions>()},
                  [](const Project& project, const Control& control) {
                      const CleanResult& cleaned = *project.result(kCleanStep);
                      return explore(cleaned.table, trustedReadings(cleaned),
                                     Calendar(project.recipe.options<CalendarOptions>()),
                                     project.recipe.options<ExploreOptions>(), control);
                  });

    study.addOptions<SplitOptions>();
    study.addStep(kTrainingPartStep, ByItself, {kImportStep, group<CleanOptions>(), group<SplitOptions>()},
                  [](const Project& project, const Control& control) {
                      return trainingPart(imported(project), project.recipe.options<SplitOptions>(),
                                          project.recipe.options<CleanOptions>(), control);
                  });

    study.addOptions<CorrelateOptions>();
    study.addStep(kCorrelateStep, ByItself, {kTrainingPartStep, group<CorrelateOptions>()},
                  [](const Project& project, const Control& control) {
                      return correlate(trainingRows(project), project.recipe.options<CorrelateOptions>(),
                                       control);
                  });

    study.addOptions<DecomposeOptions>();
    study.addStep(kDecomposeStep, ByItself, {kTrainingPartStep, group<DecomposeOptions>()},
                  [](const Project& project, const Control& control) {
                      return decomposeTable(trainingRows(project), project.recipe.options<DecomposeOptions>(),
                                            control);
                  });

    study.addOptions<SeedOptions>();
    study.addOptions<TuneOptions>();
    study.addStep(kTuneStep, OnRequest, {kTrainingPartStep, group<TuneOptions>(), group<SeedOptions>()},
                  [](const Project& project, const Control& control) {
                      return tuneTable(trainingRows(project), project.recipe.options<TuneOptions>(),
                                       project.recipe.options<SeedOptions>().seed, control);
                  });
}

void addForecastSteps(Study& study) {
    study.addOptions<TrainOptions>();
    study.addOptions<NetworkOptions>();
    study.addOptions<LearnerOptions>();
    study.addOptions<OutlookOptions>();
    study.addStep(kTrainStep, OnRequest,
                  {kImportStep, group<SplitOptions>(), group<CleanOptions>(), group<CalendarOptions>(),
                   group<CorrelateOptions>(), group<DecomposeOptions>(), group<TrainOptions>(),
                   group<NetworkOptions>(), group<LearnerOptions>(), group<SeedOptions>()},
                  [](const Project& project, const Control& control) {
                      return fitAndUpdate(imported(project), forecastOptionsOf(project.recipe), control);
                  });

    Step& results =
        study.addStep(kResultsStep, ByItself, {}, [](const Project& project, const Control& control) {
            const WeatherForecast weather{project.recipe.attachment(kWeatherForecastAttachment).sources(),
                                          project.recipe.options<OutlookOptions>()};
            if (const Attachment model = project.recipe.attachment(kModelAttachment); !model.isEmpty()) {
                const Fitted loaded = loadModel(model.sources().front());
                return evaluateAndForecast(loaded, loaded, imported(project), weather, control);
            }
            const Trained& trained = *project.result(kTrainStep);
            return evaluateAndForecast(trained.fitted, trained.latest(), imported(project), weather, control);
        });
    results.inputs = [](const Recipe& recipe) {
        const bool trained = recipe.attachment(kModelAttachment).isEmpty();
        return QStringList{kImportStep, trained ? QString(kTrainStep) : QString(kModelAttachment),
                           kWeatherForecastAttachment, group<OutlookOptions>()};
    };
}

} // namespace

ForecastOptions forecastOptionsOf(const Recipe& recipe) {
    return {recipe.options<SplitOptions>(),     recipe.options<CleanOptions>(),
            recipe.options<CalendarOptions>(),  recipe.options<CorrelateOptions>(),
            recipe.options<DecomposeOptions>(), recipe.options<TrainOptions>(),
            recipe.options<NetworkOptions>(),   recipe.options<SeedOptions>(),
            recipe.options<LearnerOptions>()};
}

const Study& loadStudy() {
    static const Study study = [] {
        Study made("load", kDataAttachment);
        addDataSteps(made);
        addAnalysisSteps(made);
        addLoadImportanceStep(made);
        addForecastSteps(made);
        addCompareSteps(made, made.step(kTrainStep).inputs(made.defaults()));
        return made;
    }();
    return study;
}

Recipe loadRecipe(std::vector<Source> sources) {
    Recipe recipe = loadStudy().defaults();
    if (const auto model = std::ranges::find_if(sources, isModelFile); model != sources.end()) {
        recipe.attachments[kModelAttachment] = Attachment({*model});
        sources.erase(model);
    }
    if (sources.empty()) {
        throw Error(Message::tr(
            "A model needs readings. Open a data file, then load the model on the Results page."));
    }
    recipe.attachments[kDataAttachment] = Attachment(std::move(sources));
    return recipe;
}

} // namespace wb
