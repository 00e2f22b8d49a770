#pragma once

#include "core/base/files.h"
#include "core/metered/options.h"

namespace wb {

inline constexpr QLatin1String kSimulatedRetrofitName("Simulated retrofit.csv");

struct SimulatedRetrofit {
    /// Hourly electricity, temperature and shutdown days of an invented office, from 2022-01-01 to
    /// 2024-02-29.
    Source file;
    /// Its dates: the works take January and February 2023.
    MeteredOptions options;
    /// What the works saved over the reporting period, in kWh.
    double trueSaving = 0;
};

SimulatedRetrofit simulatedRetrofit(std::uint64_t seed = 1);

} // namespace wb
