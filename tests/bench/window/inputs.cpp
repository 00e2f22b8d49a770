#include "tests/bench/window/inputs.h"

#include "core/base/random.h"
#include "core/io/csv_writer.h"
#include "core/io/import.h"
#include "core/samples/campus.h"

#include <cmath>

namespace wb::test {

Source campusDecade() {
    const Table hours = importTable({simulatedCampus(3653)}, {}).table;
    Table quarters{.step = 15 * kMinute};
    const Index rows = 4 * (hours.rows() - 1);
    for (Index row = 0; row < rows; ++row) {
        quarters.time.push_back(hours.time.front() + row * quarters.step);
    }
    Random random(1);
    for (const Column& hourly : hours.columns) {
        Series& values = quarters.columns.emplace_back(hourly).values;
        values.resize(rows);
        for (Index row = 0; row < rows; ++row) {
            const double before = hourly.values[row / 4];
            const double after = hourly.values[row / 4 + 1];
            const double between = std::lerp(before, after, static_cast<double>(row % 4) / 4);
            const double noise = hourly.role == Role::Load ? 0.01 * random.normal() : 0;
            const bool holds = hourly.role == Role::DayType || before == after;
            values[row] = holds ? before : std::round(between * (1 + noise) * 1000) / 1000;
        }
    }
    return {"Simulated decade.csv", tableToCsv(quarters)};
}

Chart longLine(Index points) {
    Random random(1);
    Trace line{.x = Series(points), .y = Series(points), .tone = Tone::palette(0)};
    for (Index at = 0; at < points; ++at) {
        const auto minute = static_cast<double>(at);
        line.x[at] = 60 * minute;
        line.y[at] = 100 + 30 * std::sin(minute / 83'000) + 20 * std::sin(minute / 229) + 5 * random.normal();
    }
    Chart chart{{{.x = timeAxis("UTC"), .y = {.label = Message::verbatim("kW")}}}};
    chart.panels.front().traces.push_back(std::move(line));
    return chart;
}

} // namespace wb::test
