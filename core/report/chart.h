#pragma once

#include "core/base/message.h"
#include "core/table/table.h"

#include <optional>

// Plots as values. Builders in this folder describe them, and ui/plots draws them.

namespace wb {

/// A colour by its meaning.
struct Tone {
    enum class Kind { Palette, Ink, Faint, Alert };

    Kind kind = Kind::Ink;
    Index index = 0;

    /// A load takes its position among the loads, so that it has one colour on every page.
    static constexpr Tone palette(Index position) { return {Kind::Palette, position}; }
    static constexpr Tone ink() { return {Kind::Ink}; }
    static constexpr Tone faint() { return {Kind::Faint}; }
    static constexpr Tone alert() { return {Kind::Alert}; }
};

struct Interval {
    double low = 0;
    double high = 0;

    bool operator==(const Interval&) const = default;
};

struct Axis {
    enum class Scale { Linear, Whole, Logarithmic, Time };

    Message label;
    Scale scale = Scale::Linear; ///< `Whole` has ticks at whole numbers only; `Time` is UTC seconds.
    QString zone;                ///< The clock of a time axis.
    std::vector<std::pair<double, Message>> ticks; ///< If given, the only ticks.
    /// Unless given, x spans the data, and y fits the data in view.
    std::optional<Interval> range;
    bool reversed = false;
};

struct Trace {
    enum class Style { Line, Dashed, LineAndDots, Dots, Rings, Crosses, Triangles, Stems, Band };

    Message name; ///< For the legend and the cursor read-out; a trace without one is in neither.
    Series x;     ///< Rising, except for the four marker styles.
    Series y;     ///< A missing value breaks the line. A band's lower edge.
    Tone tone;
    Style style = Style::Line;
    Series upper; ///< A band's upper edge.
    /// Whether the y axis makes room for it. If not, markers beyond the axis are drawn at its edge.
    bool fitted = true;

    bool isMarkers() const { return style >= Style::Dots && style <= Style::Triangles; }
};

/// Evenly spaced cells, centred on `x.low` to `x.high` and `y.low` to `y.high`.
struct HeatMap {
    Index columns = 0;
    Index rows = 0;
    Series values; ///< [row][column], with row 0 at `y.low`; missing cells stay blank.
    Interval x;
    Interval y;
    Interval scale;
    Message scaleLabel;
    bool diverging = false;                          ///< Two hues around the middle of the scale.
    bool showValues = false;                         ///< Print each value in its cell, with two decimals.
    std::optional<std::pair<Index, Index>> outlined; ///< Row and column.
    std::vector<bool> greyed;                        ///< Empty, or for each cell whether it is veiled.
};

/// A shaded stretch of the x axis; a vertical line if it has no width.
struct Shade {
    Interval x;
    Tone tone = Tone::faint();
    Message label;
};

/// Rows of nodes, each fed by the row above it.
struct Diagram {
    struct Link {
        Index from = 0; ///< A node of the row above.
        Index to = 0;
        bool strong = true;
    };
    /// How a row's nodes pass their state to their neighbours.
    enum class Flow { None, Forward, BothWays };

    struct Layer {
        Message title;
        Message detail;
        Index nodes = 1;
        std::vector<Link> links;
        Tone tone;
        Flow flow = Flow::None;
        std::vector<Message> names; ///< If given, the nodes are loads, each with its name and colour.
    };

    std::vector<Layer> layers;
};

struct Panel {
    Message title;
    Axis x;
    Axis y;
    std::vector<Trace> traces; ///< Later ones lie on top.
    std::optional<HeatMap> heatMap;
    std::vector<Shade> shades;
    bool hasLegend = true;          ///< If it has two or more named traces.
    std::optional<Diagram> diagram; ///< Drawn in place of the axes.
};

struct Chart {
    std::vector<Panel> panels; ///< Row by row.
    int columns = 1;
    /// The panels of a column share zoom and cursor, and only the lowest labels its x axis.
    bool linked = true;
};

struct BarChart {
    struct Set {
        Message name;
        Series values; ///< One per category; missing where there is no bar.
        Tone tone;
    };

    Message title;
    Message valueLabel;
    std::vector<Message> categories;
    std::vector<Set> sets;
    bool upright = false;  ///< The categories' labels run upwards, for narrow charts.
    bool overlaid = false; ///< The sets share one place, for when at most one has a bar in each category.
};

/// "Name (unit)", or the name alone.
Message labelOf(const QString& name, const QString& unit);
Axis timeAxis(const QString& zone);
Series positionsOf(const std::vector<Seconds>& times);

} // namespace wb
