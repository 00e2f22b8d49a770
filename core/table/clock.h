#pragma once

#include <QString>

#include <cstdint>
#include <memory>
#include <optional>

namespace wb {

/// Seconds since 1970-01-01 00:00 UTC, or a length of time.
using Seconds = std::int64_t;

inline constexpr Seconds kMinute = 60;
inline constexpr Seconds kHour = 3600;
inline constexpr Seconds kDay = 86400;

/// For `isSound`: within the years 1600 to 2400, which leaves room around all that can be imported.
inline bool isSoundTime(Seconds time) {
    return time >= -135'140 * kDay && time <= 157'054 * kDay;
}

/// What a wall clock and calendar show.
struct LocalTime {
    std::int64_t day = 0; ///< Days since 1970-01-01.
    Seconds secondOfDay = 0;
    int year = 0;
    int month = 0;      ///< 1 to 12.
    int dayOfMonth = 0; ///< 1 to 31.
    int weekday = 0;    ///< 1 is Monday, 7 is Sunday.
};

/// When a wall clock shows one reading.
struct Occurrences {
    Seconds first = 0;
    Seconds last = 0; ///< Later than `first` in the hour that repeats when the clock goes back.
    /// The clock jumped over this reading; `first` and `last` then take the offset from before the jump.
    bool skipped = false;
};

/// Converts between UTC and a table's own clock, never through the computer's zone.
/// Cheap to copy, fast enough to call for every row, and safe to share between threads.
class Clock {
public:
    /// `zone` is an IANA name, "UTC", "UTC+08:00", or empty for times that name no zone, which are kept as
    /// if they were UTC. Throws an Error for any other.
    explicit Clock(const QString& zone = {});

    /// The wall clock's reading, counted like UTC.
    Seconds wall(Seconds utc) const;
    Occurrences utcOf(Seconds wall) const;
    LocalTime local(Seconds utc) const;
    /// ISO 8601 on this clock: 2021-03-01T14:00:00, with the offset where there is a zone.
    QString iso(Seconds utc) const;
    /// For people: 2021-03-01 14:00.
    QString display(Seconds utc) const;
    /// An ISO 8601 date, or date and time with T or a space; on this clock unless it has an offset.
    std::optional<Seconds> parse(const QString& text) const;

private:
    struct Rules;
    std::shared_ptr<const Rules> rules_;
};

} // namespace wb
