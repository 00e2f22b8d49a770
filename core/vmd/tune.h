#pragma once

#include "core/vmd/decompose_table.h"

#include <cstdint>

namespace wb {

struct TuneOptions {
    static constexpr auto group = "tune";

    int particles = 12;
    int rounds = 15;
    int fewestModes = 2;
    int mostModes = 10;
    int leastAlpha = 100;
    int greatestAlpha = 3000;

    Options declare();
};

/// The fitness on a grid between the bounds.
struct Landscape {
    Series modes;
    Series alphas;               ///< Evenly spaced in their logarithm.
    std::vector<Series> fitness; ///< By modes, then by alpha.

    void fields(auto& field) {
        field("modes", modes);
        field("alphas", alphas);
        field("fitness", fitness);
    }
    bool isSound() const;
};

/// One load's search. Fitness is the least envelope entropy of the modes; lower is better.
/// The search publishes one of these through its Control after the landscape and after every round.
struct TunedLoad {
    LoadModes best;
    double fitness = kMissing;
    Series bestByRound;
    Series meanByRound; ///< Over the particles.
    Landscape landscape;

    void fields(auto& field) {
        field("best", best);
        field("fitness", fitness);
        field("bestByRound", bestByRound);
        field("meanByRound", meanByRound);
        field("landscape", landscape);
    }
    bool isSound() const { return landscape.isSound() && bestByRound.size() == meanByRound.size(); }
};

struct TuneResult {
    std::vector<TunedLoad> loads; ///< Without the constant loads, and those that an early finish left out.
    Warnings warnings;

    void applyTo(DecomposeOptions& options) const;

    void fields(auto& field) {
        field("loads", loads);
        field("warnings", warnings);
    }
};

/// Searches K and alpha for each load by particle swarm. The result is the same for any number of threads.
TuneResult tuneTable(const Table& table, const TuneOptions& options, std::uint64_t seed,
                     const Control& control = {});

} // namespace wb
