#include "core/vmd/swarm.h"

#include <algorithm>

namespace wb {

Swarm::Swarm(int particles, Position start, std::uint64_t seed)
    : random_(seed), positions_(particles), velocities_(particles),
      ownBestFitness_(particles, std::numeric_limits<double>::infinity()) {
    for (int particle = 0; particle < particles; ++particle) {
        positions_[particle] = {random_.uniform(), random_.uniform()};
        velocities_[particle] = {random_.uniform(-0.1, 0.1), random_.uniform(-0.1, 0.1)};
    }
    positions_.front() = start;
    ownBest_ = positions_;
}

void Swarm::advance(const Series& fitness) {
    // Clerc and Kennedy's constriction, under which the swarm settles without a speed limit.
    constexpr double kInertia = 0.7298;
    constexpr double kPull = 1.49618;
    for (std::size_t particle = 0; particle < positions_.size(); ++particle) {
        if (fitness[particle] < ownBestFitness_[particle]) {
            ownBestFitness_[particle] = fitness[particle];
            ownBest_[particle] = positions_[particle];
        }
    }
    leader_ = std::ranges::min_element(ownBestFitness_) - ownBestFitness_.begin();
    for (std::size_t particle = 0; particle < positions_.size(); ++particle) {
        for (const int axis : {0, 1}) {
            double& position = positions_[particle][axis];
            double& velocity = velocities_[particle][axis];
            velocity =
                kInertia * velocity + kPull * random_.uniform() * (ownBest_[particle][axis] - position);
            velocity += kPull * random_.uniform() * (best()[axis] - position);
            const double moved = std::clamp(position + velocity, 0.0, 1.0);
            velocity = moved - position;
            position = moved;
        }
    }
}

} // namespace wb
