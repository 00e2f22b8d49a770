#pragma once

#include "core/base/option.h"

namespace wb {

enum class BaselineKind { Automatic, Linear, DegreeDay, ChangePoint, TimeOfWeek };
const Choices& choicesOf(BaselineKind);

/// `Monthly` keeps bills as they are, and sums finer readings by calendar month.
enum class MeterInterval { Automatic, Hourly, Daily, Monthly };
const Choices& choicesOf(MeterInterval);

/// What a bill's date marks, where it has only one.
enum class BillDate { Automatic, Start, End };
const Choices& choicesOf(BillDate);

/// Empty text stands for what the data suggests. Dates are ISO 8601, and both ends are included.
struct MeteredOptions {
    static constexpr auto group = "metered";
    static constexpr double kSearchedBase = -100;

    QString energy;
    QString temperature;
    QStringList modes;
    bool noModes = false;

    QString baselineFrom;
    QString baselineTo;
    QString reportingFrom;
    QString reportingTo;
    QStringList excluded; ///< Each a date, or two with ".." between them.

    BaselineKind model = BaselineKind::Automatic;
    MeterInterval interval = MeterInterval::Automatic;
    double heatingBase = kSearchedBase;
    double coolingBase = kSearchedBase;

    QString energyUnit;
    BillDate billDate = BillDate::Automatic;
    bool keepWild = false;
    double level = 90;

    Options declare();
};

} // namespace wb
