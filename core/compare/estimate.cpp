#include "core/compare/estimate.h"

#include "core/forecast/models.h"
#include "core/forecast/plan.h"

#include <algorithm>

namespace wb {
namespace {

constexpr double kUsualWindow = 24;
/// Beyond this, the models that are no networks learn from a sample of the leads.
constexpr int kMostCostlyLeads = 6;
/// Cleaning, samples and the test, for each thousand rows of a load.
constexpr double kPreparationSeconds = 0.015;
/// The pace starts at one, with the weight of so many seconds, so that one quick model cannot set it.
constexpr double kPriorSeconds = 5;

/// For a thousand samples.
double fittingSeconds(const ForecastModel& model, const ForecastOptions& options, const Table& table) {
    const TrainOptions& training = options.training;
    const Fitted outline{.inputs = inputStyleOf(options),
                         .loads = std::vector<InputColumn>(table.names(Role::Load).size())};
    const auto loads = static_cast<double>(outline.loads.size());
    if (!model.isNetwork) {
        return model.secondsPerThousandSamples * loads * std::min(training.horizon, kMostCostlyLeads);
    }
    const Index window =
        options.inputs.window > 0 ? options.inputs.window : std::max<Index>(stepsIn(kDay, table.step), 7);
    return model.secondsPerThousandSamples * trainingSettingsOf(outline, options).epochs *
           (training.multiTask ? 1 : loads) * static_cast<double>(window) / kUsualWindow;
}

} // namespace

double roughSeconds(const Table& table, const Round& round, const Candidate& candidate) {
    const ForecastOptions options = withSettings(round.options, candidate.settings);
    const ForecastModel& model = forecastModel(options.training.model);
    const auto rows = static_cast<double>(round.rows);
    const double samples = std::min<double>(0.8 * rows, options.training.mostSamples);
    double seconds = kPreparationSeconds * rows * static_cast<double>(table.names(Role::Load).size());
    for (const QString& member : model.members.isEmpty() ? QStringList{model.id} : model.members) {
        seconds += samples * fittingSeconds(forecastModel(member), options, table);
    }
    return seconds / 1000;
}

double Work::secondsLeft(double roughBegun, double secondsBegun) const {
    const double pace =
        (secondsTaken + secondsBegun + kPriorSeconds) / (roughDone + roughBegun + kPriorSeconds);
    return pace * std::max(roughLeft - roughBegun, 0.0);
}

void Work::finish(const Entry& entry) {
    --trainings;
    roughLeft -= entry.expectedSeconds;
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
