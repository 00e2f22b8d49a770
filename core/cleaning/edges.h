#pragma once

#include "core/cleaning/meter.h"

#include <optional>

namespace wb {

/// A place where a load's level changes at one stroke, and stays changed at most hours.
struct Edge {
    Index row = 0;
    double size = 0;   ///< The logarithm of the level after over the level before.
    double amount = 0; ///< The same change in the load's unit.
    /// The least of the step's measures, over what this load reaches by itself now and then.
    double strength = 0;
};

/// The edge within a day of `row`, if the `span` rows from `row` differ from the `span` rows before them.
std::optional<Edge> findEdge(const Meter& meter, Index row, Index span);

} // namespace wb
