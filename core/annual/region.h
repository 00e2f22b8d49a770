#pragma once

#include "core/base/option.h"
#include "core/table/table.h"

namespace wb {
struct ImportResult;
}

namespace wb::annual {

inline constexpr Index kFewestTrainingYears = 8;

struct RegionOptions {
    static constexpr auto group = "annual-data";

    QString target;     ///< Empty for the first column that is named like a consumption.
    int trainUntil = 0; ///< Zero for the paper's share of the years, 21 in 37.
    int testUntil = 0;  ///< Zero for the table's last year.
    QString activity;   ///< Empty to go by the drivers' names; "none" for none.
    QStringList leaveOut;
    QStringList rates; ///< Empty to go by the drivers' names and values; "none" for none.

    Options declare();
};

/// One value a year; missing where the table has none.
struct Yearly {
    QString name;
    Series values;
    bool isRate = false; ///< Its values are percentages of growth already, as GDP growth is.

    /// The years in `rows`; missing beyond the last.
    Yearly slice(Rows rows) const;

    void fields(auto& field) {
        field("name", name);
        field("values", values);
        field("isRate", isRate);
    }
};

/// What a model may know of the years that it forecasts. The target has no place in it.
struct Future {
    Index years = 0;
    std::vector<Yearly> drivers;
};

/// A target and its drivers in consecutive years, from the first that has a target.
struct Region {
    int firstYear = 0;
    Yearly target;
    QString unit;
    std::vector<Yearly> drivers;
    QString activity; ///< The driver that the target should grow in step with; may be empty.
    Rows test;        ///< Every year before these is for training.
    Warnings warnings;

    Index years() const { return std::ssize(target.values); }
    int yearAt(Index row) const { return firstYear + static_cast<int>(row); }
    /// The origin of a forecast that may know the first `count` years: the row after their last target.
    Index originWithin(Index count) const;
    Future future(Rows rows) const;

    void fields(auto& field) {
        field("firstYear", firstYear);
        field("target", target);
        field("unit", unit);
        field("drivers", drivers);
        field("activity", activity);
        field("test", test);
        field("warnings", warnings);
    }
    bool isSound() const;
};

/// A table's columns of numbers, on consecutive years.
struct YearTable {
    int firstYear = 0;
    std::vector<Column> columns;
    Warnings warnings;

    Index years() const { return std::ssize(columns.front().values); }

    void fields(auto& field) {
        field("firstYear", firstYear);
        field("columns", columns);
        field("warnings", warnings);
    }
    bool isSound() const;
};

/// Takes the years from the table's times, or from a column of years. Throws an Error if there are none, or
/// one comes twice.
YearTable yearTableOf(const ImportResult& imported);

/// Throws an Error for an unknown column, a year outside the table, too few training years, or values of
/// an absurd size.
Region regionOf(const YearTable& table, const RegionOptions& options);

/// Blanks a zero for "unknown", or a slipped decimal point, among these years of a target that is otherwise
/// steady up to their end. It reads no later year. Returns a warning if it blanked any.
Warnings blankSlips(Region& region, Rows years);

/// Throws an Error, which lists the drivers, for a name that is none of them.
void requireDrivers(const Region& region, const QStringList& names);

} // namespace wb::annual
