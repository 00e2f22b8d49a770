#include "ui/plots/read_out.h"

#include "core/report/sheet.h"
#include "ui/plots/axis_ticker.h"

#include <algorithm>

namespace wb {
namespace {

double cellSize(Interval centres, Index cells) {
    return cells > 1 ? (centres.high - centres.low) / static_cast<double>(cells - 1) : 1;
}

} // namespace

std::optional<std::pair<Index, Index>> cellAt(const HeatMap& heatMap, QPointF point) {
    const Index row = std::lround((point.y() - heatMap.y.low) / cellSize(heatMap.y, heatMap.rows));
    const Index column = std::lround((point.x() - heatMap.x.low) / cellSize(heatMap.x, heatMap.columns));
    if (!Rows{0, heatMap.rows}.contains(row) || !Rows{0, heatMap.columns}.contains(column)) {
        return std::nullopt;
    }
    return std::pair(row, column);
}

std::optional<double> nearestSample(const Panel& panel, double x) {
    std::optional<double> nearest;
    for (const Trace& trace : panel.traces) {
        if (trace.isMarkers()) {
            continue;
        }
        const Index after = std::ranges::lower_bound(trace.x, x) - trace.x.begin();
        for (Index at = std::max<Index>(after - 1, 0); at <= std::min(after, std::ssize(trace.x) - 1); ++at) {
            if (!nearest || std::abs(trace.x[at] - x) < std::abs(*nearest - x)) {
                nearest = trace.x[at];
            }
        }
    }
    return nearest;
}

QStringList valuesAt(const Panel& panel, double x) {
    QStringList values;
    for (const Trace& trace : panel.traces) {
        const auto found = trace.isMarkers() ? trace.x.end() : std::ranges::lower_bound(trace.x, x);
        if (found == trace.x.end() || *found != x || (trace.name.isEmpty() && panel.traces.size() > 1)) {
            continue;
        }
        const Index at = found - trace.x.begin();
        const Message& name = !trace.name.isEmpty()   ? trace.name
                              : panel.title.isEmpty() ? panel.y.label
                                                      : panel.title;
        const QString upper =
            trace.upper.empty() ? QString() : QStringLiteral(" … ") + numberText(trace.upper[at]);
        values << name.text() + u' ' + numberText(trace.y[at]) + upper;
    }
    return values;
}

QString pointText(const Panel& panel, QPointF point) {
    QString value;
    if (const auto cell = panel.heatMap ? cellAt(*panel.heatMap, point) : std::nullopt) {
        const HeatMap& heatMap = *panel.heatMap;
        const auto [row, column] = *cell;
        point = {heatMap.x.low + static_cast<double>(column) * cellSize(heatMap.x, heatMap.columns),
                 heatMap.y.low + static_cast<double>(row) * cellSize(heatMap.y, heatMap.rows)};
        value = ":  " + numberText(heatMap.values[row * heatMap.columns + column]);
    }
    return positionText(panel.x, point.x()) + ",  " + positionText(panel.y, point.y()) + value;
}

} // namespace wb
