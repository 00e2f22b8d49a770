#include "core/annual/backtest.h"

#include "core/stats/summary.h"

#include <algorithm>

namespace wb::annual {
namespace {

Score scoreOf(const Series& actual, const Band& band) {
    return {errorsOf(actual, band.forecast), coverageOf(actual, band.lower, band.upper)};
}

void appendYears(Band& band, const Band& more, Rows years) {
    for (const auto member : {&Band::forecast, &Band::lower, &Band::upper}) {
        const auto first = (more.*member).begin();
        (band.*member).insert((band.*member).end(), first + years.begin, first + years.end);
    }
}

Trial trialOf(const Forecaster& forecaster, const Model& model, const Region& region) {
    // The origin is earlier than the test if the last training years have no target.
    const Index origin = region.originWithin(region.test.begin);
    Trial trial{model.id, forecaster.inputs(model, origin)};
    appendYears(trial.band, forecaster.forecast(model, origin, region.future({origin, region.test.end})),
                {region.test.begin - origin, region.test.end - origin});
    trial.score = scoreOf(region.target.slice(region.test).values, trial.band);
    return trial;
}

void roll(Contender& contender, const Forecaster& forecaster, const Region& region,
          const std::vector<Index>& origins, Index horizon) {
    const Model& model = annualModel(contender.fixed.model);
    std::vector<Band> bands;
    std::vector<Series> actuals;
    for (const Index origin : origins) {
        const Rows rows{origin, std::min(origin + horizon, region.test.end)};
        bands.push_back(forecaster.forecast(model, origin, region.future(rows)));
        actuals.push_back(region.target.slice(rows).values);
    }
    Band all;
    Series allActual;
    for (Index ahead = 0; ahead < std::ssize(actuals.front()); ++ahead) {
        const std::size_t first = allActual.size();
        for (std::size_t at = 0; at < origins.size() && ahead < std::ssize(actuals[at]); ++at) {
            appendYears(all, bands[at], {ahead, ahead + 1});
            allActual.push_back(actuals[at][ahead]);
        }
        contender.mapeByYearsAhead.push_back(
            errorsOf(std::span(allActual).subspan(first), std::span(all.forecast).subspan(first)).mape);
    }
    contender.rolling = scoreOf(allActual, all);
}

bool isTrialOn(const Region& region, const Trial& trial) {
    return isAnnualModel(trial.model) && std::ssize(trial.band.forecast) == region.test.size();
}

} // namespace

bool Tested::isSound() const {
    return region.isSound() && isTrialOn(region, trial) && isTrialOn(region, drift) &&
           std::ranges::all_of(
               epochs, [](int layer) { return layer >= 0 && layer <= kMostLayers; }, &DbnEpoch::layer);
}

bool Comparison::isSound() const {
    const auto has = [this](const QString& model) {
        return std::ranges::contains(contenders, model, [](const Contender& one) { return one.fixed.model; });
    };
    return region.isSound() && !origins.empty() && has(kDrift) && has(kPaperModel) &&
           std::ranges::all_of(contenders,
                               [this](const Contender& one) { return isTrialOn(region, one.fixed); });
}

Tested testModel(const Region& region, const AnnualOptions& options, const Control& control) {
    const Model& model = annualModel(options.model.model);
    const Model* drift = &annualModel(kDrift);
    const Index origin = region.originWithin(region.test.begin);
    Tested tested{region, options.model.interval};
    Control recording = control;
    recording.onUpdate = [&](const std::any& update) {
        tested.epochs.push_back(std::any_cast<DbnEpoch>(update));
        control.publish(update);
    };
    const Forecaster forecaster(region, options, {{&model, drift}, {origin}}, recording);
    tested.trial = trialOf(forecaster, model, region);
    tested.drift = trialOf(forecaster, *drift, region);
    tested.shares = forecaster.shares(model, origin);
    tested.warnings = forecaster.warnings(model, origin);
    std::ranges::copy(forecaster.warningsOfUnread(model, origin), std::back_inserter(tested.warnings));
    if (tested.trial.score.errors.count == 0) {
        tested.warnings.push_back({"nothing-scored", Message::tr("No year after %1 has a value of %2, so "
                                                                 "nothing is scored.")
                                                         .arg(region.yearAt(region.test.begin - 1))
                                                         .arg(region.target.name)});
    } else if (isMissing(tested.trial.score.errors.mape)) {
        tested.warnings.push_back(
            {"no-mape", Message::tr("%1 is zero in every test year, so there is no error in percent.")
                            .arg(region.target.name)});
    }
    return tested;
}

Options RollingOptions::declare() {
    return {
        Option::integer("origins", origins, 1, 50)
            .titled(Message::tr("Origins"),
                    Message::tr("Every model is fitted again at up to this many years, one after another, "
                                "from the last training year.")),
        Option::integer("horizon", horizon, 1, 50)
            .titled(Message::tr("Years ahead"), Message::tr("How far each rolling forecast reaches."))};
}

Comparison compareModels(const Region& region, const AnnualOptions& options, const RollingOptions& rolling,
                         const Control& control) {
    if (countPresent(region.target.slice(region.test).values) == 0) {
        throw Error(Message::tr("Comparing needs test years with a value of %1. Choose an earlier last "
                                "training year.")
                        .arg(region.target.name));
    }
    Comparison comparison{region, options.model.interval};
    Forecaster::Plan plan;
    for (Index origin = region.originWithin(region.test.begin);
         origin < region.originWithin(region.test.end) && std::ssize(plan.origins) < rolling.origins;
         ++origin) {
        if (region.originWithin(origin) == origin) {
            plan.origins.push_back(origin);
            comparison.origins.push_back(region.yearAt(origin - 1));
        }
    }
    for (const Model& model : annualModels()) {
        plan.models.push_back(&model);
    }
    const Forecaster forecaster(region, options, plan,
                                {.cancel = control.cancel, .onProgress = control.onProgress});
    for (const Model* model : plan.models) {
        control.throwIfCancelled();
        roll(comparison.contenders.emplace_back(trialOf(forecaster, *model, region)), forecaster, region,
             plan.origins, rolling.horizon);
    }
    comparison.warnings = forecaster.warnings(annualModels().front(), plan.origins.front());
    return comparison;
}

} // namespace wb::annual
