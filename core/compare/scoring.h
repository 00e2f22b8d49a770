#pragma once

#include "core/compare/peaks.h"
#include "core/forecast/fit.h"
#include "core/stats/metrics.h"

namespace wb {

enum class Grouping { Hour, DayType, Month };

/// Sums over the scored readings of each hour of the day, `DayType` or month. Those of several tests add up.
struct Tally {
    Series error; ///< Absolute.
    Series size;  ///< Of the readings, absolute.
    Series count;

    void fields(auto& field) {
        field("error", error);
        field("size", size);
        field("count", count);
    }
};

/// The first and the last lead from the latest origins: enough to draw, and small enough to save.
struct Excerpt {
    std::vector<float> nearest;
    std::vector<float> farthest; ///< Empty at a horizon of one step.

    void fields(auto& field) {
        field("nearest", nearest);
        field("farthest", farthest);
    }
};

/// All that is kept of one model's forecasts of one load.
struct LoadMarks {
    Errors errors;
    std::vector<Tally> tallies; ///< By `Grouping`.
    PeakScore peaks;
    Series
        losses; ///< The `slowSummary` of each origin's absolute errors, scaled so that their mean is the MAE.
    Excerpt forecasts;

    void fields(auto& field) {
        field("errors", errors);
        field("tallies", tallies);
        field("peaks", peaks);
        field("losses", losses);
        field("forecasts", forecasts);
    }
    bool isSound() const;
};

struct TestedLoad {
    QString name;
    QString unit;
    double meanSize = kMissing; ///< The mean absolute reading.
    Errors persistence;
    Excerpt readings;

    void fields(auto& field) {
        field("name", name);
        field("unit", unit);
        field("meanSize", meanSize);
        field("persistence", persistence);
        field("readings", readings);
    }
};

/// The readings on which every model of a round is scored.
struct TestReadings {
    Protocol protocol = Protocol::Causal;
    bool shuffled = false;
    Seconds from = 0;
    Seconds until = 0;
    Seconds step = 0;
    QString zone;
    int horizon = 0;
    std::vector<Seconds> origins; ///< Of the excerpts.
    std::vector<TestedLoad> loads;

    /// Whether the excerpt has a value for each of the origins.
    bool isCoveredBy(const Excerpt& excerpt) const;

    void fields(auto& field) {
        field("protocol", protocol);
        field("shuffled", shuffled);
        field("from", from);
        field("until", until);
        field("step", step);
        field("zone", zone);
        field("horizon", horizon);
        field("origins", origins);
        field("loads", loads);
    }
    bool isSound() const;
};

/// Fixes the readings to score before any model runs: the measured, unflagged ones that persistence
/// forecasts.
class Examiner {
public:
    /// Throws an Error if the table and the options allow no test, whatever the model.
    Examiner(const Table& table, ForecastOptions options, bool keepsExcerpts, const Control& control = {});

    const TestReadings& readings() const { return readings_; }
    /// One for each load. Throws an Error unless every one of the readings has a forecast.
    std::vector<LoadMarks> mark(const Forecast& forecast, const Control& control = {}) const;

private:
    Excerpt excerptOf(const Series& values) const;
    LoadMarks markLoad(const Series& actual, const Series& value) const;

    Forecast reference_;
    TestReadings readings_;
    Seconds start_;
    std::vector<std::array<int, 3>> groups_; ///< For each row, by `Grouping`.
};

} // namespace wb
