#pragma once

#include "core/base/random.h"
#include "core/explore/explore.h"

namespace wb::test {

/// One load, "load" in kW, whose reading at each time is `reading`.
inline Table tableOf(const QString& start, Seconds step, Index rows, const QString& zone,
                     const std::function<double(const LocalTime&)>& reading) {
    const Clock clock(zone);
    const Seconds first = *clock.parse(start);
    Table table{.step = step, .zone = zone, .columns = {{"load", "kW", Role::Load}}};
    for (Index row = 0; row < rows; ++row) {
        table.time.push_back(first + row * step);
        table.columns[0].values.push_back(reading(clock.local(table.time.back())));
    }
    return table;
}

inline ExploreResult explored(const Table& table, const ExploreOptions& options = {}) {
    return explore(table, table, Calendar({}), options);
}

} // namespace wb::test
