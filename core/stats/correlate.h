#pragma once

#include "core/base/option.h"
#include "core/stats/lagged.h"
#include "core/table/table.h"

namespace wb {

struct CorrelateOptions {
    static constexpr auto group = "correlate";

    QStringList weather; ///< Empty for the proposed columns.
    bool noWeather = false;
    int window = 0; ///< In steps; zero for the proposed length.
    double threshold = 0.25;
    int lags = 0;             ///< Zero for two days, and at least 48 steps.
    bool withIgnored = false; ///< Also correlate the ignored columns, which are never proposed.

    /// The user's choice, else `proposed`.
    QStringList weatherAmong(const QStringList& proposed) const;
    Options declare();
};

/// What of a weather column is correlated with a load.
enum class WeatherAspect { Levels, Changes, Extremes };
const Choices& choicesOf(WeatherAspect);

/// Why a weather column is or is not proposed.
struct WeatherEvidence {
    QString name;
    QString load;               ///< The load that it follows most closely.
    double strength = kMissing; ///< 0 to 1; missing where either series is constant.
    double present = 0;         ///< The share of rows with a value.
    WeatherAspect aspect = WeatherAspect::Levels;
    bool proposed = false;

    void fields(auto& field) {
        field("name", name);
        field("load", load);
        field("strength", strength);
        field("present", present);
        field("aspect", aspect);
        field("proposed", proposed);
    }
    bool isSound() const { return present >= 0 && present <= 1; }
};

struct CorrelateResult {
    QStringList names;            ///< The loads, then the weather.
    std::vector<Series> spearman; ///< By `names`, both ways.
    std::vector<Correlogram> acf; ///< By `names`.
    std::vector<WeatherEvidence> evidence;
    int period = 0; ///< The loads' first clear period in steps; zero without one.
    int proposedWindow = 0;

    /// The inputs to use: the user's, else the proposed ones.
    QStringList weather;
    int window = 0;
    Warnings warnings;

    QStringList proposedWeather() const;

    void fields(auto& field) {
        field("names", names);
        field("spearman", spearman);
        field("acf", acf);
        field("evidence", evidence);
        field("period", period);
        field("proposedWindow", proposedWindow);
        field("weather", weather);
        field("window", window);
        field("warnings", warnings);
    }
    bool isSound() const;
};

/// Correlates the loads and the weather, and proposes a forecast's inputs from all the rows given.
/// Throws an Error if the options name a column that is not weather.
CorrelateResult correlate(const Table& table, const CorrelateOptions& options, const Control& control = {});

} // namespace wb
