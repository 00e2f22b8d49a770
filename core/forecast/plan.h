#pragma once

#include "core/forecast/fit.h"

namespace wb {

/// The user's choice, else the model's own, else the protocol's.
InputStyle inputStyleOf(const ForecastOptions& options);

/// What the options and the table's clock settle of a model: no columns, and no window.
Fitted outlineOf(const Table& table, const ForecastOptions& options);

/// A model with all that is settled before any sample is made: its members, inputs and window, chosen from
/// the training part.
Fitted planModel(const Table& table, const ForecastOptions& options, const Control& control);

/// The options, with the model's own settings where they leave them open.
TrainingSettings trainingSettingsOf(const Fitted& fitted, const ForecastOptions& options);

/// A long horizon gives many targets per sample, so fewer samples do.
Index mostSamplesOf(const TrainOptions& options);

/// Whether the model goes on to learn from the rows after its training part. Levels and the paper's protocol
/// are kept as published.
bool takesInLaterRows(const Fitted& fitted, const ForecastOptions& options);

} // namespace wb
