#pragma once

#include "core/importance/importance.h"
#include "core/table/calendar.h"

namespace wb {

struct LoadImportanceOptions : ImportanceOptions {
    int ahead = 1;

    Options declare();
};

struct LoadImportance {
    /// One for each load that has enough readings. Its variables are the loads, the weather and the calendar.
    std::vector<Importance> loads;
    QStringList loadNames;
    QStringList weatherNames;
    QString calendarName;
    int ahead = 1;
    Warnings warnings;

    void fields(auto& field) {
        field("loads", loads);
        field("loadNames", loadNames);
        field("weatherNames", weatherNames);
        field("calendarName", calendarName);
        field("ahead", ahead);
        field("warnings", warnings);
    }
};

/// What helps to forecast each load's change from its last reading. A forest on the load itself would find
/// that reading and nothing else. Each variable's lags are one bar. `training` has a regular step.
LoadImportance measureLoadImportance(const Table& training, const Calendar& calendar,
                                     const LoadImportanceOptions& options, int seed,
                                     const Control& control = {});

} // namespace wb
