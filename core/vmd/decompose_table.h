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
    std::optional<Seconds> tunedUntil; ///< The time of the last row that tuning read.

    void fields(auto& field) {
        field("load", load);
        field("modes", modes);
        field("alpha", alpha);
        field("tunedUntil", tunedUntil);
    }
    /// These are typed too, so a value out of range gets an Error that names it.
    bool isSound() const {
        requireModesAndAlpha(modes, alpha);
        return true;
    }
};

struct DecomposeOptions {
    static constexpr auto group = "decompose";

    VmdSettings common; ///< Its K and alpha serve the loads that `perLoad` lacks.
    std::vector<LoadModes> perLoad;

    VmdSettings settingsFor(const QString& load) const;
    /// Gives the load its own K and alpha.
    void set(const LoadModes& chosen);
    /// Without what was tuned on rows after the table's last. Those are test data once the split has moved.
    DecomposeOptions knownBy(const Table& training) const;
    Options declare();
};

struct DecomposedLoad {
    QString name;
    QString unit;
    VmdSettings settings;
    Decomposition decomposition;
    /// Of each mode, then of the residual: its variance over the sum of them all. The mean counts for none.
    Series energyShares;
    Series entropies;              ///< Of each mode's envelope.
    std::vector<Spectrum> spectra; ///< Of each mode.

    void fields(auto& field) {
        field("name", name);
        field("unit", unit);
        field("settings", settings);
        field("decomposition", decomposition);
        field("energyShares", energyShares);
        field("entropies", entropies);
        field("spectra", spectra);
    }
    bool isSound() const;
};

struct DecomposeResult {
    std::vector<DecomposedLoad> loads; ///< In the table's order.
    Table axis;                        ///< The times, step and zone, without columns.
    Warnings warnings;

    /// The columns mode1 to modeK and residual.
    Table modesOf(const DecomposedLoad& load) const;

    void fields(auto& field) {
        field("loads", loads);
        field("axis", axis);
        field("warnings", warnings);
    }
    bool isSound() const;
};

/// Decomposes each load whole. For display and export: every value of a mode depends on later readings.
DecomposeResult decomposeTable(const Table& table, const DecomposeOptions& options,
                               const Control& control = {});

} // namespace wb
