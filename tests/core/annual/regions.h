#pragma once

#include "core/annual/annual_options.h"
#include "core/annual/region.h"
#include "core/io/import.h"
#include "core/samples/simulated_region.h"
#include "tests/support/harness.h"

namespace wb::test {

inline annual::Region regionIn(const Source& source, const annual::RegionOptions& options = {}) {
    return regionOf(annual::yearTableOf(importTable({source}, {})), options);
}

/// Smaller forests and networks than the default.
inline annual::AnnualOptions quickOptions(const QString& model = "combined") {
    return {.model = {.model = model},
            .dbn = {.networks = 1},
            .importance = {.trees = 60, .seeds = 1},
            .layers = {{8, 4}}};
}

inline Series& valuesOfDriver(annual::Region& region, const QString& name) {
    return std::ranges::find(region.drivers, name, &annual::Yearly::name)->values;
}

inline bool hasWarning(const Warnings& warnings, const QString& code) {
    return std::ranges::count(warnings, code, &Warning::code) > 0;
}

} // namespace wb::test
