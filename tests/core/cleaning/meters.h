#pragma once

#include "tests/bench/cleaning/planted.h"
#include "tests/support/harness.h"

namespace wb::test {

/// An office's load of 80 to 150, with quiet weekends and a little noise.
inline Series officeLoad(Index days, Seconds step = kHour, std::uint64_t seed = 1) {
    Random random(seed);
    Series values;
    for (Seconds time = 0; time < days * kDay; time += step) {
        const double hour = step < kDay ? static_cast<double>(time % kDay) / kHour : 8;
        const double busy = (time / kDay) % 7 < 5 ? 30 : 8;
        values.push_back(85 + busy * (1 - std::cos(hour * std::numbers::pi / 12)) + 1.5 * random.normal());
    }
    return values;
}

inline std::span<double> rowsOf(Series& values, Rows rows) {
    return std::span(values).subspan(rows.begin, rows.size());
}

inline void rescale(Series& values, Rows rows, double factor, double offset = 0) {
    for (double& value : rowsOf(values, rows)) {
        value = value * factor + offset;
    }
}

/// "spike 100-102 stuck 300-340"; empty for no fault.
inline QString faultsText(const SeriesQuality& quality) {
    QStringList texts;
    for (const auto& [rows, kind] : quality.faults) {
        texts << QString("%1 %2-%3").arg(choiceOf(kind).key).arg(rows.begin).arg(rows.end);
    }
    return texts.join(u' ');
}

inline QString faultsIn(const Series& values, Seconds step = kHour, const CleanOptions& options = {}) {
    return faultsText(cleanTable(loadTable(values, step), options).quality.front());
}

/// Each row's cleaned value as it was known on arrival.
inline Series onArrival(const Series& values, Seconds step = kHour) {
    const Table table = loadTable(values, step);
    const JudgedSeries judged(table, table.columns.front(), {});
    Series known(values.size());
    for (Index row = 0; row < table.rows(); ++row) {
        judged.asOf(row, rowsOf(known, {row, row + 1}));
    }
    return known;
}

inline bool sameBits(std::span<const double> one, std::span<const double> other) {
    return std::ranges::equal(one, other, [](double left, double right) {
        return (isMissing(left) && isMissing(right)) ||
               std::bit_cast<std::uint64_t>(left) == std::bit_cast<std::uint64_t>(right);
    });
}

} // namespace wb::test
