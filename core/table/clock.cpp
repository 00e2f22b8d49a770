#include "core/table/clock.h"

#include "core/base/message.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <map>
#include <mutex>

namespace wb {
namespace {

/// Invalid for what Qt takes but is no zone: a path, the computer's "localtime", or any single word, such as
/// "PST", for a zone at UTC.
QTimeZone zoneNamed(const QString& id) {
    static const QRegularExpression form(R"(\A(?:UTC[+-]\d\d?:\d\d|[A-Z][\w+/-]{0,63})\z)");
    if (!form.match(id).hasMatch()) {
        return {};
    }
    const QTimeZone zone(id.toUtf8());
    const Seconds offset = zone.offsetFromUtc(QDateTime::fromSecsSinceEpoch(0, Qt::UTC));
    const bool unknownWord = id != u"UTC" && id != u"GMT" && offset == 0 &&
                             std::ranges::all_of(id, [](QChar letter) { return letter.isLetter(); }) &&
                             !QTimeZone::availableTimeZoneIds().contains(id.toUtf8());
    return unknownWord || std::abs(offset) > 16 * kHour ? QTimeZone() : zone;
}

} // namespace

/// A zone's changes of offset in a plain list, since asking QTimeZone takes microseconds a row.
struct Clock::Rules {
    bool named = false;
    std::vector<Seconds> changes;
    std::vector<Seconds> offsets{0}; ///< Before the first change, then after each.

    explicit Rules(const QString& id) : named(!id.isEmpty()) {
        if (!named) {
            return;
        }
        const QTimeZone zone = zoneNamed(id);
        if (!zone.isValid()) {
            throw Error(Message::tr("\"%1\" is not a time zone. Use a name such as America/Phoenix, or an "
                                    "offset such as UTC+08:00.")
                            .arg(id));
        }
        // ISO 8601 has no place for the odd seconds of old local times.
        const auto inWholeMinutes = [](int offset) { return offset / kMinute * kMinute; };
        const QDateTime from(QDate(1900, 1, 1), QTime(0, 0), Qt::UTC);
        const QDateTime until = from.addYears(301);
        offsets = {inWholeMinutes(zone.offsetFromUtc(from))};
        // Asked at the last listed change itself, as `transitions` does, Qt misses the rule for later years.
        for (auto change = zone.nextTransition(from); change.atUtc.isValid() && change.atUtc < until;
             change = zone.nextTransition(change.atUtc.addSecs(1))) {
            changes.push_back(change.atUtc.toSecsSinceEpoch());
            offsets.push_back(inWholeMinutes(change.offsetFromUtc));
        }
    }

    Seconds offset(Seconds utc) const {
        return offsets[std::ranges::upper_bound(changes, utc) - changes.begin()];
    }
};

Clock::Clock(const QString& zone) {
    static std::mutex guard;
    static std::map<QString, std::shared_ptr<const Rules>> known;
    const std::scoped_lock lock(guard);
    if (!known.contains(zone)) {
        known.emplace(zone, std::make_shared<const Rules>(zone));
    }
    rules_ = known.at(zone);
}

Seconds Clock::wall(Seconds utc) const {
    return utc + rules_->offset(utc);
}

Occurrences Clock::utcOf(Seconds wall) const {
    const Seconds byEarlierOffset = wall - rules_->offset(wall - kDay);
    const Seconds byLaterOffset = wall - rules_->offset(wall + kDay);
    const bool earlierFits = this->wall(byEarlierOffset) == wall;
    const bool laterFits = this->wall(byLaterOffset) == wall;
    return {.first = earlierFits || !laterFits ? byEarlierOffset : byLaterOffset,
            .last = laterFits ? byLaterOffset : byEarlierOffset,
            .skipped = !earlierFits && !laterFits};
}

LocalTime Clock::local(Seconds utc) const {
    using namespace std::chrono;
    const sys_seconds reading{seconds(wall(utc))};
    const auto midnight = floor<days>(reading);
    const year_month_day date(midnight);
    return {.day = midnight.time_since_epoch().count(),
            .secondOfDay = (reading - midnight).count(),
            .year = static_cast<int>(date.year()),
            .month = static_cast<int>(static_cast<unsigned>(date.month())),
            .dayOfMonth = static_cast<int>(static_cast<unsigned>(date.day())),
            .weekday = static_cast<int>(weekday(midnight).iso_encoding())};
}

QString Clock::iso(Seconds utc) const {
    const LocalTime time = local(utc);
    const auto second = static_cast<int>(time.secondOfDay);
    const auto offset = static_cast<int>(rules_->offset(utc) / kMinute);
    std::array<char, 96> text{};
    std::snprintf(text.data(), text.size(), "%04d-%02d-%02dT%02d:%02d:%02d%c%02d:%02d", time.year, time.month,
                  time.dayOfMonth, second / 3600, second / 60 % 60, second % 60, offset < 0 ? '-' : '+',
                  std::abs(offset) / 60, std::abs(offset) % 60);
    return QString::fromLatin1(text.data(), rules_->named ? 25 : 19);
}

QString Clock::display(Seconds utc) const {
    return iso(utc).left(16).replace(u'T', u' ');
}

std::optional<Seconds> Clock::parse(const QString& text) const {
    static const QRegularExpression form(
        R"(^\s*(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d)?)(?:\.0+)?(Z|[+-]\d\d(?::?\d\d)?)?)?\s*$)");
    const QRegularExpressionMatch match = form.match(text);
    const QString time = match.hasCaptured(2) ? match.captured(2) : "00:00";
    const QString offset = match.hasCaptured(3) ? match.captured(3) : "Z";
    const QDateTime parsed = QDateTime::fromString(match.captured(1) + u'T' + time + offset, Qt::ISODate);
    if (!parsed.isValid()) {
        return std::nullopt;
    }
    const Seconds seconds = parsed.toSecsSinceEpoch();
    if (!match.hasCaptured(3)) {
        return utcOf(seconds).first;
    }
    // A table that names no zone is on its own clock, whatever offset the text gives that clock.
    return rules_->named ? seconds : seconds + parsed.offsetFromUtc();
}

} // namespace wb
