#include "core/base/random_options.h"
#include "core/project/metered_steps.h"
#include "core/project/other_data/other_data.h"
#include "core/project/savings_study.h"
#include "core/report/metered/metered_report.h"
#include "core/report/savings/estimate_report.h"
#include "core/report/savings/tune_report.h"
#include "core/report/studies/draft.h"
#include "core/report/studies/study_report.h"
#include "core/stats/summary.h"

namespace wb::savings {
namespace {

/// The current results about the old and new plant. Each is null unless it holds figures.
struct PlantResults {
    std::shared_ptr<const Estimate> estimate;
    std::shared_ptr<const Economics> economics;
    std::shared_ptr<const Search> search;
};

void noteUnknownUnit(Draft& draft, const QString& unit) {
    if (unit.isEmpty()) {
        draft.say(Message::tr("The readings state no unit, so these amounts are in the meter's own."));
    }
}

Message emissionsSentence(const Economics& economics) {
    const Figure& fall = economics.co2.reduction;
    return (fall.value >= 0 ? Message::tr("CO₂ emissions fall by %1 t a year (%2% interval: %3 to %4 t).")
                            : Message::tr("CO₂ emissions rise by %1 t a year (%2% interval: %3 to %4 t)."))
        .arg(numberText(std::abs(fall.value), 3))
        .arg(economics.level)
        .arg(numberText(fall.value >= 0 ? fall.lower : -fall.upper, 3))
        .arg(numberText(fall.value >= 0 ? fall.upper : -fall.lower, 3));
}

bool hasExamplePrices(const EconomicsOptions& prices) {
    const EconomicsOptions examples;
    return std::ranges::all_of(std::array{&EconomicsOptions::peakPrice, &EconomicsOptions::flatPrice,
                                          &EconomicsOptions::valleyPrice, &EconomicsOptions::coalPrice,
                                          &EconomicsOptions::gasPrice, &EconomicsOptions::oilPrice},
                               [&](auto price) { return prices.*price == examples.*price; });
}

Message settingsSentence(const Search& search, const Candidate& candidate) {
    QStringList names;
    Series values;
    for (const Index setting : search.settings) {
        names << search.factors[setting];
        values.push_back(candidate.point[setting]);
    }
    return pointSentence(names, values);
}

void addRecommendation(Draft& draft, const Search& search) {
    const Candidate& best = search.candidates.front();
    const Candidate& current =
        *std::ranges::find(search.candidates, Candidate::Kind::Current, &Candidate::kind);
    draft.say((best.allowed
                   ? Message::tr("Recommended settings: %1. With them the new plant should use %2, "
                                 "against %3 with %4.")
                   : Message::tr("No settings meet the limits. The nearest are %1. With them the new "
                                 "plant should use %2, against %3 with %4."))
                  .arg(settingsSentence(search, best))
                  .arg(quantityText(best.energy.value, search.unit))
                  .arg(quantityText(current.energy.value, search.unit))
                  .arg(settingsSentence(search, current)));
}

PlantResults addPlantAnswer(Draft& draft) {
    PlantResults results{draft.essential(kSavingsEstimateStep, Message::tr("The saving"))};
    if (!results.estimate) {
        return {};
    }
    if (!results.estimate->lacks.isEmpty()) {
        draft.caution(
            Message::tr("There is no estimate yet. %1").arg(withOptionNames(results.estimate->lacks.text())));
        return {};
    }
    const Estimate& estimate = *results.estimate;
    if (estimate.assumed) {
        draft.label(
            Message::tr("Assumed baseline"),
            Message::tr("The old plant's energy rests on its stated efficiency, not on readings alone."));
    }
    draft.lead(savingSentence(estimate.reference, estimate.unit));
    draft.say(Message::tr("%1 %2")
                  .arg(surenessSentence(estimate.reference, estimate.unit, estimate.level))
                  .arg(basisSentence(estimate)));
    noteUnknownUnit(draft, estimate.unit);
    if (estimate.reference.saving.covers(0)) {
        draft.caution(Message::tr("The interval includes zero, so the readings do not yet show a saving."));
    }
    const auto economics = draft.optional(kSavingsEconomicsStep, Message::tr("Money and CO₂"));
    if (economics && economics->lacks.isEmpty()) {
        results.economics = economics;
        draft.say(paybackSentence(*economics));
        draft.say(emissionsSentence(*economics));
        if (hasExamplePrices(draft.recipe().options<EconomicsOptions>())) {
            draft.caution(Message::tr("The money figures use Wattbench's example prices, not this plant's."));
        }
    } else if (economics) {
        draft.leaveOut(Message::tr("Money and CO₂"), economics->lacks);
    }
    const auto search = draft.optional(kSavingsSearchStep, Message::tr("The recommended settings"));
    if (search && search->lacks.isEmpty()) {
        results.search = search;
        addRecommendation(draft, *search);
    } else if (search) {
        draft.leaveOut(Message::tr("The recommended settings"), search->lacks);
    }
    return results;
}

void addEstimateFigures(Draft& draft, const Estimate& estimate) {
    draft.heading(Message::tr("Both plants, doing the same work"));
    draft.table(
        estimate.factors.isEmpty()
            ? Message()
            : Message::tr("Reference conditions: %1.").arg(pointSentence(estimate.factors, estimate.point)),
        estimateSheet(estimate));
    if (estimate.hasSettings) {
        draft.table(Message::tr("How much of the change comes from the plant, and how much from running it "
                                "differently."),
                    changeSheet(estimate));
    }
    const auto checks = draft.optional(kSavingsChecksStep, Message::tr("The checks of the estimate"));
    if (checks && !checks->misses.empty()) {
        draft.plot(
            Message::tr("How the estimate and its interval settled as readings of the new plant came in."),
            narrowingChart(estimate, *checks));
        draft.say(heldOutSentence(*checks));
    }
}

void addEconomicsFigures(Draft& draft, const Economics& economics) {
    draft.heading(Message::tr("A year's energy, money and CO₂"));
    draft.table(Message::tr("At the reference conditions. The intervals hold the doubt about the saving, not "
                            "about the prices."),
                economicsSheet(economics));
    draft.plot(Message::tr("What falls and what rises with the new plant."), economicsChart(economics));
}

void addSearchFigures(Draft& draft, const Search& search) {
    draft.heading(Message::tr("Recommended settings"));
    draft.say(findingsSentence(search));
    draft.table({}, candidateSheet(search));
    if (const auto tried = draft.result(kSavingsWhatIfStep)) {
        Chart chart = surfaceChart(*tried, &search);
        for (Trace& trace : chart.panels.front().traces) {
            trace.name = trace.name == Message::tr("Sliders") ? Message::tr("Current") : trace.name;
        }
        draft.plot(Message::tr("What the model expects as the factors on the axes move from: %1.")
                       .arg(pointSentence(search.factors, tried->point)),
                   chart);
    }
}

void addMethodScores(Draft& draft) {
    const auto methods = draft.optional(kSavingsMethodsStep, Message::tr("The comparison of methods"));
    if (methods && !methods->scores.empty()) {
        draft.heading(Message::tr("Other methods on the same readings"));
        draft.table({}, methodSheet(*methods));
    }
}

Sheet readingRangesSheet(const Samples& samples) {
    Sheet sheet{{Message::tr("Column"), Message::tr("Used as"), titleOf(Period::Baseline),
                 titleOf(Period::Commissioning)}};
    const auto add = [&sheet](const Message& name, Use use, const Variable& variable) {
        sheet.rows.push_back({Cell::of(name), Cell::of(choiceOf(use).label)});
        for (const Period period : kPeriods) {
            const Series& values = variable.values[period];
            sheet.rows.back().push_back(
                countPresent(values) == 0
                    ? Cell::number(kMissing)
                    : intervalCell({.lower = quantile(values, 0), .upper = quantile(values, 1)}, 4));
        }
    };
    add(labelInUnit(Message::tr("Energy"), samples.unit), Use::Energy, samples.energy);
    for (const std::vector<Variable>* variables : {&samples.factors, &samples.outcomes}) {
        for (const Variable& variable : *variables) {
            add(Message::verbatim(variable.name), variable.use, variable);
        }
    }
    return sheet;
}

void addPlantQuality(Draft& draft) {
    const auto tables = draft.result(kSavingsTablesStep);
    const auto samples = draft.result(kSavingsDataStep);
    const auto fit = draft.result(kSavingsFitStep);
    if (!tables || !samples || !fit || !fit->model) {
        return;
    }
    draft.say(Message::tr("The estimate uses %1 of the %2 baseline rows and %3 of the %4 commissioning rows.")
                  .arg(fit->tableRows.baseline.size())
                  .arg(tables->periods.baseline.table.rows())
                  .arg(fit->tableRows.commissioning.size())
                  .arg(tables->periods.commissioning.table.rows()));
    draft.table(Message::tr("The range of the readings in each period."), readingRangesSheet(*samples));
}

void addPlantMethod(Draft& draft, const Estimate& estimate) {
    if (estimate.assumed) {
        draft.say(
            Message::tr("A model of the new plant's energy, a Gaussian process, is fitted to its readings. "
                        "The old plant is taken to need that energy times the ratio of the boilers' "
                        "stated efficiencies, which any baseline readings correct. The saving is the "
                        "gap between the two at the same conditions."));
        return;
    }
    draft.say(
        estimate.method == Method::Ratio
            ? Message::tr("A model of the old plant's energy is fitted to the baseline readings. The few "
                          "readings of the new plant then teach a smooth correction to it, a Gaussian "
                          "process. The saving is the gap between the two at the same conditions.")
            : Message::tr("Both plants are modelled from their readings by this method: %1. The saving is "
                          "the gap between the two models at the same conditions.")
                  .arg(choiceOf(estimate.method).label));
}

void listPlantSettings(Draft& draft, const PlantResults& results) {
    using enum Draft::Listed;
    const Message data = Message::tr("Data");
    draft.listSettings<OriginOptions>(data, Changed);
    if (draft.recipe().options<OriginOptions>().origin == Origin::Simulator) {
        draft.listSettings<OvenOptions>(data, Changed);
    }
    draft.listSettings<ColumnOptions>(data, Changed);
    draft.listSettings<MeterOptions>(data, Changed);
    draft.listSettings<EfficiencyOptions>(data, results.estimate->assumed ? Main : Changed);
    draft.listSettings<ReferenceOptions>(Message::tr("Estimate"), Main);
    draft.listSettings<EconomicsOptions>(Message::tr("Estimate"), results.economics ? Main : Changed);
    draft.listSettings<MethodOptions>(Message::tr("Methods"), Changed);
    draft.listSettings<WhatIfOptions>(Message::tr("Tune"), Changed);
    draft.listSettings<SearchOptions>(Message::tr("Tune"), results.search ? Main : Changed);
}

void addMeteredAnswer(Draft& draft, const MeteredResult& result) {
    const NormalisedSaving& avoided = result.atReporting;
    draft.lead(Message::tr("At the meter: %1").arg(meteredVerdict(result)));
    draft.say(
        Message::tr(
            "In the %1 days measured after the works, the meter recorded %2. Without the works, the same "
            "weather would have called for %3.")
            .arg(std::lround(result.reporting.days()))
            .arg(quantityText(avoided.after, result.energyUnit))
            .arg(quantityText(avoided.before, result.energyUnit)));
    draft.say(meteredIntervals(result));
    noteUnknownUnit(draft, result.energyUnit);
}

void addMeteredFigures(Draft& draft, const MeteredResult& result) {
    draft.plot(Message::tr("The saving at the meter, added up since the reporting period began."),
               cumulativeSavingChart(result));
    draft.table(Message::tr("The saving under three sets of weather."), normalisationSheet(result));
    draft.heading(Message::tr("The meter, before and after the works"));
    draft.plot(Message::tr("After the works, the gap between the lines is the saving."),
               meteredTimeChart(result));
    draft.plot(Message::tr("Each day's or bill's use against the outdoor temperature."),
               energySignatureChart(result));
}

void addMeteredQuality(Draft& draft, const MeteredResult& result) {
    draft.result(kMeterFilesStep);
    draft.say(meteredBasis(result));
    draft.table(Message::tr("How well each model fits the baseline; the one in bold is used. CV(RMSE) is the "
                            "typical error of a reading, and NMBE the bias."),
                baselineModelSheet(result));
}

std::vector<Source> savingsFilesOf(const Recipe& recipe) {
    const Origin origin = recipe.options<OriginOptions>().origin;
    std::vector<Source> files;
    if (origin != Origin::Simulator) {
        files = recipe.attachment(kReadingsAttachments.baseline).sources();
    }
    if (origin == Origin::TwoTables) {
        files.append_range(recipe.attachment(kReadingsAttachments.commissioning).sources());
    }
    files.append_range(recipe.attachment(kMeterAttachment).sources());
    return files;
}

} // namespace
} // namespace wb::savings

