#include "ui/plots/drawable.h"

#include <algorithm>
#include <ranges>

namespace wb {
namespace {

/// Far enough inside QCustomPlot's 1e250 for margins, and for the ratio of a logarithmic axis's ends.
constexpr double kLargestDrawn = 1e100;

bool hasUpperEdge(const Trace& trace) {
    return trace.style == Trace::Style::Band || !trace.upper.empty();
}

bool canDrawTrace(const Trace& trace, Interval reach) {
    const Series& x = trace.x;
    if (trace.y.size() != x.size() || (hasUpperEdge(trace) && trace.upper.size() != x.size())) {
        return false;
    }
    const auto isOutOfOrder = [](double one, double next) { return !(one <= next); };
    return trace.isMarkers() || x.empty() ||
           (liesIn(reach, Interval{x.front(), x.back()}) &&
            std::ranges::adjacent_find(x, isOutOfOrder) == x.end());
}

void repairTrace(Trace& trace, Interval reach) {
    std::vector<std::size_t> kept;
    for (std::size_t at = 0; at < trace.x.size(); ++at) {
        if (liesIn(reach, trace.x[at])) {
            kept.push_back(at);
        }
    }
    std::ranges::sort(kept, {}, [&trace](std::size_t at) { return std::pair(trace.x[at], at); });
    const auto keptOf = [&kept](const Series& values) {
        Series chosen(kept.size());
        std::ranges::transform(kept, chosen.begin(),
                               [&](std::size_t at) { return at < values.size() ? values[at] : kMissing; });
        return chosen;
    };
    trace.x = keptOf(trace.x);
    trace.y = keptOf(trace.y);
    if (hasUpperEdge(trace)) {
        trace.upper = keptOf(trace.upper);
    }
}

bool fillsItsGrid(const HeatMap& map, const Panel& panel) {
    const Index cells = std::ssize(map.values);
    return cells > 0 && map.rows > 0 && cells % map.rows == 0 && cells / map.rows == map.columns &&
           (map.greyed.empty() || std::ssize(map.greyed) == cells) && liesIn(reachOf(panel.x.scale), map.x) &&
           liesIn(reachOf(panel.y.scale), map.y);
}

Interval spreadCentres(Interval centres, Index cells) {
    return cells > 1 ? padded(centres, 0) : centres;
}

bool canDrawHeatMap(const HeatMap& map, const Panel& panel) {
    return fillsItsGrid(map, panel) && map.x == spreadCentres(map.x, map.columns) &&
           map.y == spreadCentres(map.y, map.rows);
}

bool hasKnownZone(const Axis& axis) {
    try {
        const Clock clock(axis.zone);
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

Interval reachOf(Axis::Scale scale) {
    if (scale == Axis::Scale::Time) {
        return {-135'140.0 * kDay, 157'054.0 * kDay}; // The years 1600 to 2400.
    }
    return {scale == Axis::Scale::Logarithmic ? 1 / kLargestDrawn : -kLargestDrawn, kLargestDrawn};
}

bool hasWidth(Interval data) {
    return data.high - data.low > std::max(1e-9 * std::abs(data.high), 1 / kLargestDrawn);
}

Interval padded(Interval data, double share, Axis::Scale scale) {
    if (scale == Axis::Scale::Logarithmic) {
        const double factor = std::max(std::pow(data.high / data.low, share), 1.05);
        return {data.low / factor, data.high * factor};
    }
    const double margin = hasWidth(data)                ? (data.high - data.low) * share
                          : scale == Axis::Scale::Time  ? static_cast<double>(kHour)
                          : scale == Axis::Scale::Whole ? std::max(std::abs(data.high) * 1e-6, 1.0)
                                                        : std::max(std::abs(data.high) * 0.05, 1.0);
    return {data.low - margin, data.high + margin};
}

std::optional<Interval> givenRangeOf(const Axis& axis) {
    return axis.range && liesIn(reachOf(axis.scale), *axis.range) && hasWidth(*axis.range) ? axis.range
                                                                                           : std::nullopt;
}

std::optional<Panel> repairOf(const Panel& panel) {
    const Interval reach = reachOf(panel.x.scale);
    if (std::ranges::all_of(panel.traces,
                            [reach](const Trace& trace) { return canDrawTrace(trace, reach); }) &&
        (!panel.heatMap || canDrawHeatMap(*panel.heatMap, panel)) && hasKnownZone(panel.x)) {
        return std::nullopt;
    }
    Panel repaired = panel;
    for (Trace& trace : repaired.traces) {
        repairTrace(trace, reach);
    }
    if (std::optional<HeatMap>& map = repaired.heatMap; map && fillsItsGrid(*map, panel)) {
        map->x = spreadCentres(map->x, map->columns);
        map->y = spreadCentres(map->y, map->rows);
    } else {
        map.reset();
    }
    if (!hasKnownZone(panel.x)) {
        repaired.x = timeAxis(QStringLiteral("UTC"));
    }
    return repaired;
}

Message noValuesNotice() {
    return Message::tr("No values to draw");
}

Message beyondReachNotice() {
    return Message::tr("Values too large or too small to draw");
}

Message noticeFor(const Panel& panel) {
    const auto isPresent = [](double value) { return !isMissing(value); };
    if (panel.diagram || (panel.heatMap && std::ranges::any_of(panel.heatMap->values, isPresent))) {
        return {};
    }
    const Interval across = reachOf(panel.x.scale);
    const Interval up = reachOf(panel.y.scale);
    bool hasValues = false;
    for (const Trace& trace : panel.traces) {
        for (const auto [x, y] : std::views::zip(trace.x, trace.y)) {
            if (liesIn(across, x) && liesIn(up, y)) {
                return {};
            }
            hasValues = hasValues || (isPresent(x) && isPresent(y));
        }
    }
    return hasValues ? beyondReachNotice() : noValuesNotice();
}

} // namespace wb
