#include "core/explore/patterns.h"

#include "core/stats/summary.h"

#include <algorithm>
#include <map>

namespace wb {
namespace {

struct ProfilePlace {
    DayType dayType = DayType::Working;
    Index dayInProfile = 0;
};

/// `placeOf` says where a day goes, if anywhere, in profiles that are `length` days long.
std::vector<Profile> gatherProfiles(const Series& values, const Timeline& timeline, Rows rows, Index length,
                                    std::optional<ProfilePlace> (*placeOf)(const Timeline::Day&)) {
    const Index slots = timeline.slotsPerDay();
    std::map<std::pair<DayType, int>, std::pair<CellMeans, int>> gathered;
    for (const Timeline::Day& day : timeline.daysOf(rows)) {
        const std::optional<ProfilePlace> place = placeOf(day);
        if (!place || countPresent(valuesIn(values, day.rows)) == 0) {
            continue;
        }
        for (const int season : {seasonOf(day.date.month), kSeasons}) {
            auto& [cells, days] =
                gathered.try_emplace({place->dayType, season}, length * slots, 0).first->second;
            ++days;
            for (Index row = day.rows.begin; row < day.rows.end; ++row) {
                cells.add(place->dayInProfile * slots + timeline.slotOf(row), values[row]);
            }
        }
    }
    std::vector<Profile> profiles;
    profiles.reserve(gathered.size());
    for (const auto& [key, found] : gathered) {
        profiles.push_back({key.second, key.first, found.second, found.first.means()});
    }
    return profiles;
}

} // namespace

std::vector<Profile> dailyProfiles(const Series& values, const Timeline& timeline, Rows rows) {
    return gatherProfiles(values, timeline, rows, 1,
                          [](const Timeline::Day& day) { return std::optional(ProfilePlace{day.type}); });
}

std::vector<Profile> weeklyProfiles(const Series& values, const Timeline& timeline, Rows rows) {
    return gatherProfiles(values, timeline, rows, 7, [](const Timeline::Day& day) {
        return day.type == DayType::Holiday
                   ? std::nullopt
                   : std::optional(ProfilePlace{.dayInProfile = day.date.weekday - 1});
    });
}

Series dayGrid(const Series& values, const Timeline& timeline, Rows rows) {
    const std::vector<Timeline::Day> days = timeline.daysOf(rows);
    CellMeans cells(std::ssize(days) * timeline.slotsPerDay());
    for (Index day = 0; day < std::ssize(days); ++day) {
        for (Index row = days[day].rows.begin; row < days[day].rows.end; ++row) {
            cells.add(day * timeline.slotsPerDay() + timeline.slotOf(row), values[row]);
        }
    }
    return cells.means();
}

Series durationCurve(std::span<const double> values) {
    Series sorted(values.begin(), values.end());
    std::erase_if(sorted, isMissing);
    if (sorted.empty()) {
        return {};
    }
    std::ranges::sort(sorted, std::greater());
    const Index last = std::ssize(sorted) - 1;
    Series curve(kDurationIntervals + 1);
    for (Index point = 0; point <= kDurationIntervals; ++point) {
        const auto [row, beyond] = std::div(point * last, kDurationIntervals);
        curve[point] = std::lerp(sorted[row], sorted[std::min(row + 1, last)],
                                 static_cast<double>(beyond) / kDurationIntervals);
    }
    return curve;
}

TemperatureCurve temperatureCurve(std::span<const double> loads, std::span<const double> temperatures) {
    constexpr Index kBands = 20;
    constexpr Index kFewestReadings = 3;
    const Series places = inBinaryUnit({temperatures.begin(), temperatures.end()});
    const double coldest = quantile(places, 0);
    const double width = (quantile(places, 1) - coldest) / kBands;
    std::vector<TemperatureCurve> bands(kBands);
    for (std::size_t row = 0; row < loads.size(); ++row) {
        if (!isMissing(loads[row]) && !isMissing(temperatures[row])) {
            const Index band = width > 0 ? static_cast<Index>((places[row] - coldest) / width) : 0;
            bands[std::min(band, kBands - 1)].temperatures.push_back(temperatures[row]);
            bands[std::min(band, kBands - 1)].loads.push_back(loads[row]);
        }
    }
    TemperatureCurve curve;
    for (const TemperatureCurve& band : bands) {
        if (std::ssize(band.loads) >= kFewestReadings) {
            curve.temperatures.push_back(mean(band.temperatures));
            curve.loads.push_back(mean(band.loads));
        }
    }
    return curve;
}

} // namespace wb
