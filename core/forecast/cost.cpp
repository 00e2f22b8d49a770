#include "core/forecast/cost.h"

#include "core/base/parallel.h"
#include "core/forecast/models.h"
#include "core/forecast/plan.h"

#include <algorithm>

namespace wb {
namespace {

/// Of each load in a thousand samples, on one thread.
constexpr double kWindowSeconds = 0.03;
constexpr double kModesSeconds = 0.035;
constexpr double kLeadSeconds = 0.003;

double thousands(Index count) {
    return static_cast<double>(count) / 1000;
}

double usualWindows(const Fitted& fitted) {
    return static_cast<double>(fitted.window) / 24;
}

/// The share of one thread's time that all of them take. A fifth of the work is not shared.
double threadedShare() {
    return 0.2 + 0.8 / threadCount();
}

/// Unless the rows are too many to take all, a later pass finds most of its samples made.
Index samplesToEncode(const ForecastOptions& options, Index samples, Pass pass) {
    return pass == Pass::Later && samples < mostSamplesOf(options.training) ? samples / 10 : samples;
}

} // namespace

double encodingSeconds(const Fitted& fitted, Index samples) {
    const bool decomposes = fitted.vmdWindow > 0 && fitted.split.protocol == Protocol::Causal;
    const double window = (forecastModel(fitted.model).rule != nullptr ? 0.2 : 1) * kWindowSeconds;
    return thousands(samples * std::ssize(fitted.loads)) * threadedShare() *
           ((window + (decomposes ? kModesSeconds : 0)) * usualWindows(fitted) +
            kLeadSeconds * fitted.horizon);
}

double learningSeconds(const Fitted& fitted, const ForecastOptions& options, const Member& member,
                       Index samples, Pass pass) {
    const ForecastModel& model = forecastModel(member.model);
    if (model.isNetwork) {
        const int epochs = trainingSettingsOf(fitted, options).epochs;
        const Index read = networkSamplesOf(fitted, samples);
        return model.secondsPerThousandSamples * thousands(read * stateCountOf(fitted, member)) *
               (pass == Pass::First ? epochs : std::min(epochs, kFurtherEpochs)) * usualWindows(fitted) *
               threadedShare();
    }
    // Each regressor has a thread to itself.
    const Index bands = std::min<Index>(fitted.horizon, model.learner->mostBands);
    const Index turns = (stateCountOf(fitted, member) + threadCount() - 1) / threadCount();
    return model.secondsPerThousandSamples *
           thousands(turns * std::min(samples * fitted.horizon / bands, model.learner->mostCostlyRows));
}

double passSeconds(const Fitted& fitted, const ForecastOptions& options, Index samples, Pass pass) {
    double seconds = encodingSeconds(fitted, samplesToEncode(options, samples, pass));
    for (const Member& member : fitted.members) {
        seconds += learningSeconds(fitted, options, member, samples, pass);
    }
    return seconds;
}

double encodingShare(const Fitted& fitted, const ForecastOptions& options, Index rows, Pass pass) {
    const Index samples = std::min(rows, mostSamplesOf(options.training));
    return encodingSeconds(fitted, samplesToEncode(options, samples, pass)) /
           passSeconds(fitted, options, samples, pass);
}

double firstPassShare(const Fitted& fitted, const ForecastOptions& options, Index rows) {
    const Index samples = std::min(rows, mostSamplesOf(options.training));
    const double first = passSeconds(fitted, options, samples, Pass::First);
    return takesInLaterRows(fitted, options)
               ? first / (first + passSeconds(fitted, options, samples, Pass::Later))
               : 1;
}

} // namespace wb
