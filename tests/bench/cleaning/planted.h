#pragma once

#include "core/base/random.h"
#include "core/cleaning/cleaning.h"

// Faults planted in clean stretches of real meters, and how well a method finds them.

namespace wb::test {

/// One load, "load", from 2020-01-01.
Table loadTable(Series values, Seconds step = kHour);

struct Stretch {
    QString name;
    Table table;
    /// The detectors' thresholds were tuned on faults planted in the other stretches.
    bool isHeldOut = false;
};

/// Needs the data in ../shared.
std::vector<Stretch> cleanStretches();

enum class Planting { Spike, WildRun, Negative, Dropout, Stuck, Rescaling, Offset, Mixed };
inline constexpr int kPlantings = 8;
const char* nameOf(Planting planting);

/// Plants faults all along the table's first column, and returns which of its rows are faulty.
std::vector<bool> plantFaults(Table& table, Planting planting, Random& random);

/// Counts of readings.
struct Tally {
    Index planted = 0;
    Index flagged = 0;
    Index found = 0;

    double precision() const { return static_cast<double>(found) / static_cast<double>(flagged); }
    double recall() const { return static_cast<double>(found) / static_cast<double>(planted); }
};

/// Over several seeds, none of which was used in tuning.
Tally scorePlanted(const std::vector<Stretch>& stretches, Planting planting, const CleanOptions& options);

} // namespace wb::test
