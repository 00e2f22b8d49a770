#pragma once

#include "core/cleaning/edges.h"
#include "core/cleaning/usual_range.h"

namespace wb {

/// Finds offsets and rescalings: an edge, and a later edge that takes it back. Seasons and holidays have no
/// such edges, and a lasting change has no second one.
class Shifts {
public:
    Shifts(const Meter& meter, UsualRange& usual) : meter_(meter), usual_(usual) {}

    /// To be called after each day's last row.
    void judgeDay();

private:
    void lookAround(Index row, Index span);
    /// The shifts that best explain `edges_`. One edge may end a fault or start one; only its partner tells.
    std::vector<Rows> bestPairs() const;
    /// Positive where the two are more likely a fault than chance.
    double evidence(const Edge& start, const Edge& end) const;
    bool standsApart(const Edge& start, const Edge& end) const;

    void markShifts(std::vector<Rows> shifts);
    void clearReturn(Rows shift);

    const Meter& meter_;
    UsualRange& usual_;
    /// The recent edges in order of time, and the shifts marked between them.
    std::vector<Edge> edges_;
    std::vector<Rows> marked_;
};

} // namespace wb
