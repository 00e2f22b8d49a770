#include "core/annual/scenarios.h"

#include "core/annual/assumption.h"
#include "core/io/import_options.h"
#include "core/stats/summary.h"

namespace wb::annual {
namespace {

Series shifted(const Course& driver, const Series& values, const Series& extraGrowth, double times) {
    Series growth = driver.growthAlong(values);
    for (std::size_t year = 0; year < growth.size(); ++year) {
        growth[year] += times * extraGrowth[year];
    }
    return driver.grownBy(growth);
}

/// A third of the size of the driver's fading trend, year by year.
Series latitudeOf(const Course& driver, Index years) {
    Series growth = driver.growthAlong(Series(years, kMissing));
    for (double& value : growth) {
        value = driver.trends() ? std::abs(value) / 3 : 0;
    }
    return growth;
}

void warnOfUnread(const ScenarioOptions& scenarios, const QStringList& inputs, Warnings& warnings) {
    QStringList unread = scenarios.drivers();
    unread.removeIf([&](const QString& name) { return inputs.contains(name); });
    if (!unread.isEmpty()) {
        warnings.push_back(
            {"scenario-unread", Message::tr("These scenarios have no effect, as the model does not "
                                            "read their drivers: %1. Select a driver to use it.")
                                    .arg(unread.join(", "))});
    }
}

class ScenarioBuilder {
public:
    ScenarioBuilder(const Region& region, const AnnualOptions& options, const ScenarioOptions& scenarios,
                    const Control& control)
        : region_(region), scenarios_(scenarios), model_(annualModel(options.model.model)),
          origin_(region.originWithin(region.years())),
          forecaster_(region, options,
                      {{&model_, &annualModel(kDrift)}, {origin_}, region.originWithin(region.test.begin)},
                      {.cancel = control.cancel, .onProgress = control.onProgress}),
          inputs_(forecaster_.inputs(model_, origin_)), past_(region, origin_, inputs_),
          base_{scenarios.years} {
        const std::vector<Series> given = past_.valuesIn(region.future({origin_, origin_ + scenarios.years}));
        for (std::size_t position = 0; position < given.size(); ++position) {
            const Course& driver = past_.drivers[position];
            base_.drivers.push_back(
                {driver.name(), assumed(Scenario::Base, driver).value_or(driver.continued(given[position]))});
        }
        baseEnd_ = forecaster_.forecast(model_, origin_, base_).forecast.back();
    }

    Outlook build(double interval, const Control& control) const {
        Outlook outlook{.region = region_,
                        .model = model_.id,
                        .interval = interval,
                        .firstYear = region_.yearAt(origin_),
                        .drift = forecaster_.forecast(annualModel(kDrift), origin_, base_).forecast,
                        .warnings = forecaster_.warnings(model_, origin_)};
        warnOfUnread(scenarios_, inputs_, outlook.warnings);
        for (std::size_t position = 0; position < past_.drivers.size(); ++position) {
            control.throwIfCancelled();
            outlook.drivers.push_back(outlookOf(position));
        }
        std::ranges::sort(outlook.drivers, {},
                          [&](const DriverOutlook& driver) { return inputs_.indexOf(driver.name); });
        for (std::size_t scenario = 0; scenario < kScenarios.size(); ++scenario) {
            Future future{scenarios_.years};
            for (const DriverOutlook& driver : outlook.drivers) {
                future.drivers.push_back({driver.name, driver.values[scenario]});
            }
            outlook.bands.push_back(forecaster_.forecast(model_, origin_, future));
        }
        return outlook;
    }

private:
    std::optional<Series> assumed(Scenario scenario, const Course& driver) const {
        const QString typed = scenarios_.assumption(scenario, driver.name());
        if (typed.isEmpty()) {
            return {};
        }
        return assumedValues(typed, driver, region_.yearAt(origin_), scenarios_.years);
    }

