#include "core/forecast/adaptation.h"
#include "core/forecast/models.h"
#include "core/io/import.h"
#include "core/project/compare_steps.h"
#include "core/project/load_study.h"
#include "core/report/clean_report.h"
#include "core/report/compare/leaderboard.h"
#include "core/report/compare/rounds.h"
#include "core/report/forecast_report.h"
#include "core/report/import_sheets.h"
#include "core/report/studies/draft.h"
#include "core/report/studies/study_report.h"
#include "core/report/training_report.h"
#include "core/stats/summary.h"
#include "core/table/units.h"

#include <ranges>

namespace wb {
namespace {

/// Two days of quarter hours.
constexpr int kMostStepsTabled = 192;
constexpr Index kTestStepsPlotted = 336;

QString stepTimeText(const Forecast& forecast, Index lead) {
    const QString time = Clock(forecast.zone).display(forecast.timeAt(lead));
    return forecast.step % kDay == 0 ? time.section(u' ', 0, 0) : time;
}

Message expectationOf(const Evaluation& evaluation, const LoadForecast& load) {
    const Forecast& next = evaluation.next.forecast;
    const Index steps = countPresent(load.value);
    if (steps == 0) {
        return Message::tr(
                   "%1 has no forecast, because it is not read at that time or has had no reading for weeks.")
            .arg(load.name);
    }
    const Index peak =
        std::ranges::max_element(load.value, {},
                                 [](double value) { return isMissing(value) ? -HUGE_VAL : value; }) -
        load.value.begin();
    const bool addsUp = isAmount({load.name, load.unit});
    const Message sentence =
        next.horizon == 1 ? Message::tr("%1 is expected to be %2, with a %3% band of %4 to %5.")
        : addsUp ? Message::tr("%1 is expected to total %6 and to peak at %2 on %7, with a %3% band there of "
                               "%4 to %5.")
                 : Message::tr("%1 is expected to average %6 and to peak at %2 on %7, with a %3% band there "
                               "of %4 to %5.");
    return sentence.arg(load.name)
        .arg(quantityText(load.value[peak], load.unit))
        .arg(evaluation.intervalLevel)
        .arg(numberText(load.lower[peak]))
        .arg(numberText(load.upper[peak]))
        .arg(quantityText(mean(load.value) * static_cast<double>(addsUp ? steps : 1), load.unit))
        .arg(stepTimeText(next, peak));
}

Message trackRecordOf(const LoadScore& score, const QString& unit) {
    if (score.model.count == 0) {
        return Message::tr("Its accuracy is unknown: no reading could be scored.");
    }
    // Percentages of readings near zero say nothing, so the error is then given in the load's unit.
    const bool inPercent = score.model.zeros == 0 && score.model.mape <= 2 * score.model.wape;
    const auto error = [&](const Errors& errors) {
        return inPercent ? tenthsText(errors.mape) + u'%' : quantityText(errors.mae, unit, 3);
    };
    const bool isBetter =
        inPercent ? score.model.mape < score.persistence.mape : score.model.mae < score.persistence.mae;
    return (isBetter
                ? Message::tr("In the test, its forecasts were off by %1 on average, against %2 for "
                              "repeating the last reading, and %3% of the readings fell inside the band.")
                : Message::tr("In the test, its forecasts were off by %1 on average, no better than the %2 "
                              "of repeating the last reading, and %3% of the readings fell inside the band."))
        .arg(error(score.model))
        .arg(error(score.persistence))
        .arg(std::lround(100 * score.coverage));
}

/// Beyond the next step, the last reading is too easy to beat: the day before is what people would use.
Message gainOverRepeating(const Evaluation& evaluation, Index load) {
    const Forecast& test = evaluation.test;
    const auto naive = std::ranges::find(evaluation.simpler, QString("seasonal-naive"), &SimplerModel::model);
    if (test.horizon == 1 || naive == evaluation.simpler.end()) {
        return {};
    }
    const Index season = Fitted{.step = test.step}.season();
    const double gain = 100 * (1 - evaluation.scores[load].model.mae / naive->errors.at(load).mae);
    if (std::isnan(gain)) {
        return {};
    }
    return (gain >= 1
                ? Message::tr("Its error was %2% smaller than that of repeating the readings of %1 earlier.")
                : Message::tr("Repeating the readings of %1 earlier would have done as well or better."))
        .arg(durationText(season * test.step))
        .arg(std::lround(std::max(gain, 0.0)));
}

void addForecastAnswer(Draft& draft, const Evaluation& evaluation) {
    if (evaluation.protocol == Protocol::Paper) {
        draft.label(Message::tr("Uses future data"),
                    Message::tr("This model follows the paper's protocol, which lets it see future data. Its "
                                "errors and bands are smaller than a real forecast can achieve."));
    }
    if (evaluation.observedWeather) {
        draft.label(Message::tr("Scored with observed weather"),
                    Message::tr("The test used the temperatures that came, as if each weather forecast had "
                                "been perfect. With real weather forecasts, errors will be larger."));
    }
    const Forecast& next = evaluation.next.forecast;
    draft.lead(
        (next.horizon == 1 ? Message::tr("The forecast for %1") : Message::tr("The forecast for %1 to %2"))
            .arg(stepTimeText(next, 0))
            .arg(stepTimeText(next, next.horizon - 1)));
    for (const auto& [load, score, position] :
         std::views::zip(next.loads, evaluation.scores, std::views::iota(Index{0}))) {
        const Message answer =
            Message::tr("%1 %2").arg(expectationOf(evaluation, load)).arg(trackRecordOf(score, load.unit));
        const Message gain = gainOverRepeating(evaluation, position);
        draft.say(gain.isEmpty() ? answer : Message::tr("%1 %2").arg(answer).arg(gain));
    }
    for (const Warning& warning : evaluation.next.warnings) {
        draft.caution(Message::verbatim(withOptionNames(warning.message.text())));
    }
    draft.plot(Message::tr("The latest readings, and the forecast with its band."), nextChart(evaluation));
}

Sheet nextByTimeSheet(const Evaluation& evaluation) {
    const Forecast& next = evaluation.next.forecast;
    Sheet sheet{{Message::tr("Time")}};
    for (const LoadForecast& load : next.loads) {
        sheet.headers.insert(
            sheet.headers.end(),
            {labelOf(load.name, load.unit), Message::tr("%1% interval").arg(evaluation.intervalLevel)});
    }
    for (Index lead = 0; lead < next.horizon; ++lead) {
        std::vector<Cell>& row = sheet.rows.emplace_back(1, Cell::of(stepTimeText(next, lead)));
        for (const LoadForecast& load : next.loads) {
            row.emplace_back(Cell::number(load.value[lead])).strong = true;
            row.push_back(
                {Message::tr("%1 to %2").arg(numberText(load.lower[lead])).arg(numberText(load.upper[lead])),
                 true});
        }
    }
    return sheet;
}

void addForecastValues(Draft& draft, const Evaluation& evaluation) {
    if (const int steps = evaluation.next.forecast.horizon; steps > 1 && steps <= kMostStepsTabled) {
        draft.heading(Message::tr("The forecast, step by step"));
        draft.table({}, nextByTimeSheet(evaluation));
    }
}

void addForecastAccuracy(Draft& draft, const Evaluation& evaluation) {
    const Forecast& test = evaluation.test;
    draft.heading(Message::tr("How accurate it has been"));
    draft.say(testPeriodOf(evaluation));
    if (test.origins.empty()) {
        return;
    }
    draft.table(Message::tr("MAPE is the mean error in percent of each reading, and WAPE the summed error in "
                            "percent of the summed readings. MAE is the mean error in the load's unit; RMSE "
                            "weighs large errors more. Persistence repeats the last reading."),
                scoreSheet(evaluation));
    if (const Message simpler = simplerModelsOf(evaluation); !simpler.isEmpty()) {
        draft.say(Message::tr("%1. %2").arg(verdictOf(evaluation)).arg(simpler));
    }
    Chart chart = forecastChart(evaluation, test.horizon);
    const bool isCut = std::ssize(test.origins) > kTestStepsPlotted && !evaluation.shuffled;
    const Seconds first = isCut ? evaluation.testUntil - kTestStepsPlotted * test.step : test.origins.front();
    for (Panel& panel : chart.panels) {
        panel.x.range = {static_cast<double>(first), static_cast<double>(evaluation.testUntil)};
    }
    draft.plot(
        (isCut ? Message::tr("The last %2 of the test: each reading beside its forecast from %1 earlier.")
               : Message::tr("The test: each reading beside its forecast from %1 earlier."))
            .arg(durationText(test.horizon * test.step))
            .arg(durationText(kTestStepsPlotted * test.step)),
        chart);
}

void addModelComparisons(Draft& draft) {
    const auto scored = [](const std::shared_ptr<const Comparison>& comparison) {
        return comparison && !comparison->rounds.empty();
    };
    if (const auto compared = draft.optional(kCompareStep, Message::tr("The comparison of models"));
        scored(compared)) {
        const Scoreboard& board = compared->rounds.front();
        draft.heading(Message::tr("Other models on the same readings"));
        draft.say(leaderOf(board, {}));
        draft.table(scoredReadingsOf(board.test, {}), leaderboardSheet(board, {}, Message::tr("Model")));
    }
    if (const auto backtest = draft.optional(kBacktestStep, Message::tr("The backtest")); scored(backtest)) {
        draft.heading(Message::tr("Backtest over earlier periods"));
        draft.say(backtestVerdict(*backtest, {}));
        draft.table({}, backtestSheet(*backtest, {}));
    }
}

void addLoadQuality(Draft& draft) {
    draft.heading(Message::tr("Data quality"));
    const auto imported = draft.essential(kImportStep, Message::tr("The data"));
    if (!imported) {
        return;
    }
    draft.say(importSummary(imported->table));
    if (const auto cleaned = draft.essential(kCleanStep, Message::tr("The cleaning"))) {
        draft.say(cleaningSummary(*cleaned));
        draft.table(
            Message::tr("The share of each series that was trusted, and counts of the other readings."),
            qualitySheet(*cleaned));
        draft.plot(Message::tr("The loads after cleaning. Crosses and shading mark the flagged readings."),
                   cleaningChart(*cleaned, cleaned->table.names(Role::Load)));
    }
    draft.table(Message::tr("Corrections made by hand."),
                correctionSheet(draft.recipe().options<CleanOptions>().corrections));
    Sheet skipped = skippedSheet(imported->report);
    for (std::vector<Cell>& row : skipped.rows) {
        const QStringList lines = row.back().text.text().split(", ");
        row.back() = Cell::of((lines.size() > 6 ? lines.first(6) << "…" : lines).join(", "));
    }
    draft.table(Message::tr("Lines that were skipped or repaired on reading."), skipped);
}

void addForecastMethod(Draft& draft, const Evaluation& evaluation, const Trained* trained) {
    draft.heading(Message::tr("Method"));
    if (trained != nullptr) {
        draft.say(Message::tr("Model: %1").arg(descriptionOf(*trained)));
        if (adapts(trained->latest())) {
            draft.say(Message::tr("The percentages are each model's share of the forecast. Once a day, the "
                                  "blend is corrected by what its errors of the last weeks had in common."));
        }
        draft.say(inputsOf(*trained));
    } else if (const Attachment model = draft.recipe().attachment(kModelAttachment); !model.isEmpty()) {
        draft.say(Message::tr("Model: %1, loaded from %2 and not trained again.")
                      .arg(forecastModel(evaluation.model).label)
                      .arg(model.sources().front().name));
    }
    draft.say(
        evaluation.protocol == Protocol::Paper
            ? Message::tr("As in the paper, the whole series was cleaned and decomposed before it was "
                          "split, so the inputs of each test forecast hold traces of the answer.")
            : Message::tr("The model that was tested learnt only from readings before the test, and each "
                          "test forecast used only the readings known when it was made."));
    if (trained != nullptr && trained->updated) {
        draft.say(Message::tr("After the test, it also learnt from the test's readings, and then made the "
                              "forecast in this report."));
    }
    draft.say(
        Message::tr("Flagged and missing readings are not scored. The band is sized so that it held %1% "
                    "of the readings in a validation period, and widens when the load has lately been "
                    "unsteady.")
            .arg(evaluation.intervalLevel));
}

void listLoadSettings(Draft& draft) {
    using enum Draft::Listed;
    draft.listSettings<ImportOptions>(Message::tr("Import"), Changed);
    draft.listSettings<CalendarOptions>(Message::tr("Import"), Changed);
    if (!draft.recipe().attachment(kModelAttachment).isEmpty()) {
        // The saved model brings its own settings; those of the Train page did not make it.
        return;
    }
    draft.listSettings<CleanOptions>(Message::tr("Clean"), Main);
    draft.listSettings<CorrelateOptions>(Message::tr("Correlate"), Changed);
    draft.listSettings<DecomposeOptions>(Message::tr("Decompose"), Changed);
    draft.listSettings<SplitOptions>(Message::tr("Train"), Changed);
    draft.listSettings<TrainOptions>(Message::tr("Train"), Main);
    draft.listSettings<NetworkOptions>(Message::tr("Train"), Changed);
    draft.listSettings<LearnerOptions>(Message::tr("Train"), Changed);
    draft.listSettings<SeedOptions>(Message::tr("Train"), Main);
}

} // namespace

void writeLoadReport(Draft& draft) {
    draft.begin(Message::tr("Load forecast"), draft.recipe().attachment(kDataAttachment).sources());
    const auto evaluation = draft.essential(kResultsStep, Message::tr("The forecast"));
    const auto trained =
        draft.recipe().attachment(kModelAttachment).isEmpty() ? draft.result(kTrainStep) : nullptr;
    if (evaluation) {
        addForecastAnswer(draft, *evaluation);
        addForecastAccuracy(draft, *evaluation);
    }
    addModelComparisons(draft);
    addLoadQuality(draft);
    draft.addWarnings();
    if (evaluation) {
        addForecastMethod(draft, *evaluation, trained.get());
        addForecastValues(draft, *evaluation);
    }
    listLoadSettings(draft);
    draft.listSettings<OutlookOptions>(Message::tr("Results"), Draft::Listed::Changed);
}

} // namespace wb
