#include "app/command_line.h"
#include "app/commands.h"
#include "core/forecast/forecast_csv.h"
#include "core/forecast/model_file.h"
#include "core/report/forecast_report.h"
#include "core/report/training_report.h"

namespace wb {
namespace {

QJsonObject errorsJson(const Errors& errors) {
    return {{"mape", errors.mape}, {"rmse", errors.rmse}, {"mae", errors.mae}};
}

QJsonObject trainingJson(const Trained& trained, const Evaluation& evaluation) {
    QJsonObject test;
    QJsonObject persistence;
    for (std::size_t load = 0; load < evaluation.scores.size(); ++load) {
        const LoadScore& score = evaluation.scores[load];
        QJsonObject figures = errorsJson(score.model);
        figures["coverage"] = score.coverage;
        figures["scored"] = score.scored;
        test[evaluation.test.loads[load].name] = figures;
        persistence[evaluation.test.loads[load].name] = errorsJson(score.persistence);
    }
    QJsonArray weather;
    for (const InputColumn& column : trained.fitted.weather) {
        weather << column.name;
    }
    const Clock clock(evaluation.test.zone);
    return {{"test", test},
            {"persistence", persistence},
            {"test_from", clock.iso(evaluation.test.timeAt(0))},
            {"test_until", clock.iso(evaluation.testUntil)},
            {"model", evaluation.model},
            {"protocol", choiceOf(evaluation.protocol).key},
            {"uses_future_data", evaluation.protocol == Protocol::Paper},
            {"window", trained.fitted.window},
            {"weather", weather},
            {"epochs", static_cast<int>(trained.summary.epochs.size())},
            {"best_epoch", trained.summary.bestEpoch},
            {"seconds_per_epoch", trained.summary.epochs.empty() ? 0 : trained.secondsPerEpoch()}};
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

void runTrain(CommandLine& line) {
    ForecastOptions options;
    QString modelPath;
    QString predictionsPath;
    line.addTable();
    line.addOutput("save", Message::tr("Save the model."), modelPath, CommandLine::Need::Optional);
    line.addOutput("predictions", Message::tr("Write every test forecast as CSV."), predictionsPath,
                   CommandLine::Need::Optional);
    line.addJson();
    for (const Options& group :
         {options.training.declare(), options.split.declare(), options.network.declare(),
          options.inputs.declare(), options.decomposition.declare(), options.cleaning.declare(),
          options.calendar.declare()}) {
        line.add(group);
    }
    line.parse();
    options.random.seed = line.seed();

    const Table table = line.readTable().table;
    Control control = terminalControl();
    control.onUpdate = noteEpoch;
    const Trained trained = fit(table, options, control);
    if (!modelPath.isEmpty()) {
        writeFile(modelPath, saveModel(trained.fitted));
    }
    const Evaluation evaluation = evaluate(trained.fitted, table, terminalControl());
    if (!predictionsPath.isEmpty()) {
        writeFile(predictionsPath, testCsv(evaluation));
    }
    line.warn(trained.warnings);
    line.warn(evaluation.warnings);
    if (line.wantsJson()) {
        print(trainingJson(trained, evaluation));
        return;
    }
    print(endingOf(trained).text());
    print(testPeriodOf(evaluation).text());
    print(verdictOf(evaluation).text() + u'\n');
    print(scoreSheet(evaluation));
    print(QString());
    print(nextSheet(evaluation));
}

} // namespace wb