void wb::writeSavingsReport(Draft& draft) {
    using namespace savings;
    const bool hasMeter = !draft.recipe().attachment(kMeterAttachment).isEmpty();
    const bool hasPlant = hasPlantReadings(draft.recipe()) || !hasMeter;
    draft.begin(hasPlant ? Message::tr("Savings") : Message::tr("Metered savings"),
                savingsFilesOf(draft.recipe()));
    if (const auto tables = draft.result(kSavingsTablesStep);
        tables && (tables->periods.baseline.simulated || tables->periods.commissioning.simulated)) {
        draft.labelAsSimulated();
    }
    const PlantResults plant = hasPlant ? addPlantAnswer(draft) : PlantResults();
    auto metered = hasMeter ? draft.essential(kMeteredStep, Message::tr("The metered saving")) : nullptr;
    if (metered && metered->isEmpty()) {
        metered.reset();
    }
    if (metered) {
        addMeteredAnswer(draft, *metered);
        addMeteredFigures(draft, *metered);
    }
    if (plant.economics) {
        addEconomicsFigures(draft, *plant.economics);
    }
    if (plant.estimate) {
        addEstimateFigures(draft, *plant.estimate);
        if (plant.search) {
            addSearchFigures(draft, *plant.search);
        }
        addMethodScores(draft);
    }
    if (!plant.estimate && !metered) {
        return;
    }

    draft.heading(Message::tr("Data quality"));
    if (plant.estimate) {
        addPlantQuality(draft);
    }
    if (metered) {
        addMeteredQuality(draft, *metered);
    }
    draft.addWarnings();

    draft.heading(Message::tr("Method"));
    if (plant.estimate) {
        addPlantMethod(draft, *plant.estimate);
        listPlantSettings(draft, plant);
    }
    if (metered) {
        draft.say(
            Message::tr("A model of energy against outdoor temperature is fitted to the meter's readings "
                        "before the works. Given the weather after them, it says what would have been "
                        "used; the saving is that, less what was measured. Any other change at the site "
                        "counts as saving too."));
        draft.listSettings<MeteredOptions>(Message::tr("Metered savings"), Draft::Listed::Main);
        draft.listSettings<MeterFileOptions>(Message::tr("Metered savings"), Draft::Listed::Changed);
    }
    draft.listSettings<SeedOptions>(Message::tr("All pages"), Draft::Listed::Main);
}
