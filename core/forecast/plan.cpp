#include "core/forecast/plan.h"

#include "core/base/parallel.h"
#include "core/forecast/closed_steps.h"
#include "core/forecast/models.h"
#include "core/stats/summary.h"
#include "core/table/units.h"

#include <algorithm>
#include <numeric>

namespace wb {
namespace {

InputColumn describe(const Column& column) {
    Series sizes = column.values;
    std::ranges::transform(sizes, sizes.begin(), [](double value) { return std::abs(value); });
    if (std::ranges::all_of(sizes, isMissing)) {
        throw Error(Message::tr("Column \"%1\" has no usable reading in the training part. Leave it out.")
                        .arg(column.name));
    }
    // Models compute in single precision, which has to hold the readings and their small differences.
    constexpr double mostSize = 1e25;
    const double size = mean(sizes);
    const bool isInRange = size == 0 || (size >= 1 / mostSize && size <= mostSize);
    if (!isInRange) {
        throw Error(Message::tr("Column \"%1\" has readings of up to %2, which are too large or too small to "
                                "learn from. Convert its unit, or clean wild values first.")
                        .arg(column.name)
                        .arg(largestMagnitude(sizes), 3));
    }
    return {column.name, column.unit, mean(column.values), size,
            std::ranges::none_of(column.values, [](double value) { return value < 0; })};
}

std::vector<double> taskWeightsOf(const TrainOptions& options, Index loads) {
    std::vector<double> weights = options.lossWeights;
    if (weights.empty()) {
        weights = loads == 3 ? std::vector{0.4, 0.3, 0.3} : std::vector(loads, 1.0);
    }
    const double sum = std::reduce(weights.begin(), weights.end());
    if (std::ssize(weights) != loads || sum <= 0) {
        throw Error(
            Message::tr("Loss weights (--loss-weights): give one for each of the %1 loads, not all zero.")
                .arg(loads));
    }
    std::ranges::transform(weights, weights.begin(), [sum](double weight) { return weight / sum; });
    return weights;
}

void planWeather(Fitted& fitted, const Table& part, QStringList names, bool withFuture) {
    if (withFuture) {
        const Column* temperature = outdoorTemperature(part);
        if (temperature == nullptr) {
            throw Error(
                Message::tr("A temperature forecast (--future-weather) needs past temperatures to learn "
                            "from. Give the outdoor temperature's column the role Weather."));
        }
        fitted.futureTemperature = temperature->name;
        names << temperature->name;
        names.removeDuplicates();
    }
    for (const QString& name : names) {
        fitted.weather.push_back(describe(part.column(name)));
    }
}

/// From the readings as they came, since cleaning fills a short night.
void noteClosedSteps(Fitted& fitted, const Table& training) {
    for (std::vector<InputColumn>* columns : {&fitted.loads, &fitted.weather}) {
        for (InputColumn& column : *columns) {
            column.closedSteps = closedStepsOf(training, training.column(column.name).values);
        }
    }
}

} // namespace

InputStyle inputStyleOf(const ForecastOptions& options) {
    for (const InputStyle style : {options.training.inputs, forecastModel(options.training.model).inputs}) {
        if (style != InputStyle::Automatic) {
            return style;
        }
    }
    return options.split.protocol == Protocol::Paper ? InputStyle::Published : InputStyle::Anchored;
}

Fitted outlineOf(const Table& table, const ForecastOptions& options) {
    const TrainOptions& training = options.training;
    const ForecastModel& model = forecastModel(training.model);
    Fitted fitted{.model = training.model,
                  .split = options.split,
                  .seed = options.random.seed,
                  .step = table.step,
                  .zone = table.zone,
                  .zoneSource = table.zoneSource,
                  .horizon = training.horizon,
                  .calendarInputs = training.calendarInputs,
                  .multiTask = training.multiTask,
                  .inputs = inputStyleOf(options),
                  .cleaning = options.cleaning,
                  .calendar = options.calendar,
                  .dayTypeColumn = table.names(Role::DayType).value(0),
                  .network = options.network,
                  .intervalLevel = training.intervalLevel};
    for (const QString& id : memberIdsOf(model)) {
        fitted.members.push_back({id});
    }
    return fitted;
}

Fitted planModel(const Table& table, const ForecastOptions& options, const Control& control) {
    const TrainOptions& training = options.training;
    Fitted fitted = outlineOf(table, options);
    const Table part = trainingPart(table, options.split, options.cleaning, control).table;
    const CorrelateResult inputs = correlate(part, options.inputs, control);
    fitted.window = std::max(inputs.window, 2);
    const DecomposeOptions decomposition = options.decomposition.knownBy(part);
    for (const QString& name : part.names(Role::Load)) {
        InputColumn& load = fitted.loads.emplace_back(describe(part.column(name)));
        load.vmd = decomposition.settingsFor(name);
        if (options.split.protocol == Protocol::Causal) {
            load.vmd.maxIterations = training.vmdIterations;
        }
    }
    if (forecastModel(training.model).rule == nullptr) {
        fitted.vmdWindow = !training.vmd            ? 0
                           : training.vmdWindow > 0 ? training.vmdWindow
                                                    : 7 * fitted.window;
        planWeather(fitted, part, inputs.weather, training.futureWeather);
    }
    noteClosedSteps(fitted, table.slice(splitOf(table, options.split).training));
    return fitted;
}

TrainingSettings trainingSettingsOf(const Fitted& fitted, const ForecastOptions& options) {
    const TrainOptions& chosen = options.training;
    // In a blend the network only corrects a linear fit, which it learns sooner.
    const int anchoredEpochs = forecastModel(chosen.model).members.isEmpty() ? 20 : 8;
    TrainingSettings settings = fitted.inputs == InputStyle::Published
                                    ? TrainingSettings{.epochs = 60, .loss = Loss::Squared}
                                    : TrainingSettings{.epochs = anchoredEpochs,
                                                       .patience = 4,
                                                       .weightDecay = 0.05,
                                                       .averagingEpochs = 2,
                                                       .loss = Loss::Absolute};
    settings.epochs = chosen.epochs > 0 ? chosen.epochs : settings.epochs;
    settings.patience = chosen.patience >= 0 ? chosen.patience : settings.patience;
    settings.weightDecay = chosen.weightDecay >= 0 ? chosen.weightDecay : settings.weightDecay;
    settings.averagingEpochs = chosen.averaging >= 0 ? chosen.averaging : settings.averagingEpochs;
    if (chosen.loss != LossChoice::Automatic) {
        settings.loss = chosen.loss == LossChoice::Absolute ? Loss::Absolute : Loss::Squared;
    }
    settings.batchSize = chosen.batchSize;
    settings.learningRate = chosen.learningRate;
    settings.taskWeights = taskWeightsOf(chosen, std::ssize(fitted.loads));
    settings.seed = options.random.seed;
    settings.threads = threadCount();
    return settings;
}

Index mostSamplesOf(const TrainOptions& options) {
    return std::min<Index>(options.mostSamples, std::max(2000, 500'000 / options.horizon));
}

bool takesInLaterRows(const Fitted& fitted, const ForecastOptions& options) {
    return options.training.refit && fitted.split.protocol == Protocol::Causal &&
           fitted.inputs == InputStyle::Anchored && forecastModel(fitted.model).rule == nullptr;
}

} // namespace wb
