#pragma once

#include "core/metered/meter_files.h"
#include "core/metered/stepped.h"

namespace wb {

/// The chosen columns, each gathered from every file that has it, on one clock.
struct Meter {
    struct Mode {
        QString name; ///< Of its column. A day-type column gives a mode for each type but working days.
        Stepped series;
        bool offElsewhere = false; ///< The file lists only the times when it is on.

        /// Missing if unknown.
        double shareOf(TimeSpan span) const;
    };

    QString zone;
    QString energyName;
    QString energyUnit; ///< Of an amount, also where the column is a rate; empty if unknown.
    Stepped energyPerDay;
    QString temperatureName;
    QString temperatureUnit;
    Stepped temperature;
    std::vector<Mode> modes;
    Warnings warnings;

    bool isBilled() const { return energyPerDay.usualLength() > kDay + kHour; }
};

/// Throws an Error that says which column is lacking.
Meter meterOf(const MeterFiles& files, const MeteredOptions& options);

/// The typical year's temperature, in the meter's unit, laid over `year` by month, day and hour.
Stepped typicalTemperature(const MeterFile& typicalYear, const Meter& meter, TimeSpan year);

} // namespace wb
