#pragma once

#include "core/forecast/learner.h"

namespace wb {

/// One row of the table of models.
struct ForecastModel {
    QString id;
    Message label;
    /// Null for a blend.
    const Learner* learner = nullptr;
    /// A rough cost on one thread, at a window of 24 steps: of an epoch for a network, else of fitting one
    /// regressor.
    double secondsPerThousandSamples = 0;
    bool isNetwork = false;
    std::string architecture;
    /// Unless automatic, the inputs that the model takes by default under either protocol.
    InputStyle inputs = InputStyle::Automatic;
    /// For a model without inputs, whose forecast is this encoding's anchor.
    const Encoding* rule = nullptr;
    /// The models that a blend is made of. Those after the first learn what it leaves unexplained.
    QStringList members;
};

const std::vector<ForecastModel>& forecastModels();

/// Throws an Error for an unknown id.
const ForecastModel& forecastModel(const QString& id);

/// Those of a blend, or else the model's own.
QStringList memberIdsOf(const ForecastModel& model);

const Learner& learnerOf(const Member& member);
/// How many networks or regressors the member consists of.
Index stateCountOf(const Fitted& fitted, const Member& member);
const Encoding& encodingOf(const Fitted& fitted);
/// Whether a member reads its inputs in this form.
bool readsAny(const Fitted& fitted, Reads form);

} // namespace wb
