#pragma once

#include "core/base/random.h"
#include "core/forecast/evaluate.h"
#include "core/forecast/fit.h"
#include "core/forecast/models.h"
#include "tests/support/harness.h"

#include <numbers>

namespace wb::test {

/// Two loads with a daily and a weekly rhythm, and the temperature that one of them follows.
inline Table rhythmicTable(Index rows, Seconds step = kHour) {
    Table table{.step = step,
                .columns = {{"power", "kW", Role::Load},
                            {"cooling", "kW", Role::Load},
                            {"outside", "°C", Role::Weather}}};
    Random random(7);
    double weather = 0;
    for (Index row = 0; row < rows; ++row) {
        table.time.push_back(1609459200 + row * step);
        const LocalTime time = Clock().local(table.time.back());
        const double daily = std::sin(2 * std::numbers::pi * static_cast<double>(time.secondOfDay) / kDay);
        weather = 0.95 * weather + 0.3 * random.normal();
        const double outside = 20 + 6 * daily + weather;
        table.columns[0].values.push_back(1000 + 300 * daily - (time.weekday > 5 ? 100 : 0) +
                                          6 * random.normal());
        table.columns[1].values.push_back(100 + 20 * outside + 3 * random.normal());
        table.columns[2].values.push_back(outside);
    }
    return table;
}

/// A network small enough to train in a moment.
inline ForecastOptions quickOptions(const QString& model = "anchored", int epochs = 1) {
    ForecastOptions options;
    options.training.model = model;
    options.training.epochs = epochs;
    options.training.learningRate = 0.01;
    options.training.batchSize = 32;
    options.training.vmdIterations = 10;
    options.learner.trees = 6 * epochs;
    options.network = {{.kernels = {3},
                        .dilations = {1},
                        .convolutionChannels = 12,
                        .lstmUnits = {12},
                        .attentionFilters = 2,
                        .cnnKernels = {3},
                        .graphFeatures = 2,
                        .tokenWidth = 16,
                        .attentionHeads = 1,
                        .feedForwardUnits = 16,
                        .encoderLayers = 1}};
    return options;
}

inline Evaluation trainAndTest(const Table& table, const ForecastOptions& options) {
    return evaluate(fit(table, options).fitted, table);
}

inline void addModelRows() {
    QTest::addColumn<QString>("model");
    for (const ForecastModel& model : forecastModels()) {
        QTest::newRow(qPrintable(model.id)) << model.id;
    }
}

} // namespace wb::test
