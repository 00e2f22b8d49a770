#pragma once

#include "core/forecast/encoding.h"

namespace wb {

/// One row of the table of models.
struct ForecastModel {
    QString id;
    Message label;
    const Encoding* encoding = nullptr;
    /// The settings that the options leave to the model.
    TrainingSettings training;
    /// Both null for a model that learns nothing, whose forecast is its anchor. `learn` publishes each
    /// EpochLoss.
    TrainedNetwork (*learn)(const Fitted&, const TrainingSettings&, const Samples& training,
                            const Samples& validation, const Control&) = nullptr;
    std::vector<float> (*outputs)(const Fitted&, const Samples&) = nullptr;
};

const std::vector<ForecastModel>& forecastModels();

/// Throws an Error for an unknown id.
const ForecastModel& forecastModel(const QString& id);

} // namespace wb
