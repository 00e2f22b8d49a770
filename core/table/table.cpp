#include "core/table/table.h"

#include "core/table/calendar.h"
#include "core/table/limits.h"

#include <algorithm>

namespace wb {

const Choices& choicesOf(Role) {
    static const Choices choices{{"time", Message::tr("Time")},
                                 {"load", Message::tr("Load")},
                                 {"weather", Message::tr("Weather")},
                                 {"day-type", Message::tr("Day type")},
                                 {"ignore", Message::tr("Ignore")}};
    return choices;
}

const Choices& choicesOf(ZoneSource) {
    static const Choices choices{{"stated"}, {"chosen"}, {"guessed"}};
    return choices;
}

bool Column::isSound() const {
    const auto isDayType = [](double value) {
        return isMissing(value) || (value >= 0 && value <= static_cast<int>(DayType::Break));
    };
    return role == Role::DayType
               ? std::ranges::all_of(values, isDayType)
               : std::ranges::none_of(values, [](double value) { return std::isinf(value); });
}

bool Table::isSound() const {
    [[maybe_unused]] const Clock clock(zone);
    const auto isOutOfStep = [this](Seconds one, Seconds next) {
        return step > 0 ? next - one != step : next <= one;
    };
    const bool timed = !time.empty() || step > 0;
    return withinLimits(rows(), std::ssize(columns)) && eachOfSize(rows(), columns, &Column::values) &&
           (!timed || allOfSize(rows(), time)) && step >= 0 && step <= 366 * kDay &&
           std::ranges::all_of(time, isSoundTime) &&
           std::ranges::adjacent_find(time, isOutOfStep) == time.end();
}

Index Table::rows() const {
    return columns.empty() ? std::ssize(time) : std::ssize(columns.front().values);
}

const Column* Table::find(const QString& name) const {
    const auto found = std::ranges::find(columns, name, &Column::name);
    return found == columns.end() ? nullptr : &*found;
}

const Column& Table::column(const QString& name) const {
    if (const Column* found = find(name)) {
        return *found;
    }
    QStringList present;
    for (const Column& other : columns) {
        present << other.name;
    }
    throw Error(
        Message::tr("There is no column \"%1\". The columns are: %2.").arg(name).arg(present.join(", ")));
}

QStringList Table::names(Role role) const {
    QStringList found;
    for (const Column& candidate : columns) {
        if (candidate.role == role) {
            found << candidate.name;
        }
    }
    return found;
}

Table Table::slice(Rows range) const {
    Table part{.step = step, .zone = zone, .zoneSource = zoneSource};
    if (!time.empty()) {
        part.time.assign(time.begin() + range.begin, time.begin() + range.end);
    }
    for (const Column& whole : columns) {
        part.columns.push_back(
            {whole.name, whole.unit, whole.role,
             Series(whole.values.begin() + range.begin, whole.values.begin() + range.end)});
    }
    return part;
}

Index stepsIn(Seconds duration, Seconds step) {
    return std::max<Index>(1, (duration + step / 2) / step);
}

Message durationText(Seconds duration) {
    if (duration == kDay) {
        return Message::tr("1 day");
    }
    if (duration % kDay == 0) {
        return Message::tr("%1 days").arg(duration / kDay);
    }
    if (duration % kHour == 0) {
        return Message::tr("%1 h").arg(duration / kHour);
    }
    return duration % kMinute == 0 ? Message::tr("%1 min").arg(duration / kMinute)
                                   : Message::tr("%1 s").arg(duration);
}

} // namespace wb
