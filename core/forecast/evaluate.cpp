#include "core/forecast/evaluate.h"

#include "core/forecast/clock_match.h"
#include "core/forecast/models.h"
#include "core/stats/summary.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace wb {
namespace {

std::vector<Index> testOrigins(const Fitted& fitted, const Table& table) {
    if (fitted.split.protocol == Protocol::Paper) {
        return originsOf(table, fitted.split, fitted.seed).test;
    }
    const Index first = std::ranges::lower_bound(table.time, lastSeenIn(fitted, table)) - table.time.begin();
    std::vector<Index> origins(std::max<Index>(table.rows() - 1 - first, 0));
    std::iota(origins.begin(), origins.end(), first);
    return origins;
}

LoadScore scoreLoad(LoadForecast& load, std::span<const Index> origins, Index horizon, const Series& raw,
                    const Series& trusted) {
    Index readings = 0;
    for (Index at = 0; at < std::ssize(load.actual); ++at) {
        if (const Index row = origins[at / horizon] + 1 + at % horizon; row < std::ssize(raw)) {
            load.actual[at] = trusted[row];
            readings += isMissing(raw[row]) ? 0 : 1;
        }
    }
    LoadScore score{errorsOf(load.actual, load.value), errorsOf(load.actual, load.persistence),
                    coverageOf(load.actual, load.lower, load.upper)};
    score.scored =
        readings > 0 ? static_cast<double>(score.model.count) / static_cast<double>(readings) : kMissing;
    return score;
}

void explainScore(const QString& name, const LoadScore& score, Warnings& warnings) {
    if (score.model.count == 0) {
        warnings.push_back(
            {"nothing-scored",
             Message::tr("\"%1\" has no measured, unflagged reading in the test part, so it has no score.")
                 .arg(name)});
    } else if (score.model.zeros > 0) {
        warnings.push_back(
            {"zero-readings",
             Message::tr("The MAPE of \"%1\" leaves out %2 of %3 scored readings, which are zero.")
                 .arg(name)
                 .arg(score.model.zeros)
                 .arg(score.model.count)});
    }
}

double meanOf(const std::vector<LoadScore>& scores, Errors LoadScore::* errors) {
    Series mapes;
    std::ranges::transform(scores, std::back_inserter(mapes),
                           [errors](const LoadScore& score) { return (score.*errors).mape; });
    return mean(mapes);
}

Fitted withOnly(Fitted fitted, Member member) {
    member.weights.assign(fitted.halfWidths.size(), 1);
    fitted.members = {std::move(member)};
    return fitted;
}

Fitted seasonalNaiveLike(const Fitted& fitted) {
    Fitted naive = withOnly(fitted, {"seasonal-naive"});
    naive.model = naive.members.front().model;
    naive.vmdWindow = 0;
    naive.weather.clear();
    naive.futureTemperature.clear();
    naive.channelScalers = naive.summaryScalers = naive.leadScalers = {};
    naive.targetScalers.assign(fitted.loads.size(), {});
    return naive;
}

std::vector<SimplerModel> simplerModels(const Fitted& fitted, const Table& table, const Control& control) {
    std::vector<SimplerModel> models;
    const auto add = [&](const Fitted& simpler) {
        models.push_back({simpler.members.front().model, evaluate(simpler, table, control).scores |
                                                             std::views::transform(&LoadScore::model) |
                                                             std::ranges::to<std::vector>()});
    };
    add(seasonalNaiveLike(fitted));
    if (fitted.members.size() > 1) {
        add(withOnly(fitted, fitted.members.front()));
    }
    return models;
}

} // namespace

bool Evaluation::isSound() const {
    forecastModel(model);
    for (const SimplerModel& other : simpler) {
        forecastModel(other.model);
    }
    return test.isSound() && next.isSound() && isSoundTime(testUntil) &&
           allOfSize(test.loads.size(), scores, next.forecast.loads) &&
           eachOfSize(test.loads.size(), simpler, &SimplerModel::errors) && intervalLevel > 0 &&
           intervalLevel < 100;
}

double Evaluation::meanMape() const {
    return meanOf(scores, &LoadScore::model);
}

double Evaluation::meanPersistenceMape() const {
    return meanOf(scores, &LoadScore::persistence);
}

Evaluation evaluate(const Fitted& fitted, const Table& table, const Control& control) {
    const History history(fitted, table, control);
    const std::vector<Index> origins = testOrigins(fitted, table);
    Evaluation evaluation{.model = fitted.model,
                          .protocol = fitted.split.protocol,
                          .shuffled = fitted.split.shuffles(),
                          .observedWeather = !fitted.futureTemperature.isEmpty(),
                          .intervalLevel = fitted.intervalLevel,
                          .test = predict(fitted, table, history, origins, control),
                          .testUntil = table.time.back()};
    if (evaluation.protocol == Protocol::Paper) {
        evaluation.warnings.push_back(futureDataWarning());
    }
    if (origins.empty()) {
        evaluation.warnings.push_back(
            {"nothing-unseen", Message::tr("The model was trained on readings up to %1, and this file has "
                                           "none later, so nothing is scored.")
                                   .arg(Clock(table.zone).display(lastSeenIn(fitted, table)))});
    }
    if (evaluation.observedWeather) {
        evaluation.warnings.push_back(
            {"observed-weather",
             Message::tr("Scored with observed weather, as if each temperature forecast had been perfect.")});
    }
    for (Index position = 0; position < std::ssize(fitted.loads); ++position) {
        LoadForecast& load = evaluation.test.loads[position];
        evaluation.scores.push_back(scoreLoad(load, origins, fitted.horizon, table.column(load.name).values,
                                              history.load(position, table.rows()).trusted));
        if (!origins.empty()) {
            explainScore(load.name, evaluation.scores.back(), evaluation.warnings);
        }
    }
    return evaluation;
}

Evaluation evaluateAndForecast(const Fitted& tested, const Fitted& latest, const Table& table,
                               const WeatherForecast& weather, const Control& control) {
    NextForecast next = forecastNext(latest, table, weather, {.cancel = control.cancel});
    Evaluation evaluation = evaluate(tested, table, control);
    evaluation.warnings.insert(evaluation.warnings.end(), next.warnings.begin(), next.warnings.end());
    evaluation.simpler = simplerModels(tested, table, {.cancel = control.cancel});
    evaluation.next = std::move(next);
    return evaluation;
}

} // namespace wb
