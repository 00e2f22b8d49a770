#pragma once

#include "core/forecast/fitted.h"

namespace wb {

/// How the times of one file, or of a model, relate to those of another.
enum class ClockMatch {
    ByInstant,
    ByWallClock,
    /// One names no zone, and the other's is taken to be the site's.
    Assumed,
    /// One names no zone, and the other is in UTC, which says nothing of the site's.
    Unknown,
};

/// A zone, with how it was found.
struct SiteClock {
    SiteClock(const Table& table) : zone(table.zone), source(table.zoneSource) {}
    SiteClock(const Fitted& fitted) : zone(fitted.zone), source(fitted.zoneSource) {}

    /// A guessed zone gives the right wall clock, but may be hours from the site's.
    bool placesTimes() const { return !zone.isEmpty() && source != ZoneSource::Guessed; }

    QString zone;
    ZoneSource source;
};

ClockMatch matchOf(const SiteClock& one, const SiteClock& other);

/// The zone in which the model reads the table, so that its morning is still the morning. Throws an Error if
/// that cannot be known.
QString readingZone(const Fitted& fitted, const Table& table);

/// Says so if the table's clock is only assumed to be the model's.
Warnings clockWarnings(const Fitted& fitted, const Table& table);

/// `Fitted::seenUntil`, as the table counts time.
Seconds lastSeenIn(const Fitted& fitted, const Table& table);

} // namespace wb
