#pragma once

#include "core/cleaning/usual_range.h"

#include <optional>

namespace wb {

/// Finds offsets and rescalings: an edge, where the level changes at one stroke and at all hours, and a later
/// edge that takes it back. Seasons and holidays have no such edges, and a lasting change has no second one.
class Shifts {
public:
    Shifts(const Meter& meter, UsualRange& usual) : meter_(meter), usual_(usual) {}

    /// To be called after each day's last row.
    void judgeDay();

private:
    struct Edge {
        Index row = 0;
        double size = 0; ///< The logarithm of the level after over the level before.
    };

    void lookAround(Index row, Index span);
    /// Zero unless nearly all the `span` rows from `row` moved the same way against `span` rows earlier.
    double levelChange(Index row, Index span) const;
    std::optional<Edge> edgeNear(Index row, double change) const;
    void pair(Edge edge);
    bool movesBaseLoad(Rows rows, double size) const;
    double baseLoad(Rows rows) const;

    const Meter& meter_;
    UsualRange& usual_;
    std::vector<Index> found_;
    /// Edges that nothing has taken back yet, in order of time.
    std::vector<Edge> open_;
};

} // namespace wb
