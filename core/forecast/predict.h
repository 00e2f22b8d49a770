#pragma once

#include "core/forecast/outlook.h"

namespace wb {

/// Each series is [origin][lead].
struct LoadForecast {
    QString name;
    QString unit;
    Series value; ///< Missing at the load's closed steps, and where it has had no reading for weeks.
    Series lower;
    Series upper;
    Series persistence;
    Series actual; ///< Missing where flagged, not measured, or still to come.

    void fields(auto& field) {
        field("name", name);
        field("unit", unit);
        field("value", value);
        field("lower", lower);
        field("upper", upper);
        field("persistence", persistence);
        field("actual", actual);
    }
};

struct Forecast {
    std::vector<Seconds> origins; ///< The time of the last step that each forecast could use.
    Seconds step = 0;
    QString zone;
    int horizon = 0;
    std::vector<LoadForecast> loads;

    /// The time that position `at` of a load's series is for.
    Seconds timeAt(Index at) const { return origins[at / horizon] + (at % horizon + 1) * step; }

    void fields(auto& field) {
        field("origins", origins);
        field("step", step);
        field("zone", zone);
        field("horizon", horizon);
        field("loads", loads);
    }
    bool isSound() const;
};

/// Every lead from each of the rows `origins` of the table behind `history`. `actual` is left missing.
Forecast predict(const Fitted& fitted, const Table& table, const History& history,
                 std::span<const Index> origins, const Control& control = {});

struct NextForecast {
    Forecast forecast;
    Table lately; ///< The cleaned loads that lead up to it.
    Warnings warnings;

    void fields(auto& field) {
        field("forecast", forecast);
        field("lately", lately);
        field("warnings", warnings);
    }
    bool isSound() const;
};

/// The steps after the last load reading, from the first at which any load is read.
NextForecast forecastNext(const Fitted& fitted, const Table& readings, const WeatherForecast& weather = {},
                          const Control& control = {});

} // namespace wb
