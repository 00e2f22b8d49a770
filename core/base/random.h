#pragma once

#include "core/base/numbers.h"

#include <cstdint>
#include <numbers>
#include <random>
#include <utility>

namespace wb {

/// Seeded random numbers that are the same with every standard library, which std's distributions are not.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    double uniform() { return static_cast<double>(engine_() >> 11U) * 0x1p-53; }
    double uniform(double from, double to) { return from + (to - from) * uniform(); }
    Index below(Index count) { return static_cast<Index>(engine_() % static_cast<std::uint64_t>(count)); }

    double normal() {
        const double radius = std::sqrt(-2 * std::log(1 - uniform()));
        return radius * std::cos(2 * std::numbers::pi * uniform());
    }

    template <class T>
    void shuffle(std::vector<T>& values) {
        for (Index last = std::ssize(values) - 1; last > 0; --last) {
            std::swap(values[last], values[below(last + 1)]);
        }
    }

private:
    std::mt19937_64 engine_;
};

} // namespace wb
