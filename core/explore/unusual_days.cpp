#include "core/explore/unusual_days.h"

#include "core/explore/expected_use.h"
#include "core/stats/summary.h"
#include "core/table/units.h"

#include <algorithm>

namespace wb {
namespace {

using Days = std::vector<Timeline::Day>;

bool isDayOff(const Timeline::Day& day) {
    return day.type == DayType::Weekend || day.type == DayType::Holiday;
}

Series markDays(const Days& days, const std::function<bool(const Timeline::Day&)>& holds) {
    Series marks(days.size());
    std::ranges::transform(days, marks.begin(), holds);
    return marks;
}

std::vector<Series> calendarDrivers(const Days& days) {
    std::vector<Series> drivers{markDays(days, isDayOff)};
    for (const DayType type : {DayType::Holiday, DayType::Break}) {
        drivers.push_back(markDays(days, [type](const auto& day) { return day.type == type; }));
    }
    for (int weekday = 1; weekday <= 7; ++weekday) {
        drivers.push_back(markDays(days, [weekday](const auto& day) {
            return day.date.weekday == weekday && day.type != DayType::Holiday;
        }));
    }
    return drivers;
}

/// Degree days above several bases, which add up to any bent line, and yesterday's temperature, which
/// buildings remember. Days off get a line of their own with one bend.
void addTemperatureDrivers(const Series& temperature, const Days& days, std::vector<Series>& drivers) {
    const auto degreesAbove = [&](double share) {
        Series above = temperature;
        const double base = quantile(temperature, share);
        std::ranges::for_each(above, [base](double& value) { value = value < base ? 0 : value - base; });
        return dailyMeans(above, days);
    };
    for (const double share : {0.0, 0.1, 0.3, 0.5, 0.7, 0.9}) {
        drivers.push_back(degreesAbove(share));
    }
    for (const double share : {0.0, 0.5}) {
        Series today = degreesAbove(share);
        const double usual = mean(today);
        Series onDaysOff(days.size());
        Series yesterday = today;
        for (std::size_t day = 0; day < days.size(); ++day) {
            onDaysOff[day] = isDayOff(days[day]) ? today[day] - usual : 0;
            if (day > 0 && !isMissing(today[day - 1])) {
                yesterday[day] = today[day - 1];
            }
        }
        drivers.push_back(onDaysOff);
        drivers.push_back(yesterday);
    }
}

/// The readings less the usual shape of such a day in that month, so that the mean of part of a day tells
/// the mean of the whole.
Series withoutDailyShape(Series values, const Timeline& timeline) {
    const Days& days = timeline.days();
    const Index slots = timeline.slotsPerDay();
    const Series means = dailyMeans(values, days);
    const auto cellOf = [&](const Timeline::Day& day, Index row) {
        const Index month = (day.date.year - days[0].date.year) * 12 + day.date.month - 1;
        return (2 * month + (isDayOff(day) ? 1 : 0)) * slots + timeline.slotOf(row);
    };
    const auto isWhole = [&](const Timeline::Day& day) {
        return static_cast<double>(countPresent(valuesIn(values, day.rows))) >= day.fullRows;
    };
    CellMeans cells(24 * slots * (days.back().date.year - days[0].date.year + 1));
    for (std::size_t day = 0; day < days.size(); ++day) {
        for (Index row = days[day].rows.begin; row < days[day].rows.end; ++row) {
            cells.add(cellOf(days[day], row), values[row] - means[day]);
        }
    }
    const Series shape = cells.means();
    for (const Timeline::Day& day : days) {
        if (!isWhole(day)) {
            for (Index row = day.rows.begin; row < day.rows.end; ++row) {
                values[row] -= shape[cellOf(day, row)];
            }
        }
    }
    return values;
}

} // namespace

DayDrivers dayDrivers(const Table& table, const Timeline& timeline) {
    constexpr Index kMostColumns = 6;
    const Days& days = timeline.days();
    DayDrivers result{calendarDrivers(days)};
    Index neededDays = std::ssize(days);
    if (const Column* temperature = outdoorTemperature(table)) {
        if (const Index known = countPresent(dailyMeans(temperature->values, days));
            2 * known >= neededDays) {
            addTemperatureDrivers(temperature->values, days, result.drivers);
            result.weather << temperature->name;
            neededDays = known;
        }
    }
    // Each further column costs the days that lack it, and needs days to learn from.
    const Index mostColumns = std::min(kMostColumns, neededDays / kFewestJudgedDays);
    for (const Column& column : table.columns) {
        if (column.role == Role::Weather && !result.weather.contains(column.name) &&
            quantityOf(column) != Quantity::Direction && result.weather.size() < mostColumns) {
            if (Series means = dailyMeans(column.values, days);
                100 * countPresent(means) >= 97 * neededDays) {
                result.drivers.push_back(std::move(means));
                result.weather << column.name;
            }
        }
    }
    return result;
}

std::vector<DayUse> judgeDays(const Series& trusted, double energyPerReading, const Timeline& timeline,
                              const DayDrivers& drivers, UnusualLimits limits, const Control& control) {
    const Days& days = timeline.days();
    DailyRecord record{dailyMeans(withoutDailyShape(trusted, timeline), days), drivers.drivers};
    for (const Series& driver : record.drivers) {
        std::ranges::transform(record.use, driver, record.use.begin(),
                               [](double use, double value) { return isMissing(value) ? kMissing : use; });
    }
    std::vector<DayUse> result(days.size());
    if (countPresent(record.use) < kFewestJudgedDays) {
        return result;
    }
    const ExpectedUse model = expectUse(record, control);
    const double leastExcess = limits.percent / 100 * typicalUse(record.use);
    const bool neverNegative = quantile(record.use, 0) >= 0;
    for (std::size_t day = 0; day < days.size(); ++day) {
        if (!isMissing(record.use[day])) {
            const double expected = neverNegative ? std::max(0.0, model.expected[day]) : model.expected[day];
            const double excess = record.use[day] - expected;
            const auto readings = static_cast<double>(countPresent(valuesIn(trusted, days[day].rows)));
            DayUse& use = result[day];
            use.expected = expected * days[day].fullRows * energyPerReading;
            use.actual = use.expected + excess * readings * energyPerReading;
            use.score = excess / model.spread[day];
            use.unusual = std::abs(use.score) >= limits.score && std::abs(excess) >= leastExcess;
        }
    }
    return result;
}

} // namespace wb