    DriverOutlook outlookOf(std::size_t position) const {
        const Course& driver = past_.drivers[position];
        const Series& base = base_.drivers[position].values;
        Future faster = base_;
        faster.drivers[position].values = shifted(driver, base, Series(base.size(), 0.01), 1);
        const double rise = forecaster_.forecast(model_, origin_, faster).forecast.back() - baseEnd_;

        DriverOutlook outlook{driver.name(), driver.isRate(), driver.values().back(),
                              baseEnd_ == 0 ? kMissing : 100 * rise / std::abs(baseEnd_)};
        const Series latitude = latitudeOf(driver, scenarios_.years);
        // A slight effect the wrong way is chance, and would only confuse the table.
        const double upwards = rise >= 0 ? 1 : outlook.effect < -0.2 ? -1 : 0;
        outlook.values = {assumed(Scenario::Low, driver).value_or(shifted(driver, base, latitude, -upwards)),
                          base,
                          assumed(Scenario::High, driver).value_or(shifted(driver, base, latitude, upwards))};
        for (const Series& values : outlook.values) {
            outlook.growth.push_back(driver.percentOf(mean(driver.growthAlong(values))));
        }
        return outlook;
    }

    const Region& region_;
    const ScenarioOptions& scenarios_;
    const Model& model_;
    Index origin_;
    Forecaster forecaster_;
    QStringList inputs_;
    Past past_;
    Future base_; ///< In the order of the past's drivers.
    double baseEnd_ = 0;
};

} // namespace

const Choices& choicesOf(Scenario) {
    static const Choices choices{
        {"low", Message::tr("Low")}, {"base", Message::tr("Base")}, {"high", Message::tr("High")}};
    return choices;
}

QStringList ScenarioOptions::drivers() const {
    QStringList names;
    for (const auto& [name, text] : assignmentsIn(items[0] + items[1] + items[2])) {
        names << name;
    }
    names.removeDuplicates();
    return names;
}

QString ScenarioOptions::assumption(Scenario scenario, const QString& driver) const {
    return assignedTo(items.at(static_cast<std::size_t>(scenario)), driver).value_or(QString());
}

void ScenarioOptions::assume(Scenario scenario, const QString& driver, const QString& text) {
    const QString kept = text.trimmed().replace(u'=', u':');
    setAssignment(items.at(static_cast<std::size_t>(scenario)), driver,
                  kept.isEmpty() ? std::nullopt : std::optional(kept));
}

Options ScenarioOptions::declare() {
    const auto scenario = [this](const char* key, Scenario which) {
        return Option::names(key, items.at(static_cast<std::size_t>(which)))
            .titled(choiceOf(which).label, Message::tr("A scenario's drivers, as growth a year or as values: "
                                                       "gdp=3%,price=2030:150;2040:210."))
            .editedByPage();
    };
    return {Option::integer("years", years, 1, 50)
                .titled(Message::tr("Years ahead"), Message::tr("How many future years to forecast.")),
            scenario("low", Scenario::Low), scenario("base", Scenario::Base),
            scenario("high", Scenario::High)};
}

bool Outlook::isSound() const {
    const Index yearsKnown = Index{firstYear} - region.firstYear;
    return region.isSound() && isAnnualModel(model) && yearsKnown >= 1 && yearsKnown <= region.years() &&
           !drift.empty() && bands.size() == kScenarios.size() &&
           eachOfSize(drift.size(), bands, &Band::forecast) &&
           std::ranges::all_of(drivers, [this](const DriverOutlook& driver) {
               return allOfSize(kScenarios.size(), driver.values, driver.growth) &&
                      eachOfSize(drift.size(), driver.values);
           });
}

Outlook forecastScenarios(const Region& region, const AnnualOptions& options,
                          const ScenarioOptions& scenarios, const Control& control) {
    // The test years are learnt from here, so a slip in them would carry into every future year.
    Region learnt = region;
    const Warnings slips = blankSlips(learnt, {region.test.begin, region.years()});
    Outlook outlook =
        ScenarioBuilder(learnt, options, scenarios, control).build(options.model.interval, control);
    outlook.warnings.insert(outlook.warnings.begin(), slips.begin(), slips.end());
    return outlook;
}

} // namespace wb::annual
