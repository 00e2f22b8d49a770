#pragma once

#include "core/annual/forecaster.h"

namespace wb::annual {

enum class Scenario { Low, Base, High };
const Choices& choicesOf(Scenario);
inline constexpr std::array kScenarios{Scenario::Low, Scenario::Base, Scenario::High};

struct ScenarioOptions {
    static constexpr auto group = "scenarios";

    int years = 10;
    /// For each scenario, items "driver=assumption"; see `assumedValues`.
    std::array<QStringList, 3> items;

    /// Those that any scenario names.
    QStringList drivers() const;
    /// Empty where the user gave none.
    QString assumption(Scenario scenario, const QString& driver) const;
    void assume(Scenario scenario, const QString& driver, const QString& text);

    Options declare();
};

/// One of the model's inputs in the future years.
struct DriverOutlook {
    QString name;
    bool isRate = false;
    double last = kMissing;
    /// The percent by which the last forecast moves if the driver grows one point a year faster.
    double effect = kMissing;
    std::vector<Series> values; ///< For each scenario.
    Series growth;              ///< For each scenario, in percent a year; missing if it has none.

    void fields(auto& field) {
        field("name", name);
        field("isRate", isRate);
        field("last", last);
        field("effect", effect);
        field("values", values);
        field("growth", growth);
    }
};

struct Outlook {
    Region region;
    QString model;
    double interval = 0;
    int firstYear = 0;
    std::vector<Band> bands; ///< For each scenario.
    Series drift;
    std::vector<DriverOutlook> drivers;
    Warnings warnings;

    const Band& band(Scenario scenario) const { return bands.at(static_cast<std::size_t>(scenario)); }

    void fields(auto& field) {
        field("region", region);
        field("model", model);
        field("interval", interval);
        field("firstYear", firstYear);
        field("bands", bands);
        field("drift", drift);
        field("drivers", drivers);
        field("warnings", warnings);
    }
    bool isSound() const;
};

/// Fits the chosen model on every year that has a target, less slips, with the drivers selected in training,
/// and forecasts the years after. Where the user assumes nothing, the base takes the table's own later
/// values or else the driver's course, and low and high move its trend by a third, in the direction that
/// lowers or raises the forecast.
Outlook forecastScenarios(const Region& region, const AnnualOptions& options,
                          const ScenarioOptions& scenarios, const Control& control = {});

} // namespace wb::annual
