#pragma once

#include "core/table/calendar.h"

#include <span>

namespace wb {

/// A table's rows by day and time of day, on the table's own clock. A row belongs where its time lies.
class Timeline {
public:
    struct Day {
        LocalTime date;
        DayType type = DayType::Working; ///< That of most of its rows.
        Rows rows;
        double fullRows = 0; ///< How many it would have if the table covered it: 23 hours, say, in spring.
    };

    /// Throws an Error unless the table has a regular step of at most a day.
    Timeline(const Table& table, const Calendar& calendar);

    /// Every date from the first row's to the last's.
    const std::vector<Day>& days() const { return days_; }
    /// The days that hold any of `rows`, each cut to them.
    std::vector<Day> daysOf(Rows rows) const;

    /// A day is divided into slots of one step, and at least five minutes.
    Seconds slotLength() const { return slotLength_; }
    Index slotsPerDay() const { return (kDay + slotLength_ - 1) / slotLength_; }
    Index slotOf(Index row) const { return slots_[row]; }

    /// The first instant of a date, counted in days since 1970.
    Seconds startOf(std::int64_t day) const;
    /// How many steps lie between the starts of two dates.
    double rowsBetween(std::int64_t firstDay, std::int64_t endDay) const;

private:
    Clock clock_;
    Seconds step_;
    Seconds slotLength_;
    std::vector<Day> days_;
    std::vector<std::int16_t> slots_;
};

inline std::span<const double> valuesIn(const Series& values, Rows rows) {
    return std::span(values).subspan(rows.begin, rows.size());
}

/// The mean of each day that has at least `kLeastDayShare` of its readings; missing for the others.
Series dailyMeans(const Series& values, const std::vector<Timeline::Day>& days);
inline constexpr double kLeastDayShare = 0.8;

/// Gathers values into cells, skipping the missing ones.
class CellMeans {
public:
    explicit CellMeans(Index cells) : sums_(cells), counts_(cells) {}

    void add(Index cell, double value) {
        if (!isMissing(value)) {
            sums_[cell] += value;
            ++counts_[cell];
        }
    }
    /// Missing for an empty cell.
    Series means() const;

private:
    Series sums_;
    Series counts_;
};

} // namespace wb
