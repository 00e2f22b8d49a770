#pragma once

#include "core/base/option.h"
#include "core/table/table.h"
#include "core/vmd/measures.h"
#include "core/vmd/vmd.h"

namespace wb {

/// K and alpha of one load.
struct LoadModes {
    QString load;
    int modes = VmdSettings{}.modes;
    double alpha = VmdSettings{}.alpha;

    void fields(auto& field) {
        field("load", load);
        field("modes", modes);
        field("alpha", alpha);
    }
};

struct DecomposeOptions {
    static constexpr auto group = "decompose";

    VmdSettings common; ///< Its K and alpha serve the loads that `perLoad` lacks.
    std::vector<LoadModes> perLoad;

    VmdSettings settingsFor(const QString& load) const;
    /// Gives the load its own K and alpha.
    void set(const LoadModes& chosen);
    Options declare();
};

struct DecomposedLoad {
    QString name;
    VmdSettings settings;
    Decomposition decomposition;
    /// Of each mode, then of the residual: its variance over the sum of them all. The mean counts for none.
    Series energyShares;
    Series entropies;              ///< Of each mode's envelope.
    std::vector<Spectrum> spectra; ///< Of each mode.

    void fields(auto& field) {
        field("name", name);
        field("settings", settings);
        field("decomposition", decomposition);
        field("energyShares", energyShares);
        field("entropies", entropies);
        field("spectra", spectra);
    }
};

struct DecomposeResult {
    std::vector<DecomposedLoad> loads; ///< In the table's order.
    Warnings warnings;

    void fields(auto& field) {
        field("loads", loads);
        field("warnings", warnings);
    }
};

/// Decomposes each load whole. For display and export: every value of a mode depends on later readings.
DecomposeResult decomposeTable(const Table& table, const DecomposeOptions& options,
                               const Control& control = {});

} // namespace wb
