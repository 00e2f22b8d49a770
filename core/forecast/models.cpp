#include "core/forecast/models.h"

#include "core/base/parallel.h"

#include <algorithm>

namespace wb {
namespace {

void requireBuildable(const NetworkSettings& network) {
    constexpr std::size_t mostLayers = 12;
    if (network.kernels.size() != network.dilations.size()) {
        throw Error(
            Message::tr("There are %1 TCN kernels (--kernels) but %2 dilations (--dilations). Give one of "
                        "each per block.")
                .arg(network.kernels.size())
                .arg(network.dilations.size()));
    }
    for (const std::size_t layers : {network.kernels.size(), network.lstmUnits.size()}) {
        if (layers < 1 || layers > mostLayers) {
            throw Error(
                Message::tr("The network needs 1 to %1 TCN blocks (--kernels) and 1 to %1 BiLSTM layers "
                            "(--lstm-units).")
                    .arg(mostLayers));
        }
    }
}

TrainedNetwork trainNetwork(const Fitted& fitted, const TrainingSettings& settings, const Samples& training,
                            const Samples& validation, const Control& control) {
    requireBuildable(fitted.network);
    const TrainingMonitor monitor{control.cancel, control.finishEarly, control.onProgress,
                                  [&control](const EpochLoss& loss) { control.publish(loss); }};
    return networkEngine().train(fitted.network, settings, training, validation, monitor);
}

std::vector<float> networkOutputs(const Fitted& fitted, const Samples& samples) {
    requireBuildable(fitted.network);
    return networkEngine().predict(fitted.network, fitted.state, samples, threadCount());
}

} // namespace

const std::vector<ForecastModel>& forecastModels() {
    static const std::vector<ForecastModel> models{
        {"anchored",
         Message::tr("Anchored network"),
         &anchoredEncoding(),
         {.epochs = 20, .patience = 5, .weightDecay = 0.05, .averagingEpochs = 2, .loss = Loss::Absolute},
         trainNetwork,
         networkOutputs},
        {"paper",
         Message::tr("Network as published"),
         &publishedEncoding(),
         {.epochs = 60, .patience = 0, .loss = Loss::Squared},
         trainNetwork,
         networkOutputs},
        {"persistence", Message::tr("Persistence"), &persistenceEncoding()},
    };
    return models;
}

const ForecastModel& forecastModel(const QString& id) {
    const auto found = std::ranges::find(forecastModels(), id, &ForecastModel::id);
    if (found == forecastModels().end()) {
        throw Error(Message::tr("This version of Wattbench has no model \"%1\".").arg(id));
    }
    return *found;
}

} // namespace wb
