#pragma once

#include "core/base/numbers.h"
#include "core/base/random.h"

#include <array>

namespace wb {

/// A particle swarm that seeks a minimum in the unit square. The caller judges the positions, so it can judge
/// them in parallel while every random number is drawn here, in one order.
class Swarm {
public:
    using Position = std::array<double, 2>;

    /// One particle starts at `start`, the others at random.
    Swarm(int particles, Position start, std::uint64_t seed);

    const std::vector<Position>& positions() const { return positions_; }
    /// Takes the fitness of each of `positions`, and moves the particles on.
    void advance(const Series& fitness);

    Position best() const { return ownBest_[leader_]; }
    double bestFitness() const { return ownBestFitness_[leader_]; }

private:
    Random random_;
    std::vector<Position> positions_;
    std::vector<Position> velocities_;
    std::vector<Position> ownBest_;
    Series ownBestFitness_;
    std::size_t leader_ = 0;
};

} // namespace wb
