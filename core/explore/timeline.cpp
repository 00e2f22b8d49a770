#include "core/explore/timeline.h"

#include "core/stats/summary.h"

#include <algorithm>

namespace wb {
namespace {

DayType commonestType(std::span<const DayType> types) {
    std::vector<int> counts(choicesOf(DayType{}).size());
    for (const DayType type : types) {
        ++counts[static_cast<std::size_t>(type)];
    }
    return static_cast<DayType>(std::ranges::max_element(counts) - counts.begin());
}

} // namespace

Timeline::Timeline(const Table& table, const Calendar& calendar)
    : clock_(table.zone), step_(table.step), slotLength_(std::max(table.step, 5 * kMinute)) {
    if (table.time.empty() || step_ <= 0 || step_ > kDay) {
        throw Error(
            Message::tr("Exploring needs readings at a regular step of at most one day. Give the table "
                        "a time column and such a step when importing it."));
    }
    // Rows 24 hours apart keep the first one's offset, or a clock change would put two of them on one date.
    const Seconds firstOffset = clock_.wall(table.time.front()) - table.time.front();
    const Clock plain;
    slots_.reserve(table.time.size());
    for (Index row = 0; row < table.rows(); ++row) {
        const LocalTime time =
            step_ == kDay ? plain.local(table.time[row] + firstOffset) : clock_.local(table.time[row]);
        while (days_.empty() || days_.back().date.day < time.day) {
            const std::int64_t day = days_.empty() ? time.day : days_.back().date.day + 1;
            days_.push_back(
                {.date = plain.local(day * kDay), .rows = {row, row}, .fullRows = rowsBetween(day, day + 1)});
        }
        ++days_.back().rows.end;
        slots_.push_back(static_cast<std::int16_t>(time.secondOfDay / slotLength_));
    }
    const std::vector<DayType> types = dayTypes(table, calendar);
    for (Day& day : days_) {
        day.type = commonestType(std::span(types).subspan(day.rows.begin, day.rows.size()));
    }
}

std::vector<Timeline::Day> Timeline::daysOf(Rows rows) const {
    std::vector<Day> days;
    for (Day day : days_) {
        if (day.rows.end > rows.begin && day.rows.begin < rows.end) {
            day.rows = {std::max(day.rows.begin, rows.begin), std::min(day.rows.end, rows.end)};
            days.push_back(day);
        }
    }
    return days;
}

Seconds Timeline::startOf(std::int64_t day) const {
    return clock_.utcOf(day * kDay).first;
}

double Timeline::rowsBetween(std::int64_t firstDay, std::int64_t endDay) const {
    const Seconds length = step_ == kDay ? (endDay - firstDay) * kDay : startOf(endDay) - startOf(firstDay);
    return static_cast<double>(length) / static_cast<double>(step_);
}

Series dailyMeans(const Series& values, const std::vector<Timeline::Day>& days) {
    Series means;
    for (const Timeline::Day& day : days) {
        const std::span<const double> readings = valuesIn(values, day.rows);
        const bool enough =
            static_cast<double>(countPresent(readings)) >= kLeastDayShare * std::floor(day.fullRows);
        means.push_back(enough ? mean(readings) : kMissing);
    }
    return means;
}

Series CellMeans::means() const {
    Series result(sums_.size());
    std::ranges::transform(sums_, counts_, result.begin(),
                           [](double sum, double count) { return count > 0 ? sum / count : kMissing; });
    return result;
}

} // namespace wb
