#pragma once

#include "core/explore/timeline.h"

namespace wb {

/// Seasons go by month, so that they hold in both hemispheres: December to February, March to May, and so on.
inline constexpr int kSeasons = 4;
inline int seasonOf(int month) {
    return month % 12 / 3;
}

struct Profile {
    int season = 0;                     ///< `kSeasons` for all of them together.
    DayType dayType = DayType::Working; ///< Of a daily profile.
    int days = 0;                       ///< How many had readings.
    Series means;                       ///< By slot; of a week, from Monday's first.

    void fields(auto& field) {
        field("season", season);
        field("dayType", dayType);
        field("days", days);
        field("means", means);
    }
    bool isSound() const { return season >= 0 && season <= kSeasons; }
};

/// One for each season and day type that has readings.
std::vector<Profile> dailyProfiles(const Series& values, const Timeline& timeline, Rows rows);
/// One for each season that has readings. Holidays are left out.
std::vector<Profile> weeklyProfiles(const Series& values, const Timeline& timeline, Rows rows);

/// Day after day, the mean of each slot. The hour that the clock repeats is averaged, and the one that it
/// skips is missing.
Series dayGrid(const Series& values, const Timeline& timeline, Rows rows);

/// The load that is reached or passed for evenly spaced shares of the time, from the peak (none of the time)
/// to the least reading (all of it). Empty without readings.
Series durationCurve(std::span<const double> values);
inline constexpr Index kDurationIntervals = 1000;

struct TemperatureCurve {
    Series temperatures;
    Series loads;

    void fields(auto& field) {
        field("temperatures", temperatures);
        field("loads", loads);
    }
    bool isSound() const { return temperatures.size() == loads.size(); }
};

/// The mean load in each of up to twenty equal bands of temperature that hold enough readings.
TemperatureCurve temperatureCurve(std::span<const double> loads, std::span<const double> temperatures);

} // namespace wb
