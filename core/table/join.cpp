#include "core/table/join.h"

#include "core/table/limits.h"
#include "core/table/resample.h"
#include "core/table/sparse.h"
#include "core/table/units.h"

#include <QSet>

#include <algorithm>
#include <array>
#include <complex>
#include <numbers>

namespace wb {
namespace {

bool sameReading(double first, double second) {
    return std::abs(first - second) <= 1e-6 * std::abs(first);
}

bool mostlyAgree(const Table& table, const Table& later) {
    Index balance = 0;
    for (const Column& column : later.columns) {
        const Column* earlier = table.find(column.name);
        for (Index row = 0, other = 0; earlier && row < table.rows() && other < later.rows();) {
            const Seconds lead = table.time[row] - later.time[other];
            const double value = earlier->values[row];
            if (lead == 0 && value != 0 && !isMissing(value) && !isMissing(column.values[other])) {
                balance += sameReading(value, column.values[other]) ? 1 : -1;
            }
            row += lead <= 0 ? 1 : 0;
            other += lead >= 0 ? 1 : 0;
        }
    }
    return balance > 0;
}

std::vector<Seconds> timesOfAll(const std::vector<Table>& tables, Seconds step) {
    std::vector<Seconds> times;
    if (step == 0) {
        for (const Table& table : tables) {
            times.insert(times.end(), table.time.begin(), table.time.end());
        }
        std::ranges::sort(times);
        times.erase(std::unique(times.begin(), times.end()), times.end());
        return times;
    }
    const Seconds origin = tables.front().time.front();
    Seconds first = 0;
    Seconds last = 0;
    Index filled = 0;
    QSet<QString> names;
    for (const Table& table : tables) {
        filled += countFilledRows(table);
        for (const Column& column : table.columns) {
            names.insert(column.name);
        }
        first = std::min(first, ceilTo(table.time.front() - origin, step));
        last = std::max(last, ceilTo(table.time.back() - origin, step));
    }
    requireInProportion((last - first) / step + 1, names.size(), filled * names.size());
    for (Seconds time = first; time <= last; time += step) {
        times.push_back(origin + time);
    }
    return times;
}

/// Tables of a few hours' step may share a grid only by the wall clock, as a winter's and a summer's do.
void shareWallClockGrid(std::vector<Table>& tables, Seconds step) {
    const Table& first = tables.front();
    const auto wallStart = [](const Table& table) { return Clock(table.zone).wall(table.time.front()); };
    const auto sharesInstants = [&](const Table& table) {
        return table.zone.isEmpty() == first.zone.isEmpty() &&
               (table.time.front() - first.time.front()) % step == 0;
    };
    const auto sharesWall = [&](const Table& table) {
        return (wallStart(table) - wallStart(first)) % step == 0;
    };
    if (step <= kHour || std::ranges::all_of(tables, sharesInstants) ||
        !std::ranges::all_of(tables, sharesWall)) {
        return;
    }
    for (Table& table : tables) {
        const Seconds offset = wallStart(table) - table.time.front();
        std::ranges::for_each(table.time, [offset](Seconds& time) { time += offset; });
        table.zone.clear();
    }
}

/// The row of the whole table for each row of `part`, which starts at `offset` if there are no times.
std::vector<Index> placesOf(const Table& part, const Table& whole, Index offset) {
    std::vector<Index> places(part.rows());
    for (Index row = 0; row < part.rows(); ++row) {
        if (whole.time.empty()) {
            places[row] = offset + row;
        } else if (whole.step > 0) {
            places[row] = ceilTo(part.time[row] - whole.time.front(), whole.step) / whole.step;
        } else {
            places[row] = std::ranges::lower_bound(whole.time, part.time[row]) - whole.time.begin();
        }
    }
    return places;
}

void mergeColumn(const Column& column, const std::vector<Index>& places, Index rows, Appended& result) {
    std::vector<Column>& columns = result.table.columns;
    if (!result.table.find(column.name)) {
        requireWithinLimits(rows, std::ssize(columns) + 1);
        columns.push_back({column.name, column.unit, column.role, Series(rows, kMissing)});
    }
    Column& whole = *std::ranges::find(columns, column.name, &Column::name);
    if ((whole.role == Role::DayType) != (column.role == Role::DayType)) {
        return; // Plain numbers are no day types, nor the reverse.
    }
    const std::optional<Conversion> known = conversion(column.unit, whole.unit, result.table.step);
    if (!known && !knownUnit(column.unit).isEmpty() && !knownUnit(whole.unit).isEmpty()) {
        throw Error(
            Message::tr("\"%1\" is in %2 in one file and in %3 in another, which do not convert. Give "
                        "its unit (--units), or join the files (--combine join).")
                .arg(column.name)
                .arg(whole.unit)
                .arg(column.unit));
    }
    const Conversion convert = known.value_or(Conversion{});
    for (Index row = 0; row < std::ssize(places); ++row) {
        double& kept = whole.values[places[row]];
        const double value = convert(column.values[row]);
        if (isMissing(kept)) {
            kept = value;
        } else if (!isMissing(value) && !sameReading(kept, value)) {
            ++result.conflicts;
        }
    }
}

} // namespace

bool continuesSeries(const Table& table, const Table& later) {
    const auto shared =
        std::ranges::count_if(later.columns, [&](const Column& column) { return table.find(column.name); });
    if (2 * shared <= std::min(std::ssize(table.columns), std::ssize(later.columns)) ||
        table.time.empty() != later.time.empty()) {
        return false;
    }
    if (table.time.empty()) {
        return true;
    }
    const Seconds overlap =
        std::min(table.time.back(), later.time.back()) - std::max(table.time.front(), later.time.front());
    const Seconds shorter =
        std::min(table.time.back() - table.time.front(), later.time.back() - later.time.front());
    return 2 * overlap < std::max<Seconds>(shorter, 1) || mostlyAgree(table, later);
}

Appended appendTables(std::vector<Table> tables, const Control& control) {
    if (tables.size() == 1) {
        return {std::move(tables.front())};
    }
    Seconds step = 0;
    Index rows = 0;
    for (const Table& table : tables) {
        step = std::max(step, table.step);
        rows += table.rows();
    }
    if (std::ranges::any_of(tables, [](const Table& table) { return table.step == 0 && table.rows() > 1; })) {
        step = 0;
    }
    for (Table& table : tables) {
        if (table.step > 0 && table.step < step) {
            table = resample(table, step, control);
        }
    }
    shareWallClockGrid(tables, step);
    Appended result{{.step = step, .zone = tables.front().zone}};
    if (!tables.front().time.empty()) {
        result.table.time = timesOfAll(tables, step);
        rows = std::ssize(result.table.time);
    }
    Index offset = 0;
    for (const Table& table : tables) {
        const std::vector<Index> places = placesOf(table, result.table, offset);
        for (const Column& column : table.columns) {
            control.throwIfCancelled();
            mergeColumn(column, places, rows, result);
        }
        offset += table.rows();
    }
    return result;
}

std::optional<int> suggestShift(const Table& table, const QString& zone) {
    // Air warms fastest at about this hour. Unlike the time of the peak, it varies little with the climate.
    constexpr double kWarmingHour = 9.5;
    constexpr double kRadiansPerHour = std::numbers::pi / 12;
    const Column* temperature = outdoorTemperature(table);
    if (!temperature || table.step == 0 || table.step > 3 * kHour || table.rows() * table.step < 5 * kDay) {
        return std::nullopt;
    }
    const Clock clock(zone);
    const Index lag = stepsIn(kHour, table.step);
    const Series& values = temperature->values;
    std::array<double, 24> rise{};
    std::array<double, 24> hours{};
    std::array<double, 24> count{};
    double movement = 0;
    for (Index row = lag; row < std::min(table.rows(), stepsIn(730 * kDay, table.step)); row += lag) {
        if (const double change = values[row] - values[row - lag]; std::abs(change) < 30) {
            const Seconds middle = clock.wall(table.time[row]) - lag * table.step / 2;
            const Seconds second = middle - floorTo(middle, kDay);
            rise[second / kHour] += change;
            hours[second / kHour] += static_cast<double>(second) / kHour;
            ++count[second / kHour];
            movement += std::abs(change);
        }
    }
    std::complex<double> warming;
    std::complex<double> cycle;
    for (int hour = 0; hour < 24; ++hour) {
        if (count[hour] > 0) {
            const auto direction = std::polar(1.0, hours[hour] / count[hour] * kRadiansPerHour);
            warming += std::pow(std::max(0.0, rise[hour] / count[hour]), 2) * direction;
            cycle += rise[hour] * direction;
        }
    }
    const double off = std::remainder(kWarmingHour - std::arg(warming) / kRadiansPerHour, 24);
    if (std::abs(cycle) <= 0.3 * movement || std::abs(off) < 2.5) {
        return std::nullopt;
    }
    return static_cast<int>(std::lround(off));
}

} // namespace wb
