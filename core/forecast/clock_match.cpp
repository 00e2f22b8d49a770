#include "core/forecast/clock_match.h"

namespace wb {

ClockMatch matchOf(const SiteClock& one, const SiteClock& other) {
    if (one.zone == other.zone || (one.placesTimes() && other.placesTimes())) {
        return ClockMatch::ByInstant;
    }
    const SiteClock& placed = one.placesTimes() ? one : other;
    if (!placed.placesTimes() || placed.source == ZoneSource::Chosen) {
        return ClockMatch::ByWallClock;
    }
    return placed.zone == u"UTC" ? ClockMatch::Unknown : ClockMatch::Assumed;
}

QString readingZone(const Fitted& fitted, const Table& table) {
    const ClockMatch match = matchOf(fitted, table);
    if (match == ClockMatch::Unknown) {
        throw Error(
            fitted.zone == u"UTC"
                ? Message::tr(
                      "The model was trained on times in UTC, and this file's name no zone, so its "
                      "hours cannot be placed. Give the time zone that it is written in (--timezone).")
                : Message::tr(
                      "The model was trained on local times that name no zone, and this file's are in "
                      "UTC, so its hours cannot be placed. Give the site's time zone (--timezone)."));
    }
    return match == ClockMatch::ByInstant ? fitted.zone : table.zone;
}

Warnings clockWarnings(const Fitted& fitted, const Table& table) {
    if (matchOf(fitted, table) != ClockMatch::Assumed) {
        return {};
    }
    return {
        {"model-zone-assumed",
         SiteClock(table).placesTimes()
             ? Message::tr("The model was trained on times that name no zone, and takes them to be in %1, "
                           "as this file's are. If they were not, give their time zone (--timezone).")
                   .arg(table.zone)
             : Message::tr("This file's times name no zone, and are taken to be in %1, as the model's "
                           "were. If they are not, give their time zone (--timezone).")
                   .arg(fitted.zone)}};
}

Seconds lastSeenIn(const Fitted& fitted, const Table& table) {
    return matchOf(fitted, table) == ClockMatch::ByInstant
               ? fitted.seenUntil
               : Clock(table.zone).utcOf(Clock(fitted.zone).wall(fitted.seenUntil)).last;
}

} // namespace wb
