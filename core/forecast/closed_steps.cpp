#include "core/forecast/closed_steps.h"

#include "core/table/resample.h"

#include <algorithm>

namespace wb {
namespace {

constexpr Seconds kSecondsOfWeek = 7 * kDay;

/// Counted from midnight, or from Monday's.
Index stepWithin(Seconds period, Seconds wall, Seconds step) {
    const Seconds sinceAMonday = wall + 3 * kDay;
    return (sinceAMonday - floorTo(sinceAMonday, period)) / step;
}

std::vector<bool> closedWithin(Seconds period, const Table& table, const Series& readings) {
    struct Tally {
        Index read = 0;
        Index missed = 0;
    };
    std::vector<Tally> tallies(ceilTo(period, table.step) / table.step);
    const Clock clock(table.zone);
    for (Index row = 0; row < table.rows(); ++row) {
        Tally& tally = tallies[stepWithin(period, clock.wall(table.time[row]), table.step)];
        ++(isMissing(readings[row]) ? tally.missed : tally.read);
    }
    const Index most = std::ranges::max(tallies, {}, &Tally::read).read;
    const auto isRare = [most](const Tally& tally) { return 10 * tally.read < most; };
    Tally others;
    for (const Tally& tally : tallies) {
        if (!isRare(tally)) {
            others = {others.read + tally.read, others.missed + tally.missed};
        }
    }
    const double missChance =
        static_cast<double>(others.missed) / static_cast<double>(others.read + others.missed);
    std::vector<bool> closed(tallies.size());
    std::ranges::transform(tallies, closed.begin(), [&](const Tally& tally) {
        return isRare(tally) && tally.missed >= 3 && std::pow(missChance, tally.missed) < 1e-3;
    });
    return closed;
}

} // namespace

std::vector<int> closedStepsOf(const Table& table, const Series& readings) {
    // Nights show in a few days, where weekends take weeks.
    const std::vector<bool> daily = closedWithin(kDay, table, readings);
    const std::vector<bool> weekly = closedWithin(kSecondsOfWeek, table, readings);
    std::vector<int> steps;
    for (int step = 0; step < std::ssize(weekly); ++step) {
        if (weekly[step] || daily[step * table.step % kDay / table.step]) {
            steps.push_back(step);
        }
    }
    return steps;
}

ClosedRows::ClosedRows(const Table& table, const Series& readings, const std::vector<int>& closedSteps,
                       Index longestShortGap)
    : table_(table), readings_(readings), clock_(table.zone), longestShortGap_(longestShortGap) {
    for (Index step = 0; !closedSteps.empty() && step * table.step < kSecondsOfWeek; ++step) {
        closed_.push_back(std::ranges::binary_search(closedSteps, step));
    }
}

bool ClosedRows::isClosed(Index row) const {
    const Seconds step = table_.step;
    return !closed_.empty() &&
           closed_[stepWithin(kSecondsOfWeek, clock_.wall(table_.time.front() + row * step), step)];
}

bool ClosedRows::expectsNothing(Index row, Index origin) const {
    if (!isClosed(row)) {
        return false;
    }
    const Seconds start = table_.time.front();
    for (Seconds wall = clock_.wall(start + row * table_.step); row > origin;) {
        wall -= kSecondsOfWeek;
        row = (clock_.utcOf(wall).first - start) / table_.step;
    }
    return row < 0 || isMissing(readings_[row]);
}

Index ClosedRows::lookBack() const {
    return closed_.empty() ? 0 : 2 * std::ssize(closed_);
}

void ClosedRows::holdThrough(std::span<double> values, Index origin) const {
    const Index first = std::max<Index>(origin + 1 - std::ssize(values), 0);
    const Index day = stepsIn(kDay, table_.step);
    const auto at = [&](Index row) -> double& { return values.end()[row - origin - 1]; };
    // Cleaning fills a short night, but not as it could be known during that night.
    const auto lacksValue = [&](Index row) {
        return isMissing(at(row)) || (isMissing(readings_[row]) && isClosed(row));
    };
    for (Index row = first; !closed_.empty() && row <= origin; ++row) {
        const Index begin = row;
        Index open = 0;
        for (; row <= origin && lacksValue(row); ++row) {
            open += isClosed(row) ? 0 : 1;
        }
        if (begin == first || open == row - begin || open > longestShortGap_) {
            continue;
        }
        for (Index held = begin; held < row; ++held) {
            const Index dayBefore = held - day;
            const bool likeDayBefore =
                !isClosed(held) && dayBefore >= first && !isMissing(readings_[dayBefore] + at(dayBefore));
            at(held) = at(likeDayBefore ? dayBefore : held - 1);
        }
    }
}

} // namespace wb
