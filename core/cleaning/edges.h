#pragma once

#include "core/cleaning/meter.h"

#include <optional>

namespace wb {

/// A place where a load's level changes at one stroke, and stays changed at most hours.
struct Edge {
    Index row = 0;
    double size = 0;   ///< The logarithm of the readings just after over those just before.
    double amount = 0; ///< The same change in the load's unit.
    double level = 0;  ///< Like `size`, but over a day or a week: steadier, and blurred by weather.
    /// The least of the step's measures, over what this load reaches by itself now and then.
    double strength = 0;
};

/// A quantile of the positive readings that have no fault but a shift.
double levelOf(const Meter& meter, Rows rows, double fraction);

/// The edge within a day of `row`, if the `span` rows from `row` differ from the `span` rows before them.
std::optional<Edge> findEdge(const Meter& meter, Index row, Index span);

} // namespace wb
