#include "core/annual/annual_models.h"

#include "core/annual/activity.h"
#include "core/annual/learned.h"
#include "core/annual/stepwise.h"
#include "core/annual/trends.h"

#include <algorithm>

namespace wb::annual {
namespace {

template <Predictor (*Fit)(const Past&)>
Predictor withoutOptions(const Past& past, const AnnualOptions&, const Control&) {
    return Fit(past);
}

} // namespace

std::vector<const Model*> Model::members() const {
    std::vector<const Model*> found;
    for (const Model& model : annualModels()) {
        if (fit ? &model == this : model.priorWeight > 0) {
            found.push_back(&model);
        }
    }
    return found;
}

const std::vector<Model>& annualModels() {
    using enum Model::Reads;
    static const std::vector<Model> models{
        {"combined", Message::tr("Combined"), Selected},
        {"intensity", Message::tr("Activity and intensity"), Activity, withoutOptions<fitIntensity>, false,
         0.65},
        {"elasticities", Message::tr("Elasticities"), Selected, withoutOptions<fitElasticities>, false, 0.2},
        {"growth-dbn", Message::tr("RF-DBN on growth"), Selected, fitDbnOnGrowth, false, 0.08},
        {"damped", Message::tr("Damped trend"), Nothing, withoutOptions<fitDampedTrend>, false, 0.05},
        {kDrift, Message::tr("Linear drift"), Nothing, withoutOptions<fitDrift>, false, 0.02},
        {kPaperModel, Message::tr("RF-DBN, as published"), Selected, fitDbnOnLevels, true},
        {"dbn", Message::tr("DBN, all drivers"), All, fitDbnOnLevels, true},
        {"rf-selected", Message::tr("RF, selected drivers"), Selected, fitForestOnLevels, true},
        {"rf", Message::tr("RF, all drivers"), All, fitForestOnLevels, true},
        {"svr-selected", Message::tr("SVR, selected drivers"), Selected, fitSvrOnLevels, true},
        {"svr", Message::tr("SVR, all drivers"), All, fitSvrOnLevels, true}};
    return models;
}

const Model& annualModel(const QString& id) {
    Choices choices;
    for (const Model& model : annualModels()) {
        choices.push_back({model.id, model.label});
    }
    return annualModels()[indexOfChoice(choices, id)];
}

bool isAnnualModel(const QString& id) {
    return std::ranges::contains(annualModels(), id, &Model::id);
}

} // namespace wb::annual
