#pragma once

#include "core/cleaning/cleaning.h"
#include "core/forecast/split.h"
#include "core/forecast/train_options.h"
#include "core/table/calendar.h"
#include "core/vmd/vmd.h"

namespace wb {

/// Maps a value to (value - offset) / size.
struct Scaler {
    double offset = 0;
    double size = 1;

    void fields(auto& field) {
        field("offset", offset);
        field("size", size);
    }
    bool isSound() const { return std::isfinite(offset) && std::isfinite(size) && size > 0; }
};

/// A column that a model reads, and what the training part showed of it.
struct InputColumn {
    QString name;
    QString unit;
    double mean = 0;
    double meanSize = 0; ///< The mean absolute value.
    bool neverNegative = false;
    VmdSettings vmd;              ///< For a load.
    std::vector<int> closedSteps; ///< As `closedStepsOf` gives them.

    void fields(auto& field) {
        field("name", name);
        field("unit", unit);
        field("mean", mean);
        field("meanSize", meanSize);
        field("neverNegative", neverNegative);
        field("vmd", vmd);
        field("closedSteps", closedSteps);
    }
    bool isSound() const { return std::isfinite(mean) && std::isfinite(meanSize) && meanSize >= 0; }
};

/// One of the models whose outputs make the forecast; a plain model has one. The outputs of a later member
/// are corrections to those of the first.
struct Member {
    QString model;
    std::vector<QCborMap> states; ///< Named arrays, for each network or regressor that it consists of.
    Series weights;               ///< Its share of the forecast, [load][lead].

    void fields(auto& field) {
        field("model", model);
        field("states", states);
        field("weights", weights);
    }
};

/// All that a forecast needs besides the readings.
struct Fitted {
    QString model;
    SplitOptions split;
    int seed = 1;
    Seconds step = 0;
    QString zone;
    ZoneSource zoneSource = ZoneSource::Stated;
    Seconds seenUntil = 0; ///< The last time that training or validation read.
    int window = 0;
    int horizon = 0;
    int vmdWindow = 0; ///< 0 without modes.
    bool calendarInputs = true;
    bool multiTask = true;
    InputStyle inputs = InputStyle::Anchored;

    CleanOptions cleaning;
    CalendarOptions calendar;
    std::vector<InputColumn> loads;
    std::vector<InputColumn> weather;
    QString dayTypeColumn;
    QString futureTemperature; ///< The weather column whose coming values are inputs, if any.

    std::vector<Scaler> channelScalers;
    std::vector<Scaler> summaryScalers;
    std::vector<Scaler> leadScalers;
    std::vector<Scaler> targetScalers; ///< One per load.
    NetworkOptions network;
    std::vector<Member> members;

    double intervalLevel = 90;
    Series halfWidths; ///< Of the intervals, [load][lead], in units of the load's recent unrest.

    /// The steps of a day; for daily readings, of a week.
    Index season() const { return stepsIn(step < kDay ? kDay : 7 * kDay, step); }
    /// The position of `futureTemperature` in `weather`.
    Index outlookColumn() const {
        return std::ranges::find(weather, futureTemperature, &InputColumn::name) - weather.begin();
    }
    /// Networks read the horizon spread over their window.
    Index leadShownAt(Index age) const { return ((window - age) * horizon + window - 1) / window; }

    void fields(auto& field) {
        field("model", model);
        field("split", split);
        field("seed", seed);
        field("step", step);
        field("zone", zone);
        field("zoneSource", zoneSource);
        field("seenUntil", seenUntil);
        field("window", window);
        field("horizon", horizon);
        field("vmdWindow", vmdWindow);
        field("calendarInputs", calendarInputs);
        field("multiTask", multiTask);
        field("inputs", inputs);
        field("cleaning", cleaning);
        field("calendar", calendar);
        field("loads", loads);
        field("weather", weather);
        field("dayTypeColumn", dayTypeColumn);
        field("futureTemperature", futureTemperature);
        field("channelScalers", channelScalers);
        field("summaryScalers", summaryScalers);
        field("leadScalers", leadScalers);
        field("targetScalers", targetScalers);
        field("network", network);
        field("members", members);
        field("intervalLevel", intervalLevel);
        field("halfWidths", halfWidths);
    }
    /// Throws an Error for a model or a zone that is not known here. Whether the scalers and the members'
    /// states fit the inputs shows only once those are made, and is checked then.
    bool isSound() const;
};

/// For `isSound`: whether `horizon` steps of this length can be forecast on the clock of `zone`, from each of
/// the `origins`. Throws an Error for a zone that is not known here.
bool isSoundReach(Seconds step, int horizon, const QString& zone, std::span<const Seconds> origins);

} // namespace wb
