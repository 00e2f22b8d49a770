#include "core/io/zones.h"

#include "core/io/dates.h"
#include "core/table/column_names.h"
#include "core/table/resample.h"
#include "core/table/stable_sort.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <numeric>
#include <ranges>
#include <set>

namespace wb {
namespace {

struct KnownZone {
    const char* name;
    double standardHours;
    /// Whether it stands for all zones whose clocks change at the same wall time.
    bool typical = false;
};

constexpr KnownZone kKnownZones[] = {{"America/New_York", -5, true},
                                     {"Europe/Berlin", 1, true},
                                     {"Europe/London", 0, true},
                                     {"Europe/Helsinki", 2, true},
                                     {"Australia/Sydney", 10, true},
                                     {"Pacific/Auckland", 12, true},
                                     {"America/Chicago", -6},
                                     {"America/Denver", -7},
                                     {"America/Los_Angeles", -8},
                                     {"America/Anchorage", -9},
                                     {"America/Halifax", -4},
                                     {"America/St_Johns", -3.5},
                                     {"Australia/Adelaide", 9.5},
                                     {"Atlantic/Azores", -1},
                                     {"America/Mexico_City", -6},
                                     {"America/Santiago", -4},
                                     {"America/Sao_Paulo", -3},
                                     {"Asia/Jerusalem", 2},
                                     {"Africa/Cairo", 2},
                                     {"Asia/Tehran", 3.5},
                                     {"Europe/Moscow", 3}};

Seconds offsetAt(const Clock& clock, Seconds utc) {
    return clock.wall(utc) - utc;
}

/// The rows whose sorted times lie from `from` up to `to`.
Rows rowsBetween(const std::vector<Seconds>& time, Seconds from, Seconds to) {
    return {std::ranges::lower_bound(time, from) - time.begin(),
            std::ranges::lower_bound(time, to) - time.begin()};
}

/// Calls `visit` with the rows of each day, and whether the clock changes near it.
void forEachDay(const std::vector<Seconds>& wall, const Clock& clock,
                const std::function<void(Rows, bool)>& visit) {
    for (Index row = 0; row < std::ssize(wall);) {
        const Seconds midnight = floorTo(wall[row], kDay);
        const Index end = std::lower_bound(wall.begin() + row, wall.end(), midnight + kDay) - wall.begin();
        visit({row, end}, offsetAt(clock, midnight - kDay) != offsetAt(clock, midnight + 2 * kDay));
        row = end;
    }
}

bool holdsOnlyZeros(const Records& records, Index row) {
    return std::ranges::all_of(records.columns, [&](const RawColumn& column) {
        return column.values.empty() || isMissing(column.values[row]) || column.values[row] == 0;
    });
}

/// Whether the row's time was skipped, and the instant that it would mean has a row of its own.
bool fillsSkippedHour(const Records& records, const Clock& clock, Index row) {
    const Occurrences instant = clock.utcOf(records.time[row]);
    return instant.skipped && std::ranges::binary_search(records.time, clock.wall(instant.first));
}

std::optional<Index> readingInSkippedHour(const Records& records, const Clock& clock) {
    std::optional<Index> found;
    forEachDay(records.time, clock, [&](Rows day, bool changes) {
        for (Index row = day.begin; changes && !found && row < day.end; ++row) {
            if (fillsSkippedHour(records, clock, row) && !holdsOnlyZeros(records, row)) {
                found = row;
            }
        }
    });
    return found;
}

/// Goes through a day in the file's order, in which the clock is seen to go back.
void localiseDayOfChange(const Records& records, const Clock& clock, Rows day, std::vector<Seconds>& utc) {
    std::vector<Index> order(day.size());
    std::iota(order.begin(), order.end(), day.begin);
    const int direction = records.lines.front() <= records.lines.back() ? 1 : -1;
    sortStably(order, [&](Index row) { return direction * records.lines[row]; });
    std::map<Seconds, bool> wasLater;
    for (const Index row : order) {
        const Seconds wall = records.time[row];
        Occurrences instant = clock.utcOf(wall);
        // A file that stamps intervals by their ends shows the moment of the change on the old clock.
        if (const Occurrences before = clock.utcOf(wall - 1);
            before.first != before.last && instant.first == instant.last &&
            rowsBetween(records.time, wall, wall + 1).size() > 1) {
            instant.first = before.first + 1;
        }
        if (instant.first == instant.last) {
            utc[row] = fillsSkippedHour(records, clock, row) ? kNoTime : instant.first;
            continue;
        }
        const bool later =
            wasLater.contains(wall) ? !wasLater[wall] : !wasLater.empty() && wall < wasLater.rbegin()->first;
        wasLater[wall] = later;
        utc[row] = later ? instant.last : instant.first;
    }
}

/// Sunday nights' wall times that are missing for exactly an hour, or that come twice.
struct ClockOddities {
    std::vector<Seconds> skipped;
    std::vector<Seconds> repeated;
};

ClockOddities odditiesOf(const Records& records, Seconds step) {
    constexpr Seconds kFirstSunday = 3 * kDay;
    const std::vector<Seconds>& time = records.time;
    const auto comesTwice = [&](Seconds wall) { return rowsBetween(time, wall, wall + 1).size() > 1; };
    ClockOddities oddities;
    for (Seconds sunday = floorTo(time.front() - kFirstSunday, 7 * kDay) + kFirstSunday;
         sunday <= time.back(); sunday += 7 * kDay) {
        const Rows night = rowsBetween(time, sunday - kHour, sunday + 6 * kHour);
        std::optional<Seconds> before;
        for (Index row = night.begin; row < night.end; ++row) {
            if (!records.hasReading(row)) {
                continue;
            }
            if (before && time[row] - *before == step + kHour) {
                oddities.skipped.push_back(*before + step);
            } else if (before == time[row] && !comesTwice(time[row] - 2 * kHour) &&
                       !comesTwice(time[row] + 2 * kHour)) {
                oddities.repeated.push_back(time[row]);
            }
            before = time[row];
        }
    }
    return oddities;
}

/// Two for each oddity that the clock explains, and one for each that it explains as an interval's end.
Index oddityScore(const ClockOddities& oddities, const Clock& clock) {
    const auto repeats = [&](Seconds wall) { return clock.utcOf(wall).first != clock.utcOf(wall).last; };
    Index score = 0;
    for (const Seconds wall : oddities.skipped) {
        score += clock.utcOf(wall).skipped ? 2 : clock.utcOf(wall - 1).skipped ? 1 : 0;
    }
    for (const Seconds wall : oddities.repeated) {
        score += repeats(wall) ? 2 : repeats(wall - 1) ? 1 : 0;
    }
    return score;
}

/// The zone in which the day that starts at `midnight` lasts `length`; empty if none is found.
QString zoneWithDayOf(Seconds midnight, Seconds length, const QString& chosenZone) {
    const auto fits = [&](const QString& zone) {
        const Clock clock(zone);
        return clock.utcOf(midnight + kDay).first - clock.utcOf(midnight).first == length;
    };
    if (!chosenZone.isEmpty()) {
        return fits(chosenZone) ? chosenZone : QString();
    }
    const auto found = std::ranges::find_if(
        kKnownZones, [&](const KnownZone& zone) { return zone.typical && fits(zone.name); });
    return found == std::end(kKnownZones) ? QString() : found->name;
}

} // namespace

QString fixedZone(Seconds offset) {
    const auto minutes = static_cast<int>(std::abs(offset) / kMinute);
    return offset == 0
               ? "UTC"
               : QString::asprintf("UTC%c%02d:%02d", offset < 0 ? '-' : '+', minutes / 60, minutes % 60);
}

QString zoneWithStandardOffset(Seconds offset) {
    const auto found =
        std::ranges::find(kKnownZones, static_cast<double>(offset) / kHour, &KnownZone::standardHours);
    return found == std::end(kKnownZones) ? fixedZone(offset) : found->name;
}

void applyOffsets(Records& records, const std::vector<Stamp>& stamps, const FileNotes& notes) {
    const auto statedIn = [](Stamp stamp) { return stamp.quartersFromUtc * 15 * kMinute; };
    std::vector<Seconds>& time = records.time;
    Seconds offset =
        statedIn(*std::ranges::find_if(stamps, [](Stamp stamp) { return stamp.hasOffset != 0; }));
    std::pair earliest{std::numeric_limits<Seconds>::max(), offset}; // With its offset.
    std::set<Seconds> offsets;
    for (Index row = 0; row < records.rows(); ++row) {
        if (time[row] != kNoTime) {
            offset = stamps[row].hasOffset ? statedIn(stamps[row]) : offset;
            time[row] -= offset;
            earliest = std::min(earliest, {time[row], offset});
            offsets.insert(offset);
        }
    }
    records.zone = fixedZone(earliest.second);
    if (offsets.size() < 2) {
        return;
    }
    const auto found = std::ranges::find_if(kKnownZones, [&](const KnownZone& zone) {
        if (std::abs(zone.standardHours * kHour - static_cast<double>(earliest.second)) > kHour) {
            return false;
        }
        const Clock clock(zone.name);
        return std::ranges::all_of(std::views::iota(Index{0}, records.rows()), [&](Index row) {
            return time[row] == kNoTime || !stamps[row].hasOffset ||
                   offsetAt(clock, time[row]) == statedIn(stamps[row]);
        });
    });
    if (found != std::end(kKnownZones)) {
        records.zone = found->name;
    } else {
        notes.warn("mixed-offsets",
                   Message::tr("The times have several offsets from UTC, and are shown in %1. For "
                               "local time, use %2.")
                       .arg(records.zone)
                       .arg(notes.flag("timezone")));
    }
}

void addTimesOfDay(Records& records, const Series& seconds, const QString& chosenZone) {
    struct DayOfPeriods {
        double latest = 0;
        std::set<int> hours;
    };
    std::map<Seconds, DayOfPeriods> sundays;
    for (Index row = 0; row < records.rows(); ++row) {
        if (const Seconds day = records.time[row];
            day != kNoTime && (day / kDay - 3) % 7 == 0 && seconds[row] >= 0 && seconds[row] < kDay + kHour) {
            sundays[day].latest = std::max(sundays[day].latest, seconds[row]);
            sundays[day].hours.insert(static_cast<int>(seconds[row] / kHour));
        }
    }
    QString zone;
    const Seconds lastDay = std::ranges::fold_left(records.time, kNoTime, std::ranges::max);
    for (const auto& [midnight, day] : sundays) {
        const Seconds length = std::ssize(day.hours) * kHour;
        const bool odd = (length == kDay + kHour || (length == kDay - kHour && midnight < lastDay)) &&
                         day.latest < static_cast<double>(length);
        zone = zone.isEmpty() && odd && records.zone.isEmpty() ? zoneWithDayOf(midnight, length, chosenZone)
                                                               : zone;
    }
    const Clock clock(zone);
    for (Index row = 0; row < records.rows(); ++row) {
        Seconds& time = records.time[row];
        const bool valid = time != kNoTime && seconds[row] >= 0 && seconds[row] < kDay + kHour;
        time =
            !valid ? kNoTime : (zone.isEmpty() ? time : clock.utcOf(time).first) + std::llround(seconds[row]);
    }
    records.zone = zone.isEmpty() ? records.zone : zone;
    records.zoneIsGuessed = records.zoneIsGuessed || (!zone.isEmpty() && chosenZone.isEmpty());
}

QString zoneInHeading(const QString& heading) {
    const QString words = wordsOf(heading);
    for (const char* summer : {"CEST", "MESZ", "BST", "EEST", "EDT", "CDT", "MDT", "PDT", "AEDT", "NZDT"}) {
        if (words.contains(u' ' + QString(summer).toLower() + u' ')) {
            return zoneWithStandardOffset(*offsetOfAbbreviation(summer) - kHour);
        }
    }
    if (!mentions(words, u" utc | gmt ")) {
        return {};
    }
    static const QRegularExpression offset(R"((?:UTC|GMT) ?([+-])(0?\d|1[0-4])(?::?(00|30|45))?(?!\d))",
                                           QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = offset.match(heading);
    return fixedZone((match.captured(1) == u"-" ? -1 : 1) *
                     (match.captured(2).toInt() * kHour + match.captured(3).toInt() * kMinute));
}

QString zoneOfClockChanges(const Records& records, Seconds step) {
    const ClockOddities oddities = step > 0 && step <= kHour ? odditiesOf(records, step) : ClockOddities();
    QString best;
    Index bestScore = 0;
    for (const KnownZone& zone : kKnownZones) {
        if (zone.typical && oddities.skipped.size() + oddities.repeated.size() > 0) {
            const Clock clock(zone.name);
            if (const Index score = oddityScore(oddities, clock);
                score > bestScore && !readingInSkippedHour(records, clock)) {
                best = zone.name;
                bestScore = score;
            }
        }
    }
    return best;
}

void adoptZone(Records& records, const QString& zone, const FileNotes& notes, const Control& control) {
    records.zone = zone;
    if (const std::optional<Index> row = readingInSkippedHour(records, Clock(zone))) {
        records.zone = fixedZone(offsetAt(Clock(zone), records.time[*row] - kDay));
        notes.warn("standard-time",
                   Message::tr("Line %1 has a reading in an hour that the clock of %2 skips, so "
                               "the times are read as standard time all year: %3.")
                       .arg(records.lines[*row])
                       .arg(zone)
                       .arg(records.zone));
    }
    const Clock clock(records.zone);
    std::vector<Seconds> utc = records.time;
    forEachDay(records.time, clock, [&](Rows day, bool changes) {
        control.throwIfCancelled();
        if (changes) {
            localiseDayOfChange(records, clock, day, utc);
            return;
        }
        const Seconds offset = offsetAt(clock, utc[day.begin]);
        std::for_each(utc.begin() + day.begin, utc.begin() + day.end, [&](Seconds& time) { time -= offset; });
    });
    records.time = std::move(utc);
    notes.skip("skipped-hour",
               Message::tr("A row without readings for the hour that the clock skips, left out."),
               records.dropRows([&](Index row) { return records.time[row] == kNoTime; }));
    records.sortByTime(control);
}

void revertToWallClock(Records& records) {
    const Clock clock(std::exchange(records.zone, {}));
    std::ranges::for_each(records.time, [&](Seconds& time) { time = clock.wall(time); });
    records.sortByTime({});
}

void keepWallClockGrid(Records& records, Seconds step) {
    if (step <= kHour || records.zone.isEmpty()) {
        return;
    }
    const Clock clock(records.zone);
    const Seconds first = records.time.front();
    const Seconds firstWall = clock.wall(first);
    const auto isOnGrid = [step](Seconds elapsed) {
        return std::abs(elapsed - floorTo(elapsed + step / 2, step)) < 15 * kMinute;
    };
    if (std::ranges::count_if(records.time, [&](Seconds time) {
            return isOnGrid(clock.wall(time) - firstWall);
        }) <= std::ranges::count_if(records.time, [&](Seconds time) { return isOnGrid(time - first); })) {
        return;
    }
    revertToWallClock(records);
    // The reading that is due in the hour that the clock skips comes an hour late.
    for (Seconds& wall : records.time) {
        wall -= !isOnGrid(wall - firstWall) && clock.utcOf(wall - kHour).skipped ? kHour : 0;
    }
    records.sortByTime({});
}

} // namespace wb
