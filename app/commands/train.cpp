#include "app/command_line.h"
#include "app/commands.h"
#include "app/commands/preset_flags.h"
#include "app/commands/results_json.h"
#include "app/commands/weather_flags.h"
#include "core/forecast/forecast_csv.h"
#include "core/forecast/model_file.h"
#include "core/io/table_output.h"
#include "core/report/forecast_report.h"
#include "core/report/training_report.h"

namespace wb {
namespace {

QJsonObject errorsJson(const Errors& errors) {
    return {{"mape", errors.mape}, {"wape", errors.wape}, {"rmse", errors.rmse}, {"mae", errors.mae}};
}

void noteEpoch(const std::any& update) {
    const auto& loss = std::any_cast<const EpochLoss&>(update);
    const auto listed = [](const std::vector<double>& values) {
        QStringList texts;
        std::ranges::transform(values, std::back_inserter(texts),
                               [](double value) { return numberText(value); });
        return texts.join(u' ');
    };
    printNote(Message::tr("Epoch %1: training loss %2, validation loss %3")
                  .arg(loss.epoch)
                  .arg(listed(loss.training))
                  .arg(listed(loss.validation))
                  .text());
}

} // namespace

QJsonObject trainingJson(const Trained* trained, const Evaluation& evaluation) {
    QJsonObject test;
    QJsonObject persistence;
    for (std::size_t load = 0; load < evaluation.scores.size(); ++load) {
        const LoadScore& score = evaluation.scores[load];
        QJsonObject figures = errorsJson(score.model);
        figures["coverage"] = score.coverage;
        figures["scored"] = score.scored;
        figures["zeros"] = static_cast<qint64>(score.model.zeros);
        test[evaluation.test.loads[load].name] = figures;
        persistence[evaluation.test.loads[load].name] = errorsJson(score.persistence);
    }
    QJsonObject simpler;
    for (const SimplerModel& model : evaluation.simpler) {
        QJsonObject loads;
        for (std::size_t load = 0; load < model.errors.size(); ++load) {
            loads[evaluation.test.loads[load].name] = errorsJson(model.errors[load]);
        }
        simpler[model.model] = loads;
    }
    const Clock clock(evaluation.test.zone);
    const bool isTested = !evaluation.test.origins.empty();
    QJsonObject json{
        {"test", test},
        {"persistence", persistence},
        {"simpler", simpler},
        {"test_from", isTested ? QJsonValue(clock.iso(evaluation.test.timeAt(0))) : QJsonValue()},
        {"test_until", clock.iso(evaluation.testUntil)},
        {"model", evaluation.model},
        {"protocol", choiceOf(evaluation.protocol).key},
        {"uses_future_data", evaluation.protocol == Protocol::Paper},
        {"observed_weather", evaluation.observedWeather}};
    if (trained == nullptr) {
        return json;
    }
    QJsonArray weather;
    for (const InputColumn& column : trained->fitted.weather) {
        weather << column.name;
    }
    json["window"] = trained->fitted.window;
    json["weather"] = weather;
    json["epochs"] = static_cast<int>(trained->summary.epochs.size());
    json["best_epoch"] = trained->summary.bestEpoch;
    json["seconds_per_epoch"] = trained->summary.epochs.empty() ? 0 : trained->secondsPerEpoch();
    return json;
}

void runTrain(CommandLine& line) {
    ForecastOptions options;
    PresetFlags presets;
    QString modelPath;
    QString predictionsPath;
    line.addTable();
    line.addOutput("save", Message::tr("Save the model."), modelPath, CommandLine::Need::Optional);
    line.addOutput("predictions", Message::tr("Write every test forecast as CSV or xlsx."), predictionsPath,
                   CommandLine::Need::Optional);
    line.addJson();
    for (const Options& group :
         {options.training.declare(), options.split.declare(), options.network.declare(),
          options.learner.declare(), options.inputs.declare(), options.decomposition.declare(),
          options.cleaning.declare()}) {
        line.add(group);
    }
    WeatherFlags weatherFlags(line);
    line.addCalendar(options.calendar);
    presets.declareOn(line);
    line.parse();
    const WeatherForecast weather = weatherFlags.read();

    const Table table = line.readTable().table;
    presets.apply(line, table, options);
    Control control = terminalControl();
    control.onUpdate = noteEpoch;
    const Trained trained = fitAndUpdate(table, options, control);
    if (!modelPath.isEmpty()) {
        writeFile(modelPath, saveModel(trained.latest()));
    }
    const Evaluation evaluation =
        evaluateAndForecast(trained.fitted, trained.latest(), table, weather, terminalControl());
    if (!predictionsPath.isEmpty()) {
        writeTable(predictionsPath, testCsv(evaluation));
    }
    line.warn(trained.warnings);
    line.warn(evaluation.warnings);
    if (line.wantsJson()) {
        print(trainingJson(&trained, evaluation));
        return;
    }
    print(endingOf(trained).text());
    print(descriptionOf(trained).text());
    print(testPeriodOf(evaluation).text());
    print(verdictOf(evaluation).text());
    if (const Message simpler = simplerModelsOf(evaluation); !simpler.isEmpty()) {
        print(simpler.text());
    }
    print(QString());
    print(scoreSheet(evaluation));
    print(QString());
    print(nextSheet(evaluation));
}

} // namespace wb
