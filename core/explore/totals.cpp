#include "core/explore/totals.h"

#include "core/stats/summary.h"
#include "core/table/units.h"

#include <QDate>

#include <algorithm>

namespace wb {
namespace {

QString unitTimesHours(const QString& unit) {
    if (unit.endsWith("/h")) {
        return unit.chopped(2);
    }
    if (unit == "tons") {
        return "ton-h";
    }
    return (unit.isEmpty() ? QStringLiteral("unit") : unit) +
           (unit.endsWith(u'W') ? QStringLiteral("h") : QStringLiteral("·h"));
}

/// The sum over a whole month of `fullRows`; missing if some time of day was never read.
double sumWithGapsAtTheirMean(const Series& values, const Timeline& timeline, Rows rows, double fullRows) {
    CellMeans cells(timeline.slotsPerDay());
    for (Index row = rows.begin; row < rows.end; ++row) {
        cells.add(timeline.slotOf(row), values[row]);
    }
    const Series typical = cells.means();
    double sum = (fullRows - static_cast<double>(rows.size())) * mean(typical);
    for (Index row = rows.begin; row < rows.end; ++row) {
        sum += isMissing(values[row]) ? typical[timeline.slotOf(row)] : values[row];
    }
    return sum;
}

} // namespace

EnergyScale energyScaleOf(const Column& load, Seconds step) {
    return isAmount(load) ? EnergyScale{1, load.unit}
                          : EnergyScale{static_cast<double>(step) / kHour, unitTimesHours(load.unit)};
}

std::vector<MonthTotal> monthlyTotals(const Table& table, const Column& load, const Series& trusted,
                                      const Timeline& timeline, Rows rows) {
    const std::vector<Timeline::Day> days = timeline.daysOf(rows);
    const double perReading = energyScaleOf(load, table.step).perReading;
    std::vector<MonthTotal> months;
    for (auto day = days.begin(); day != days.end();) {
        const LocalTime date = day->date;
        const auto next =
            std::find_if(day, days.end(), [&](const auto& later) { return later.date.month != date.month; });
        const Rows own{day->rows.begin, std::prev(next)->rows.end};
        const std::int64_t first = date.day - date.dayOfMonth + 1;
        const double fullRows =
            timeline.rowsBetween(first, first + QDate(date.year, date.month, 1).daysInMonth());

        MonthTotal& month = months.emplace_back(date.year, date.month);
        month.measured = std::min(1.0, static_cast<double>(countPresent(valuesIn(trusted, own))) / fullRows);
        if (const auto present = static_cast<double>(countPresent(valuesIn(load.values, own)));
            present >= kLeastMonthShare * fullRows) {
            const bool complete = present >= std::max(std::floor(fullRows), static_cast<double>(own.size()));
            (complete ? month.total : month.estimate) =
                perReading * sumWithGapsAtTheirMean(load.values, timeline, own, fullRows);
        }
        for (Index row = own.begin; row < own.end; ++row) {
            if (!isMissing(trusted[row]) && (isMissing(month.peak) || trusted[row] > month.peak)) {
                month.peak = trusted[row];
                month.peakTime = table.time[row];
            }
        }
        day = next;
    }
    return months;
}

} // namespace wb
