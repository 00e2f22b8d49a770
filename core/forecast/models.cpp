#include "core/forecast/models.h"

#include <algorithm>

namespace wb {
namespace {

ForecastModel networkRow(const char* id, Message label, double seconds) {
    return {id, std::move(label), &networkLearner(), seconds, true, id};
}

ForecastModel papersNetwork(const char* id, Message label, InputStyle inputs) {
    return {id, std::move(label), &networkLearner(), 0.9, true, "tcn-tpa-bilstm", inputs};
}

} // namespace

const std::vector<ForecastModel>& forecastModels() {
    static const std::vector<ForecastModel> models{
        {.id = "auto",
         .label = Message::tr("Auto"),
         .isNetwork = true,
         .inputs = InputStyle::Anchored,
         .members = {"ridge", "anchored", "xgboost"}},
        papersNetwork("anchored", Message::tr("Paper's network, anchored"), InputStyle::Anchored),
        papersNetwork("paper", Message::tr("Paper's network, as published"), InputStyle::Published),
        networkRow("lstm", Message::tr("LSTM"), 0.18),
        networkRow("bilstm", Message::tr("BiLSTM"), 0.36),
        networkRow("tpa-bilstm", Message::tr("TPA-BiLSTM"), 0.38),
        networkRow("tcn-tpa-bilstm", Message::tr("TCN-TPA-BiLSTM"), 0.9),
        networkRow("bigru", Message::tr("BiGRU"), 0.3),
        networkRow("tcn", Message::tr("TCN"), 0.41),
        networkRow("tcn-tpa-bigru", Message::tr("TCN-TPA-BiGRU"), 0.75),
        networkRow("cnn-bilstm", Message::tr("CNN-BiLSTM"), 0.3),
        networkRow("tcn-bilstm-attention", Message::tr("TCN-BiLSTM, self-attention"), 1),
        networkRow("transformer", Message::tr("Transformer"), 0.45),
        networkRow("itransformer", Message::tr("iTransformer"), 0.39),
        networkRow("informer", Message::tr("Informer"), 0.58),
        networkRow("autoformer", Message::tr("Autoformer"), 0.52),
        networkRow("gcn-bilstm", Message::tr("GCN-BiLSTM"), 0.52),
        {"dbn", Message::tr("Deep belief network"), &beliefNetworkLearner(), 0.75},
        {"svr", Message::tr("SVR"), &svrLearner(), 0.65},
        {"rf", Message::tr("Random forest"), &forestLearner(), 0.7},
        {"xgboost", Message::tr("XGBoost"), &boostingLearner(), 0.25},
        {"ridge", Message::tr("Ridge"), &ridgeLearner(), 0.015},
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

QStringList memberIdsOf(const ForecastModel& model) {
    return model.members.isEmpty() ? QStringList{model.id} : model.members;
}

const Learner& learnerOf(const Member& member) {
    return *forecastModel(member.model).learner;
}

Index stateCountOf(const Fitted& fitted, const Member& member) {
    const Learner& learner = learnerOf(member);
    const Index loads = std::ssize(fitted.loads);
    if (learner.reads == Reads::Rows) {
        return loads * std::min<Index>(fitted.horizon, learner.mostBands);
    }
    return learner.reads == Reads::Nothing ? 0 : fitted.multiTask ? 1 : loads;
}

const Encoding& encodingOf(const Fitted& fitted) {
    if (const Encoding* rule = forecastModel(fitted.model).rule) {
        return *rule;
    }
    return fitted.inputs == InputStyle::Published ? publishedEncoding() : anchoredEncoding();
}

bool readsAny(const Fitted& fitted, Reads form) {
    return std::ranges::any_of(memberIdsOf(forecastModel(fitted.model)), [form](const QString& id) {
        return forecastModel(id).learner->reads == form;
    });
}

} // namespace wb
