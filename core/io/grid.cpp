#include "core/io/grid.h"

#include "core/base/parallel.h"
#include "core/table/limits.h"
#include "core/table/resample.h"
#include "core/table/units.h"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <ranges>
#include <span>

namespace wb {
namespace {

constexpr std::array<Seconds, 25> kRoundSteps{1,     2,     5,     10,    15,    20,   30,      60,   120,
                                              180,   300,   360,   600,   900,   1200, 1800,    3600, 7200,
                                              10800, 14400, 21600, 28800, 43200, kDay, 7 * kDay};

/// How far a logger's clock may stray from a step.
Seconds jitterOf(Seconds step) {
    return step < 5 * kMinute ? step / 10 : std::max<Seconds>(30, step / 20);
}

Seconds rounded(Seconds gap) {
    const auto near = std::ranges::find_if(
        kRoundSteps, [&](Seconds step) { return std::abs(gap - step) <= jitterOf(step); });
    return near == kRoundSteps.end() ? gap : *near;
}

struct GapCount {
    Index all = 0;
    Index sustained = 0; ///< In long runs of the same gap.
};

std::map<Seconds, GapCount> countGaps(const std::vector<Seconds>& time) {
    std::map<Seconds, GapCount> counts;
    for (std::size_t row = 1; row < time.size();) {
        const Seconds gap = time[row] - time[row - 1];
        const std::size_t first = row;
        while (row < time.size() && time[row] - time[row - 1] == gap) {
            ++row;
        }
        if (const auto run = static_cast<Index>(row - first); gap > 0) {
            GapCount& count = counts[rounded(gap)];
            count.all += run;
            count.sustained += run >= 8 ? run : 0;
        }
    }
    return counts;
}

/// Where in the step most readings fall; on the step itself if they fall anywhere.
Seconds phaseOf(const Table& table, Seconds step) {
    const Seconds grain = step % kMinute == 0 && step >= 5 * kMinute ? kMinute : 1;
    const Index count = std::min<Index>(std::ssize(table.time), 2000);
    const Seconds onTheStep = table.time.front() - Clock(table.zone).wall(table.time.front());
    std::map<Seconds, Index> phases;
    Index nearStep = 0;
    for (const Seconds time : std::span(table.time).first(count)) {
        const Seconds near = floorTo(time + grain / 2, grain);
        ++phases[near - floorTo(near, step)];
        nearStep +=
            std::abs(time - onTheStep - floorTo(time - onTheStep + step / 2, step)) <= jitterOf(step) ? 1 : 0;
    }
    const auto [phase, most] =
        *std::ranges::max_element(phases, {}, [](const auto& entry) { return entry.second; });
    return 10 * most >= 9 * count || (3 * most >= count && most > nearStep) || step > kDay ? phase
                                                                                           : onTheStep;
}

/// Daily rows are dates, whatever a clock change did to their time of day.
void alignDays(std::vector<Seconds>& time) {
    const auto timeOfDay = [](Seconds one) { return one - floorTo(one, kDay); };
    const Seconds first = timeOfDay(time.front());
    if (std::ranges::all_of(time, [&](Seconds one) { return timeOfDay(one) == first; })) {
        return;
    }
    const bool aroundMidnight =
        std::ranges::all_of(time, [&](Seconds one) { return timeOfDay(one + kHour) <= 2 * kHour; });
    for (Seconds& one : time) {
        one = floorTo(one + (aroundMidnight ? kHour : 0), kDay);
    }
}

/// Throws an Error for a grid of too many `rows`, and warns of one that a mistyped year may have stretched.
void checkGridSize(const Table& table, Index rows, const std::vector<std::int32_t>& lines,
                   const FileNotes& notes) {
    const Index width = std::ssize(table.columns);
    const bool fits = withinLimits(rows, width) && isInProportion(rows * width, table.rows() * width);
    if (fits && rows <= 2 * table.rows()) {
        return;
    }
    const auto gapBefore = [&](Index row) { return table.time[row] - table.time[row - 1]; };
    const Index after = std::ranges::max(std::views::iota(Index{1}, table.rows()), {}, gapBefore);
    const Clock clock(table.zone);
    const Message gap = Message::tr("The longest gap is from %1 on line %2 to %3 on line %4.")
                            .arg(clock.display(table.time[after - 1]))
                            .arg(lines[after - 1])
                            .arg(clock.display(table.time[after]))
                            .arg(lines[after]);
    if (!fits) {
        throw Error(Message::tr("At a step of %1 the times need %2 rows, which is too many. %3 Correct those "
                                "times, or choose a longer step.")
                        .arg(durationText(table.step))
                        .arg(rows)
                        .arg(gap));
    }
    if (gapBefore(after) > 300 * kDay) {
        notes.warn("long-gap", Message::tr("Most rows have no readings. %1 Check those years.").arg(gap));
    }
}

constexpr std::int32_t kBetweenSteps = std::numeric_limits<std::int32_t>::max();

/// A row's place on the grid.
struct GridPlace {
    std::int32_t row = 0;
    /// How far it was taken from that time; `kBetweenSteps` if further than a clock strays.
    std::int32_t distance = 0;
};

Series placedOnGrid(const Column& column, const std::vector<GridPlace>& places, bool isRegister) {
    const bool sums = !isRegister && isCounted(quantityOf(column)) && isAmount(column);
    const bool averages = !isRegister && column.role == Role::Load;
    Series values(places.back().row + 1, kMissing);
    Index count = 0;
    std::int32_t nearest = 0;
    for (std::size_t row = 0; row < places.size(); ++row) {
        const double value = column.values[row];
        if (isMissing(value)) {
            continue;
        }
        const auto [place, distance] = places[row];
        double& kept = values[place];
        count = isMissing(kept) ? 1 : count + 1;
        if (count > 1 && sums) {
            kept += value;
        } else if (count > 1 && averages && distance == kBetweenSteps) {
            kept += (value - kept) / static_cast<double>(count);
        } else if (count == 1 || distance <= nearest) {
            kept = value;
            nearest = distance;
        }
        kept = std::isfinite(kept) ? kept : kMissing;
    }
    return values;
}

} // namespace

Seconds usualStep(const std::vector<Seconds>& time) {
    const std::map<Seconds, GapCount> counts = countGaps(time);
    if (counts.empty()) {
        return 0;
    }
    const auto [commonest, most] =
        *std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second.all; });
    Index total = 0;
    Seconds divisor = 0;
    for (const auto& [gap, count] : counts) {
        total += count.all;
        divisor = std::gcd(divisor, gap);
        // A stretch at a shorter step would lose readings on the longer grid.
        if (gap < commonest && commonest % gap == 0 && commonest <= kDay &&
            20 * count.sustained >= most.all) {
            return gap;
        }
    }
    const auto [shortest, fewest] = *counts.begin();
    if (divisor == shortest && (4 * fewest.all >= most.all || divisor == commonest)) {
        return divisor < 28 * kDay && (divisor <= kDay || divisor % kDay == 0) ? divisor : 0;
    }
    Seconds typical = commonest;
    if (10 * most.all < 3 * total) {
        Index passed = 0;
        typical = std::ranges::find_if(counts, [&](const auto& entry) {
                      return 2 * (passed += entry.second.all) >= total;
                  })->first;
    }
    return typical > kDay ? 0 : *std::ranges::lower_bound(kRoundSteps, typical);
}

