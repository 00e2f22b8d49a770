#include "core/forecast/models.h"

#include <algorithm>

namespace wb {
namespace {

ForecastModel networkRow(const char* id, Message label, double seconds) {
    return {id, std::move(label), &networkLearner(), seconds, true, id};
}

ForecastModel papersNetwork(const char* id, Message label, InputStyle inputs) {
    return {id, std::move(label), &networkLearner(), 0.15, true, "tcn-tpa-bilstm", inputs};
}

} // namespace

const std::vector<ForecastModel>& forecastModels() {
    static const std::vector<ForecastModel> models{
        {.id = "auto",
         .label = Message::tr("Auto"),
         .secondsPerThousandSamples = 0.25,
         .isNetwork = true,
         .inputs = InputStyle::Anchored,
         .members = {"ridge", "anchored", "xgboost"}},
        papersNetwork("anchored", Message::tr("Paper's network, anchored"), InputStyle::Anchored),
        papersNetwork("paper", Message::tr("Paper's network, as published"), InputStyle::Published),
        networkRow("lstm", Message::tr("LSTM"), 0.02),
        networkRow("bilstm", Message::tr("BiLSTM"), 0.05),
        networkRow("tpa-bilstm", Message::tr("TPA-BiLSTM"), 0.055),
        networkRow("tcn-tpa-bilstm", Message::tr("TCN-TPA-BiLSTM"), 0.15),
        networkRow("bigru", Message::tr("BiGRU"), 0.04),
        networkRow("tcn", Message::tr("TCN"), 0.065),
        networkRow("tcn-tpa-bigru", Message::tr("TCN-TPA-BiGRU"), 0.13),
        networkRow("cnn-bilstm", Message::tr("CNN-BiLSTM"), 0.045),
        networkRow("tcn-bilstm-attention", Message::tr("TCN-BiLSTM, self-attention"), 0.16),
        networkRow("transformer", Message::tr("Transformer"), 0.1),
        networkRow("itransformer", Message::tr("iTransformer"), 0.08),
        networkRow("informer", Message::tr("Informer"), 0.11),
        networkRow("autoformer", Message::tr("Autoformer"), 0.09),
        networkRow("gcn-bilstm", Message::tr("GCN-BiLSTM"), 0.08),
        {"dbn", Message::tr("Deep belief network"), &beliefNetworkLearner(), 0.3},
        {"svr", Message::tr("SVR"), &svrLearner(), 0.1},
        {"rf", Message::tr("Random forest"), &forestLearner(), 0.3},
        {"xgboost", Message::tr("XGBoost"), &boostingLearner(), 0.2},
        {"ridge", Message::tr("Ridge"), &ridgeLearner(), 0.02},
        {.id = "seasonal-naive",
         .label = Message::tr("Seasonal naive"),
         .learner = &idleLearner(),
         .rule = &seasonalNaiveEncoding()},
        {.id = "persistence",
         .label = Message::tr("Persistence"),
         .learner = &idleLearner(),
         .rule = &persistenceEncoding()},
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

const Learner& learnerOf(const Member& member) {
    const Learner* learner = forecastModel(member.model).learner;
    requireStored(learner != nullptr);
    return *learner;
}

const Encoding& encodingOf(const Fitted& fitted) {
    if (const Encoding* rule = forecastModel(fitted.model).rule) {
        return *rule;
    }
    return fitted.inputs == InputStyle::Published ? publishedEncoding() : anchoredEncoding();
}

bool readsAny(const Fitted& fitted, Reads form) {
    const QStringList& blended = forecastModel(fitted.model).members;
    return std::ranges::any_of(
        blended.isEmpty() ? QStringList{fitted.model} : blended,
        [form](const QString& id) { return forecastModel(id).learner->reads == form; });
}

} // namespace wb
