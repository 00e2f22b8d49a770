#include "core/compare/estimate.h"

#include "core/compare/processor_pace.h"
#include "core/forecast/cost.h"
#include "core/forecast/plan.h"

#include <algorithm>

namespace wb {
namespace {

/// Cleaning and the choice of inputs, for each row of a load.
constexpr double kPreparationSeconds = 1e-5;
/// The pace starts at one, with the weight of so many seconds, so that one quick model cannot set it.
constexpr double kPriorSeconds = 5;

/// What `planModel` is likely to make, without reading the table's values.
Fitted likelyModel(const Table& table, const ForecastOptions& options) {
    Fitted model = outlineOf(table, options);
    model.loads.resize(table.names(Role::Load).size());
    model.window = options.inputs.window > 0 ? options.inputs.window
                                             : std::max(static_cast<int>(stepsIn(kDay, table.step)), 7);
    model.vmdWindow = options.training.vmd ? model.window : 0;
    return model;
}

} // namespace

double roughSeconds(const Table& table, const Round& round, const Candidate& candidate, Index epochsRun) {
    ForecastOptions options = withSettings(round.options, candidate.settings);
    const Fitted model = likelyModel(table, options);
    const Index loads = std::ssize(model.loads);
    if (epochsRun > 0) {
        options.training.epochs =
            static_cast<int>(std::max<Index>(epochsRun / (model.multiTask ? 1 : loads), 1));
    }
    const auto pass = [&](Index tenths, Pass which) {
        const Index samples = std::min(round.rows * tenths / 10, mostSamplesOf(options.training));
        return passSeconds(model, options, samples, which);
    };
    // The validation and the test part are only encoded.
    const double rest = kPreparationSeconds * static_cast<double>(round.rows * loads) +
                        encodingSeconds(model, round.rows / 5);
    return processorPace() *
           (pass(8, Pass::First) + (takesInLaterRows(model, options) ? pass(9, Pass::Later) : 0) + rest);
}

double Work::secondsLeft(double roughBegun, double secondsBegun) const {
    const double pace =
        (secondsTaken + secondsBegun + kPriorSeconds) / (roughDone + roughBegun + kPriorSeconds);
    return pace * std::max(roughLeft - roughBegun, 0.0);
}

void Work::finish(const Entry& entry, double roughPlanned) {
    --trainings;
    roughLeft -= roughPlanned;
    if (!entry.failure) {
        roughDone += entry.expectedSeconds;
        secondsTaken += entry.seconds;
    }
}

Work workOf(const Table& table, const Plan& plan, const Precedents& precedents) {
    Work work;
    for (const Entry* entry : precedents.entries) {
        work.roughDone += entry->expectedSeconds;
        work.secondsTaken += entry->seconds;
    }
    for (const Round& round : plan) {
        for (const Candidate& candidate : round.candidates) {
            if (precedents.find(round, candidate) == nullptr) {
                ++work.trainings;
                work.roughLeft += roughSeconds(table, round, candidate);
            }
        }
    }
    return work;
}

} // namespace wb
