#include "app/commands/comparing.h"

#include "core/compare/contenders.h"
#include "core/io/table_output.h"
#include "core/report/compare/leaderboard.h"

namespace wb {
namespace {

/// A model that took this long has told enough of the pace for a new estimate.
constexpr double kNoteworthySeconds = 5;

QJsonArray numbersJson(const Series& values) {
    QJsonArray array;
    std::ranges::copy(values, std::back_inserter(array));
    return array;
}

QJsonObject standingJson(const Standing& standing) {
    const Figures& figures = standing.figures;
    return {{"mape", figures.mape},
            {"wape", figures.wape},
            {"skill", figures.skill},
            {"gap", standing.gap},
            {"noise", standing.margin},
            {"more_than_noise", isMissing(standing.margin) ? QJsonValue() : standing.isClearlyBehind()}};
}

QJsonObject loadJson(const Scoreboard& board, const Entry& entry, Index load) {
    const std::vector<Standing> standings = rank(board, load);
    QJsonObject object = standingJson(*std::ranges::find(standings, &entry, &Standing::entry));
    const auto& [errors, tallies, peaks, losses, forecasts] = entry.loads.at(load);
    object["rmse"] = errors.rmse;
    object["mae"] = errors.mae;
    object["forecasts"] = static_cast<qint64>(errors.count);
    object["zeros"] = static_cast<qint64>(errors.zeros);
    object["peak"] = QJsonObject{{"days", static_cast<qint64>(peaks.days)},
                                 {"size_error", peaks.sizeError},
                                 {"size_bias", peaks.sizeBias},
                                 {"minutes_off", peaks.minutesOff},
                                 {"within_an_hour", peaks.withinAnHour}};
    for (const auto& [name, grouping] :
         {std::pair("mae_by_hour", Grouping::Hour), std::pair("mae_by_day_type", Grouping::DayType),
          std::pair("mae_by_month", Grouping::Month)}) {
        object[name] = numbersJson(errorsBy(grouping, {&board, 1}, entry.candidate.key, load));
    }
    return object;
}

QJsonObject modelJson(const Scoreboard& board, const Standing& standing) {
    const Entry& entry = *standing.entry;
    QJsonObject object = standingJson(standing);
    object["model"] = entry.candidate.key;
    object["label"] = entry.candidate.label.text();
    object["training_seconds"] = entry.trainingSeconds;
    object["observed_weather"] = entry.observedWeather;
    if (const Series published = publishedMapes(entry.candidate.key); !published.empty()) {
        object["published_mape"] = numbersJson(published);
    }
    QJsonObject loads;
    for (Index load = 0; load < std::ssize(board.test.loads); ++load) {
        loads[board.test.loads[load].name] = loadJson(board, entry, load);
    }
    object["test"] = loads;
    return object;
}

QJsonObject roundJson(const Scoreboard& board) {
    QJsonArray models;
    for (const Standing& standing : rank(board, loadNamed(board.test))) {
        models << modelJson(board, standing);
    }
    QJsonObject failures;
    for (const Entry& entry : board.entries) {
        if (entry.failure) {
            failures[entry.candidate.key] = entry.failure->text();
        }
    }
    const Clock clock(board.test.zone);
    return {{"protocol", choiceOf(board.test.protocol).key},
            {"uses_future_data", board.test.protocol == Protocol::Paper},
            {"test_from", clock.iso(board.test.from)},
            {"test_until", clock.iso(board.test.until)},
            {"persistence_mape", persistenceFigures(board.test, {}).mape},
            {"models", models},
            {"failed", failures}};
}

void noteEntry(const std::any& value, std::size_t rounds) {
    if (const auto& update = std::any_cast<const ComparisonUpdate&>(value); update.finished) {
        const Message outcome = outcomeOf(update.soFar.rounds.back(), *update.finished);
        const Message round = Message::tr("Round %1 of %2. %3").arg(update.soFar.rounds.size()).arg(rounds);
        printNote((rounds > 1 ? round.arg(outcome) : outcome).text());
        if (update.soFar.unfinished > 0 && update.finished->seconds >= kNoteworthySeconds) {
            printNote(workText(update.soFar.unfinished, update.secondsLeft).text());
        }
    }
}

} // namespace

Comparing::Comparing(CommandLine& line, const Options& own, const QStringList& setByPlan) : line_(line) {
    line.addTable();
    line.addOutput("out", Message::tr("Write the scores as CSV or xlsx."), scoresPath_,
                   CommandLine::Need::Optional);
    line.addJson();
    line.add(own);
    Options shared = declareAll(options_);
    std::erase_if(shared, [&](const Option& option) {
        return option.key == u"seed" || setByPlan.contains(option.key);
    });
    line.add(shared);
    presets_.declareOn(line);
    line.parse();
    table_ = line.readTable().table;
    presets_.apply(line, table_, options_);
}

Comparison Comparing::run(const Plan& plan) const {
    printNote(workText(workOf(table_, plan)).text());
    Control control = terminalControl();
    control.onUpdate = [&plan](const std::any& update) { noteEntry(update, plan.size()); };
    Comparison comparison = runPlan(table_, plan, {}, control);
    for (const Scoreboard& board : comparison.rounds) {
        if (rank(board, {}).empty()) {
            throw Error(*board.entries.front().failure);
        }
        if (board.test.protocol == Protocol::Paper && plan.size() == 1) {
            line_.warn({futureDataWarning()});
        }
    }
    line_.warn(comparison.warnings);
    if (!scoresPath_.isEmpty()) {
        writeTable(scoresPath_, scoresCsv(comparison));
    }
    return comparison;
}

QJsonObject comparisonJson(const Comparison& comparison) {
    QJsonArray rounds;
    std::ranges::transform(comparison.rounds, std::back_inserter(rounds), roundJson);
    return {{"rounds", rounds}};
}

} // namespace wb
