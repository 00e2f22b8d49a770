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
};

/// A column that a model reads, and what the training part showed of it.
struct InputColumn {
    QString name;
    QString unit;
    double mean = 0;
    double meanSize = 0; ///< The mean absolute value.
    bool neverNegative = false;
    VmdSettings vmd; ///< For a load.

    void fields(auto& field) {
        field("name", name);
        field("unit", unit);
        field("mean", mean);
        field("meanSize", meanSize);
        field("neverNegative", neverNegative);
        field("vmd", vmd);
    }
};

/// All that a forecast needs besides the readings.
struct Fitted {
    QString model;
    SplitOptions split;
    int seed = 1;
    Seconds step = 0;
    QString zone;
    Seconds seenUntil = 0; ///< The last time that training or validation read.
    int window = 0;
    int horizon = 0;
    int vmdWindow = 0; ///< 0 without modes.
    bool calendarInputs = true;

    CleanOptions cleaning;
    CalendarOptions calendar;
    std::vector<InputColumn> loads;
    std::vector<InputColumn> weather;
    QString dayTypeColumn;

    std::vector<Scaler> channelScalers;
    std::vector<Scaler> targetScalers; ///< One per load.
    NetworkOptions network;
    ModelState state;

    double intervalLevel = 90;
    Series halfWidths; ///< Of the intervals, [load][lead], in units of the anchor's scale.

    void fields(auto& field) {
        field("model", model);
        field("split", split);
        field("seed", seed);
        field("step", step);
        field("zone", zone);
        field("seenUntil", seenUntil);
        field("window", window);
        field("horizon", horizon);
        field("vmdWindow", vmdWindow);
        field("calendarInputs", calendarInputs);
        field("cleaning", cleaning);
        field("calendar", calendar);
        field("loads", loads);
        field("weather", weather);
        field("dayTypeColumn", dayTypeColumn);
        field("channelScalers", channelScalers);
        field("targetScalers", targetScalers);
        field("network", network);
        field("state", state);
        field("intervalLevel", intervalLevel);
        field("halfWidths", halfWidths);
    }
};

} // namespace wb
