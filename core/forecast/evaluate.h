#pragma once

#include "core/forecast/predict.h"
#include "core/stats/metrics.h"

namespace wb {

struct LoadScore {
    Errors model;
    Errors persistence;         ///< On the same readings.
    double coverage = kMissing; ///< The share of scored readings inside their interval.
    double scored = kMissing;   ///< The share of the test part's readings that were scored.

    void fields(auto& field) {
        field("model", model);
        field("persistence", persistence);
        field("coverage", coverage);
        field("scored", scored);
    }
};

/// A model that needed no training of its own, on the same readings.
struct SimplerModel {
    QString model;
    std::vector<Errors> errors; ///< For each load.

    void fields(auto& field) {
        field("model", model);
        field("errors", errors);
    }
};

struct Evaluation {
    QString model;
    Protocol protocol = Protocol::Causal;
    bool shuffled = false;
    bool observedWeather = false; ///< The model read the temperatures that came, as if forecast perfectly.
    double intervalLevel = 90;
    Forecast test;                 ///< No origins if the model has seen every row.
    Seconds testUntil = 0;         ///< The last test reading's time.
    std::vector<LoadScore> scores; ///< In the order of `test.loads`.
    NextForecast next;             ///< From `evaluateAndForecast` only.
    /// Seasonal naive, and a blend's first member alone. From `evaluateAndForecast` only.
    std::vector<SimplerModel> simpler;
    Warnings warnings;

    /// Over the loads that have one.
    double meanMape() const;
    double meanPersistenceMape() const;

    void fields(auto& field) {
        field("model", model);
        field("protocol", protocol);
        field("shuffled", shuffled);
        field("observedWeather", observedWeather);
        field("intervalLevel", intervalLevel);
        field("test", test);
        field("testUntil", testUntil);
        field("scores", scores);
        field("next", next);
        field("simpler", simpler);
        field("warnings", warnings);
    }
    /// Only one from `evaluateAndForecast` is saved. Throws an Error for a model that is not known here.
    bool isSound() const;
};

/// Scores every lead from every test origin on the measured, unflagged readings. A causal model is tested on
/// all the rows after those that it has seen.
Evaluation evaluate(const Fitted& fitted, const Table& table, const Control& control = {});

/// Scores `tested`, and forecasts what follows the table with `latest`.
Evaluation evaluateAndForecast(const Fitted& tested, const Fitted& latest, const Table& table,
                               const WeatherForecast& weather, const Control& control = {});

} // namespace wb
