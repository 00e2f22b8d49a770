#pragma once

#include "core/explore/patterns.h"
#include "core/explore/totals.h"
#include "core/explore/unusual_days.h"
#include "core/stats/lagged.h"

namespace wb {

struct ExploreOptions {
    static constexpr auto group = "explore";

    /// ISO dates, or dates and times, on the table's clock; both ends count. Empty for the table's own end.
    QString from;
    QString to;
    UnusualLimits unusual;

    Options declare();
};

struct ExploredDay {
    Seconds start = 0; ///< The instant at which its date begins.
    int weekday = 0;
    DayType type = DayType::Working;
    double temperature = kMissing; ///< The mean; missing unless most of the day has one.

    void fields(auto& field) {
        field("start", start);
        field("weekday", weekday);
        field("type", type);
        field("temperature", temperature);
    }
    bool isSound() const { return isSoundTime(start) && weekday >= 1 && weekday <= 7; }
};

struct LaggedPartner {
    QString name;
    /// Lag 0 is in the middle. At a positive lag, the load follows its partner.
    Series correlations;

    void fields(auto& field) {
        field("name", name);
        field("correlations", correlations);
    }
    bool isSound() const { return correlations.size() % 2 == 1; }
};

/// Filled values count in `grid` and in totals; everything else comes from trusted readings alone.
struct ExploredLoad {
    QString name;
    QString unit;
    QString energyUnit;
    Index readings = 0; ///< Trusted ones.
    Series grid;        ///< By day, then by slot.
    std::vector<Profile> daily;
    std::vector<Profile> weekly;
    Series duration;
    TemperatureCurve againstTemperature;
    std::vector<MonthTotal> months;
    Correlogram pacf;
    std::vector<LaggedPartner> partners;
    Series dailyMeans;        ///< Missing for an incomplete day.
    std::vector<DayUse> days; ///< Of whole days, even where the range cuts one.

    void fields(auto& field) {
        field("name", name);
        field("unit", unit);
        field("energyUnit", energyUnit);
        field("readings", readings);
        field("grid", grid);
        field("daily", daily);
        field("weekly", weekly);
        field("duration", duration);
        field("againstTemperature", againstTemperature);
        field("months", months);
        field("pacf", pacf);
        field("partners", partners);
        field("dailyMeans", dailyMeans);
        field("days", days);
    }
};

struct ExploreResult {
    Rows rows;         ///< Of the table, within the date range.
    Seconds first = 0; ///< The times of the first and the last of `rows`.
    Seconds last = 0;
    Seconds step = 0;
    Seconds slotLength = 0;
    QString zone;
    QString temperature; ///< The outdoor temperature's column; empty without one.
    QString temperatureUnit;
    QStringList explainingWeather; ///< The columns that unusual days were judged by.
    std::vector<ExploredDay> days;
    std::vector<ExploredLoad> loads;
    Warnings warnings;

    void fields(auto& field) {
        field("rows", rows);
        field("first", first);
        field("last", last);
        field("step", step);
        field("slotLength", slotLength);
        field("zone", zone);
        field("temperature", temperature);
        field("temperatureUnit", temperatureUnit);
        field("explainingWeather", explainingWeather);
        field("days", days);
        field("loads", loads);
        field("warnings", warnings);
    }
    bool isSound() const;
};

/// `cleaned` has its faults removed and its gaps filled, and `trusted` is the same without the filled values.
/// Everything is of the date range, but what is expected of a day is learnt from the whole table.
/// Throws an Error for a range that is no range or holds no row.
ExploreResult explore(const Table& cleaned, const Table& trusted, const Calendar& calendar,
                      const ExploreOptions& options, const Control& control = {});

} // namespace wb
