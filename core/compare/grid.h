#pragma once

#include "core/compare/comparison.h"

namespace wb {

/// An option and the values to try. Bars separate them; so do commas, unless each value is itself a list.
struct GridAxis {
    QString key;
    QString values;
};

struct GridOptions {
    static constexpr auto group = "grid";

    QString grid; ///< "window=24,48; lstm-units=32|64,64"

    std::vector<GridAxis> axes() const;
    void setAxes(const std::vector<GridAxis>& axes);
    Options declare();
};

/// The options that a grid may vary: all but those that decide what is scored.
Choices searchableOptions();

/// Values to offer for an option: every choice of a few, else its present value.
QString startingValues(const QString& key, ForecastOptions options);

/// One round with a candidate for each point of the grid. It is causal, tests on the validation part, and has
/// no row of the test part. Throws an Error for a bad key or value, or too many points.
Plan gridPlan(const Table& table, const ForecastOptions& options, const GridOptions& grid);

} // namespace wb