void mergeRepeatedTimes(Records& records, const FileNotes& notes) {
    if (std::ranges::adjacent_find(records.time) == records.time.end()) {
        return;
    }
    LineList repeated;
    LineList conflicting;
    for (Index row = 1, kept = 0; row < records.rows(); ++row) {
        if (records.time[row] != records.time[kept]) {
            kept = row;
            continue;
        }
        bool conflicts = false;
        for (RawColumn& column : records.columns) {
            if (!column.values.empty() && !isMissing(column.values[row])) {
                double& first = column.values[kept];
                conflicts = conflicts || (!isMissing(first) && first != column.values[row]);
                first = isMissing(first) ? column.values[row] : first;
            }
        }
        (conflicts ? conflicting : repeated).add(records.lines[row]);
    }
    if (conflicting.count > 2 && 5 * conflicting.count > records.rows()) {
        throw Error(
            Message::tr("Lines %1 repeat the times of other lines with other values. If the times lack the "
                        "hour or AM and PM, export them again; if the rows are of several meters, name the "
                        "meters' column with %2; to read the rows without times, use %3 none.")
                .arg(conflicting.text(3))
                .arg(notes.flag("meter-columns"))
                .arg(notes.flag("time-columns")));
    }
    notes.skip("repeated-row", Message::tr("Repeats the time of another line, and is merged with it."),
               repeated);
    notes.skip("repeated-time",
               Message::tr("Repeats the time of an earlier line with other values; the earlier are kept."),
               conflicting);
    records.dropRows([&](Index row) { return row > 0 && records.time[row] == records.time[row - 1]; });
}

void putOnGrid(Table& table, Seconds step, const std::vector<std::int32_t>& lines,
               const QStringList& registers, const FileNotes& notes, const Control& control) {
    table.step = step;
    if (step >= kDay) {
        alignDays(table.time);
    }
    const auto offStep = [&](Seconds time, Seconds next) { return next - time != step; };
    if (std::ranges::adjacent_find(table.time, offStep) == table.time.end()) {
        return;
    }
    const Seconds jitter = jitterOf(step);
    const Seconds phase = phaseOf(table, step);
    const Seconds start = ceilTo(table.time.front() - jitter - phase, step) + phase;
    const Index rows = ceilTo(table.time.back() - jitter - start, step) / step + 1;
    checkGridSize(table, rows, lines, notes);
    std::vector<GridPlace> places(table.time.size());
    LineList between;
    for (std::size_t row = 0; row < places.size(); ++row) {
        const Index place = (table.time[row] - jitter - start + step - 1) / step;
        const Seconds distance = std::abs(start + place * step - table.time[row]);
        places[row] = {static_cast<std::int32_t>(place),
                       distance > jitter ? kBetweenSteps : static_cast<std::int32_t>(distance)};
        const GridPlace before = row > 0 ? places[row - 1] : GridPlace{-1};
        if (before.row == place && before.distance != kBetweenSteps) {
            between.add(lines[before.distance < distance ? row : row - 1]);
        } else if (distance > jitter) {
            between.add(lines[row]);
        }
    }
    notes.skip(
        "between-steps",
        Message::tr("Between the steps of %1. Energy is added to the next step; other readings are used only "
                    "if that step has none of its own.")
            .arg(durationText(step)),
        between);
    parallelFor(std::ssize(table.columns), [&](Index index) {
        control.throwIfCancelled();
        Column& column = table.columns[index];
        column.values = placedOnGrid(column, places, registers.contains(column.name));
    });
    table.time.resize(rows);
    std::ranges::generate(table.time, [time = start - step, step]() mutable { return time += step; });
}

} // namespace wb
