#pragma once

#include "core/project/study.h"

// The steps of the load forecast study. A page includes the headers of the results that it shows.

namespace wb {

struct CleanResult;
struct CorrelateResult;
struct DecomposeResult;
struct Evaluation;
struct ExploreResult;
struct ForecastOptions;
struct ImportResult;
struct Trained;
struct TrainingPart;
struct TuneResult;

inline constexpr StepId<ImportResult> kImportStep{"import"};
inline constexpr StepId<CleanResult> kCleanStep{"clean"};
inline constexpr StepId<ExploreResult> kExploreStep{"explore"};
/// What Correlate, Decompose and Tune work on.
inline constexpr StepId<TrainingPart> kTrainingPartStep{"training-part"};
inline constexpr StepId<CorrelateResult> kCorrelateStep{"correlate"};
inline constexpr StepId<DecomposeResult> kDecomposeStep{"decompose"};
inline constexpr StepId<TuneResult> kTuneStep{"tune"};
inline constexpr StepId<Trained> kTrainStep{"train"};
inline constexpr StepId<Evaluation> kResultsStep{"results"};

/// The files that Import reads.
inline constexpr QLatin1String kDataAttachment("data");
/// A saved model, which Results then uses in place of the trained one.
inline constexpr QLatin1String kModelAttachment("model");
/// The coming temperatures, for a model that reads them.
inline constexpr QLatin1String kWeatherForecastAttachment("weather-forecast");

const Study& loadStudy();

ForecastOptions forecastOptionsOf(const Recipe& recipe);

/// A new project's recipe from data files, among which there may be a saved model.
Recipe loadRecipe(std::vector<Source> sources);

} // namespace wb
