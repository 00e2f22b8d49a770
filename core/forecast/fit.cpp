#include "core/forecast/fit.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/forecast/models.h"
#include "core/forecast/sampling.h"
#include "core/stats/metrics.h"
#include "core/stats/summary.h"

#include <algorithm>
#include <numeric>

namespace wb {
namespace {

constexpr Index kFewestTrainingSamples = 20;
constexpr Index kFewestValidationSamples = 3;

InputColumn describe(const Column& column) {
    Series sizes = column.values;
    std::ranges::transform(sizes, sizes.begin(), [](double value) { return std::abs(value); });
    if (std::ranges::all_of(sizes, isMissing)) {
        throw Error(Message::tr("Column \"%1\" has no usable reading in the training part. Leave it out.")
                        .arg(column.name));
    }
    return {column.name, column.unit, mean(column.values), mean(sizes),
            std::ranges::none_of(column.values, [](double value) { return value < 0; })};
}

/// Everything that is settled before any sample is made.
Fitted chooseInputs(const Table& table, const ForecastOptions& options, const Control& control) {
    const Table part = trainingPart(table, options.split, options.cleaning, control).table;
    const CorrelateResult inputs = correlate(part, options.inputs, control);
    const TrainOptions& training = options.training;
    const bool learns = forecastModel(training.model).learn != nullptr;
    Fitted fitted{.model = training.model,
                  .split = options.split,
                  .seed = options.random.seed,
                  .step = table.step,
                  .zone = table.zone,
                  .window = std::max(inputs.window, 2),
                  .horizon = training.horizon,
                  .calendarInputs = training.calendarInputs,
                  .cleaning = options.cleaning,
                  .calendar = options.calendar,
                  .dayTypeColumn = table.names(Role::DayType).value(0),
                  .network = options.network,
                  .intervalLevel = training.intervalLevel};
    if (training.vmd && learns) {
        fitted.vmdWindow = training.vmdWindow > 0 ? training.vmdWindow : 7 * fitted.window;
    }
    for (const QString& name : part.names(Role::Load)) {
        InputColumn& load = fitted.loads.emplace_back(describe(part.column(name)));
        load.vmd = options.decomposition.settingsFor(name);
        if (options.split.protocol == Protocol::Causal) {
            load.vmd.maxIterations = training.vmdIterations;
        }
    }
    for (const QString& name : learns ? inputs.weather : QStringList()) {
        fitted.weather.push_back(describe(part.column(name)));
    }
    return fitted;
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

TrainingSettings settingsOf(const ForecastModel& model, const ForecastOptions& all, Index loads) {
    const TrainOptions& options = all.training;
    TrainingSettings settings = model.training;
    settings.epochs = options.epochs > 0 ? options.epochs : settings.epochs;
    settings.patience = options.patience >= 0 ? options.patience : settings.patience;
    settings.weightDecay = options.weightDecay >= 0 ? options.weightDecay : settings.weightDecay;
    settings.averagingEpochs = options.averaging >= 0 ? options.averaging : settings.averagingEpochs;
    if (options.loss != LossChoice::Automatic) {
        settings.loss = options.loss == LossChoice::Absolute ? Loss::Absolute : Loss::Squared;
    }
    settings.batchSize = options.batchSize;
    settings.learningRate = options.learningRate;
    settings.taskWeights = taskWeightsOf(options, loads);
    settings.seed = all.random.seed;
    settings.threads = threadCount();
    return settings;
}

/// At most `most` origins whose windows have no long gap, with their targets as known before row `end`.
Samples samplesOf(const Fitted& fitted, const History& history, std::vector<Index> origins, Index end,
                  Index most, const Control& control) {
    std::vector<CleanedSeries> loads(fitted.loads.size());
    for (Index load = 0; load < std::ssize(loads); ++load) {
        loads[load] = history.load(load, end);
    }
    Random(fitted.seed).shuffle(origins);
    std::vector<Index> usable;
    for (auto origin = origins.begin(); origin != origins.end() && std::ssize(usable) < most; ++origin) {
        control.throwIfCancelled();
        const auto hasTarget = [&](const CleanedSeries& load) {
            return !isMissing(load.trusted[*origin + 1]);
        };
        if (std::ranges::any_of(loads, hasTarget) && history.isComplete(*origin)) {
            usable.push_back(*origin);
        }
    }
    std::ranges::sort(usable);
    AnchoredSamples encoded =
        encodeSamples(fitted, *forecastModel(fitted.model).encoding, history, usable, control);
    addTargets(encoded, usable, loads);
    return std::move(encoded.samples);
}

void requireEnough(const Fitted& fitted, const Samples& samples, Index fewest, const Message& part) {
    if (samples.count < fewest) {
        throw Error(
            Message::tr("The %1 part has %2 windows of %3 steps without a long gap in any load or weather "
                        "input, and needs %4. Import more readings, leave out the columns with gaps, or "
                        "shorten the window (--window).")
                .arg(part)
                .arg(samples.count)
                .arg(fitted.window)
                .arg(fewest));
    }
    for (Index load = 0; load < samples.shape.tasks; ++load) {
        if (std::ssize(targetsOf(samples, load)) < fewest) {
            throw Error(
                Message::tr("Load \"%1\" has too few usable readings in the %2 part. Leave it out, or "
                            "start the test at another time (--test-from).")
                    .arg(fitted.loads[load].name)
                    .arg(part));
        }
    }
}

/// Split conformal: the quantile of the validation errors of each load and lead.
void calibrate(Fitted& fitted, const ForecastModel& model, const Samples& validation) {
    const SampleShape shape = validation.shape;
    const std::vector<float> outputs = model.outputs != nullptr
                                           ? model.outputs(fitted, validation)
                                           : std::vector<float>(validation.targets.size());
    for (Index output = 0; output < shape.outputSize(); ++output) {
        Series errors;
        for (Index at = output; at < std::ssize(outputs); at += shape.outputSize()) {
            errors.push_back((outputs[at] - validation.targets[at]) *
                             fitted.targetScalers[output / shape.leads].size);
        }
        fitted.halfWidths.push_back(conformalHalfWidth(errors, fitted.intervalLevel / 100));
    }
}

void judgeEnding(Trained& trained) {
    const TrainingSummary& summary = trained.summary;
    if (summary.bestEpoch == 0) {
        throw Error(Message::tr("Training diverged: the loss is not a number. Lower the learning rate "
                                "(--learning-rate), or clean wild values first."));
    }
    if (summary.end == TrainingEnd::Diverged) {
        trained.warnings.push_back(
            {"diverged", Message::tr("Training diverged, so the weights of epoch %1 were kept. Try a lower "
                                     "learning rate.")
                             .arg(summary.bestEpoch)});
    }
}

} // namespace

double Trained::secondsPerEpoch() const {
    Series seconds;
    std::ranges::transform(summary.epochs, std::back_inserter(seconds), &EpochLoss::seconds);
    return mean(seconds);
}

Trained fit(const Table& table, const ForecastOptions& options, const Control& control) {
    const ForecastModel& model = forecastModel(options.training.model);
    const Split split = splitOf(table, options.split);
    const Origins origins = originsOf(table, options.split, options.random.seed);
    const TrainingSettings settings = settingsOf(model, options, table.names(Role::Load).size());
    if (options.training.horizon > split.validation.size()) {
        throw Error(
            Message::tr("Steps ahead (--horizon): %1 is more than the %2 rows of the validation part. "
                        "Forecast fewer steps, or import more readings.")
                .arg(options.training.horizon)
                .arg(split.validation.size()));
    }
    const bool causal = options.split.protocol == Protocol::Causal;
    const Table seen = table.slice({0, causal ? split.test.begin : table.rows()});

    Trained trained{.fitted = chooseInputs(table, options, {.cancel = control.cancel})};
    Fitted& fitted = trained.fitted;
    fitted.seenUntil = seen.time.back();
    const History history(fitted, seen, control);
    const Index most = options.training.mostSamples;
    const auto endOf = [&](Rows part) { return options.split.shuffles() ? table.rows() : part.end; };
    Samples training =
        samplesOf(fitted, history, origins.training, endOf(split.training), most, control.part(0, 0.02));
    requireEnough(fitted, training, kFewestTrainingSamples, Message::tr("training"));
    Samples validation = samplesOf(fitted, history, origins.validation, endOf(split.validation), most / 4,
                                   control.part(0.02, 0.025));
    requireEnough(fitted, validation, kFewestValidationSamples, Message::tr("validation"));
    trained.trainingSamples = training.count;
    trained.validationSamples = validation.count;

    fitScalers(fitted, *model.encoding, training);
    applyScalers(fitted, *model.encoding, training);
    applyScalers(fitted, *model.encoding, validation);
    if (model.learn != nullptr) {
        TrainedNetwork network = model.learn(fitted, settings, training, validation, control.part(0.025, 1));
        control.throwIfCancelled();
        fitted.state = std::move(network.state);
        trained.summary = std::move(network.summary);
        judgeEnding(trained);
    }
    calibrate(fitted, model, validation);
    if (!causal) {
        trained.warnings.push_back(futureDataWarning());
    }
    return trained;
}

} // namespace wb
