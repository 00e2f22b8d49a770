#pragma once

#include "core/base/files.h"
#include "core/cleaning/cleaning.h"

namespace wb {

/// A CSV file of an invented campus from 2023-01-01: hourly electricity, heating and cooling, in that order,
/// then weather and day type. It has the faults that `plantedFaults` lists, and two gaps.
/// Throws an Error unless `days` is from 1 to 36,600.
Source simulatedCampus(int days = 365, std::uint64_t seed = 1);

struct PlantedFault {
    int load = 0; ///< 0 is electricity, 1 heating and 2 cooling.
    Fault fault;
};

/// The faults of `simulatedCampus(days)`, whatever its seed. Under 21 days there are none, and under 120 days
/// no shift. The last fifth is free of them.
std::vector<PlantedFault> plantedFaults(int days = 365);

} // namespace wb
