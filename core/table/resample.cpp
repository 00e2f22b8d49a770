#include "core/table/resample.h"

#include "core/base/parallel.h"
#include "core/table/limits.h"
#include "core/table/sparse.h"
#include "core/table/units.h"

#include <algorithm>
#include <chrono>

namespace wb {
namespace {

/// Each row's stretch of time in UTC; empty for a row that the clock skipped.
struct Spans {
    std::vector<Seconds> begin;
    std::vector<Seconds> end;
    Seconds length = 0;
};

/// One more row like the last: a calendar month or year where the rows are those.
Seconds endOfLastRow(const Table& table, Seconds length) {
    using namespace std::chrono;
    const Seconds last = floorTo(table.time.back(), kDay);
    const Seconds monthCount = (length + 15 * kDay) * 12 / (365 * kDay);
    if (length < 28 * kDay) {
        return last + std::max(length, kDay);
    }
    const year_month_day date = year_month_day(sys_days(days(last / kDay))) + months(monthCount);
    return sys_days(date).time_since_epoch().count() * kDay;
}

Spans spansOf(const Table& table, const QString& zoneIfNone) {
    Spans spans{table.time, table.time, typicalStep(table)};
    const bool wholeDays = spans.length >= kDay || (spans.length == 0 && table.time.front() % kDay == 0);
    const bool onWall = table.zone.isEmpty() && !zoneIfNone.isEmpty();
    const Clock clock(zoneIfNone);
    for (Index row = 0; row < std::ssize(table.time); ++row) {
        Seconds& begin = spans.begin[row];
        Seconds& end = spans.end[row];
        if (wholeDays) {
            begin = floorTo(begin, kDay);
            const bool last = row + 1 == std::ssize(table.time);
            end = last ? endOfLastRow(table, spans.length) : floorTo(table.time[row + 1], kDay);
            end = onWall ? clock.utcOf(end).first : end;
            begin = onWall ? clock.utcOf(begin).first : begin;
        } else if (onWall && spans.length > kHour) {
            end = clock.utcOf(begin + spans.length).first;
            begin = clock.utcOf(begin).first;
        } else {
            const Occurrences instant = onWall ? clock.utcOf(begin) : Occurrences{begin};
            begin = instant.first;
            end = instant.skipped ? begin : begin + std::max<Seconds>(spans.length, 1);
        }
    }
    return spans;
}

/// The last position whose time is not after `time`; -1 if there is none.
Index latestUpTo(const std::vector<Seconds>& times, Seconds time) {
    return std::ranges::upper_bound(times, time) - times.begin() - 1;
}

enum class Summary { Sum, Mean, MeanOfAny, Latest };

Summary summaryOf(const Column& column) {
    if (column.role == Role::DayType || quantityOf(column) == Quantity::Direction) {
        return Summary::Latest;
    }
    return isAmount(column) ? Summary::Sum : Summary::Mean;
}

/// With `byOverlap`, a row counts by its share inside the window; without, whole if its stamp is inside.
double summarise(const Series& values, const Spans& from, Rows window, Summary summary, bool byOverlap) {
    if (from.begin.front() >= window.begin + from.length || from.end.back() < window.end) {
        return kMissing;
    }
    double total = 0;
    double weights = 0;
    double latest = kMissing;
    Seconds covered = 0;
    Index row =
        latestUpTo(byOverlap ? from.end : from.begin, byOverlap ? window.begin : window.begin - 1) + 1;
    for (; row < std::ssize(values) && from.begin[row] < window.end; ++row) {
        const Seconds length = from.end[row] - from.begin[row];
        if (isMissing(values[row]) || length == 0) {
            continue;
        }
        const Seconds inside =
            byOverlap ? std::min(from.end[row], window.end) - std::max(from.begin[row], window.begin)
                      : length;
        const double weight = static_cast<double>(inside) / static_cast<double>(length);
        total += weight * values[row];
        weights += weight;
        covered += inside;
        latest = values[row];
    }
    if (summary == Summary::Latest) {
        return latest;
    }
    const bool enough = summary == Summary::Sum
                            ? covered >= window.size()
                            : summary == Summary::MeanOfAny || 2 * covered >= window.size();
    const double result = summary == Summary::Sum ? total : total / weights;
    return enough && std::isfinite(result) ? result : kMissing;
}

double held(const Series& values, const Spans& from, Rows row, bool afterItsEnd, bool shareOut) {
    const Index source = latestUpTo(afterItsEnd ? from.end : from.begin, row.begin);
    if (source < 0) {
        return kMissing;
    }
    const bool last = source + 1 == std::ssize(values);
    const Seconds length = from.end[source] - from.begin[source];
    const Seconds until = !afterItsEnd ? from.end[source]
                          : last       ? from.end[source] + length
                                       : from.end[source + 1];
    if (row.begin >= until || length == 0) {
        return kMissing;
    }
    return shareOut ? values[source] * (static_cast<double>(row.size()) / static_cast<double>(length))
                    : values[source];
}

/// Each reading of a stretch at a longer step, of up to `longest` rows, stands for all the rows of that step.
Series withSparseRowsFilled(Series values, Index longest, bool shareOut) {
    for (const auto& [rows, stride] : sparseStretches(values)) {
        for (Index row = rows.begin; stride <= longest && row < rows.end; row += stride) {
            const double value = values[row] / static_cast<double>(shareOut ? stride : 1);
            std::fill_n(values.begin() + row, std::min(stride, rows.end - row), value);
        }
    }
    return values;
}

Series aligned(const Column& column, const Spans& from, const Spans& to, bool weatherTrails,
               const Control& control) {
    const bool finer = from.length > 0 && from.length * 9 < to.length * 8;
    const bool coarser = to.length > 0 && to.length * 9 < from.length * 8;
    const bool isLoad = column.role == Role::Load;
    const bool trailing = weatherTrails && !isLoad && to.length < kDay;
    // One weather report within the step is as good as a file of the same step gives.
    const Summary summary =
        trailing && summaryOf(column) == Summary::Mean ? Summary::MeanOfAny : summaryOf(column);
    const Series parts = finer ? withSparseRowsFilled(column.values, trailing ? 0 : to.length / from.length,
                                                      summary == Summary::Sum)
                               : Series();
    const bool afterItsEnd = coarser && isKnownOnlyAtItsEnd(column, from.length);
    Series values(to.begin.size(), kMissing);
    for (Index row = 0; row < std::ssize(values); ++row) {
        if (row % 4096 == 0) {
            control.throwIfCancelled();
        }
        const Rows span{to.begin[row], to.end[row]};
        if (span.size() == 0) {
            continue;
        }
        const Rows window = trailing ? Rows{span.begin - span.size() + 1, span.begin + 1} : span;
        values[row] = finer
                          ? summarise(parts, from, window, summary, isLoad)
                          : held(column.values, from, span, afterItsEnd, coarser && summary == Summary::Sum);
    }
    return values;
}

std::vector<Column> alignedColumns(const Table& base, const Table& other, bool weatherTrails,
                                   const Control& control) {
    const Spans from = spansOf(other, base.zone);
    const Spans to = spansOf(base, other.zone);
    std::vector<Column> columns(other.columns.size());
    parallelFor(std::ssize(columns), [&](Index index) {
        const Column& column = other.columns[index];
        columns[index] = {column.name, column.unit, column.role,
                          aligned(column, from, to, weatherTrails, control)};
    });
    return columns;
}

} // namespace

Seconds typicalStep(const Table& table) {
    if (table.step > 0 || table.time.size() < 2) {
        return table.step;
    }
    std::vector<Seconds> gaps(table.time.size() - 1);
    std::transform(table.time.begin() + 1, table.time.end(), table.time.begin(), gaps.begin(), std::minus());
    const auto middle = gaps.begin() + (std::ssize(gaps) - 1) / 2;
    std::ranges::nth_element(gaps, middle);
    return *middle;
}

bool isKnownOnlyAtItsEnd(const Column& column, Seconds step) {
    const auto isFlag = [](double value) { return isMissing(value) || value == 0 || value == 1; };
    const bool schedule = column.role == Role::DayType ||
                          (column.role == Role::Ignore && std::ranges::all_of(column.values, isFlag));
    return column.role == Role::Load || (step >= kDay && !schedule);
}

Table resample(const Table& table, Seconds step, const Control& control) {
    if (step >= kDay && step % kDay != 0) {
        throw Error(Message::tr("A step of %1 is longer than a day, so it must be whole days.")
                        .arg(durationText(step)));
    }
    const Clock clock(table.zone);
    const Seconds firstWall = clock.wall(table.time.front());
    const auto isOnOtherClock = [&](Seconds time) {
        return clock.wall(time) - time != firstWall - table.time.front();
    };
    const bool onWall = step >= kDay || (step > kHour && std::ranges::any_of(table.time, isOnOtherClock));
    const Seconds start =
        floorTo(firstWall, std::min(step, kDay)) - (onWall ? 0 : firstWall - table.time.front());
    Table result{.step = step, .zone = onWall ? QString() : table.zone};
    const Seconds last = onWall ? clock.wall(table.time.back()) : table.time.back();
    const Index width = std::ssize(table.columns);
    requireInProportion((last - start) / step + 1, width, table.rows() * width);
    for (Seconds time = start; time <= last; time += step) {
        result.time.push_back(time);
    }
    result.columns = alignedColumns(result, table, false, control);
    return result;
}

std::vector<Column> alignTo(const Table& base, const Table& other, const Control& control) {
    const Index width = std::ssize(base.columns) + std::ssize(other.columns);
    requireInProportion(base.rows(), width, countFilledRows(base) * width);
    return alignedColumns(base, other, true, control);
}

} // namespace wb
