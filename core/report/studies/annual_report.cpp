#include "core/io/import_options.h"
#include "core/project/annual_study.h"
#include "core/report/annual/backtest_report.h"
#include "core/report/annual/outlook_report.h"
#include "core/report/annual/region_report.h"
#include "core/report/importance/importance_report.h"
#include "core/report/studies/draft.h"
#include "core/report/studies/study_report.h"
#include "core/stats/summary.h"
#include "core/table/stable_sort.h"

#include <ranges>

namespace wb::annual {
namespace {

constexpr auto kDriversRanked = 10UZ; // With its type spelt out, lupdate misplaces the texts below.

void addOutlookAnswer(Draft& draft, const Outlook& outlook) {
    const Region& region = outlook.region;
    const Band& base = outlook.band(Scenario::Base);
    const auto years = std::ssize(base.forecast);
    draft.lead(Message::tr("%1: %2").arg(region.target.name).arg(verdictOf(outlook)));
    const double last = region.target.values[outlook.firstYear - 1 - region.firstYear];
    if (const double ratio = base.forecast.back() / last; last > 0 && ratio > 0) {
        draft.say((ratio >= 1 ? Message::tr("That is %1% above the %2 of %3, a rise of %4% a year.")
                              : Message::tr("That is %1% below the %2 of %3, a fall of %4% a year."))
                      .arg(tenthsText(100 * std::abs(ratio - 1)))
                      .arg(quantityText(last, region.unit))
                      .arg(outlook.firstYear - 1)
                      .arg(tenthsText(100 * std::abs(std::pow(ratio, 1 / static_cast<double>(years)) - 1))));
    }
    draft.say(
        Message::tr("This is the base scenario, whose %1% interval is %2 to %3. The low scenario gives %4, "
                    "and the high one %5.")
            .arg(outlook.interval)
            .arg(numberText(base.lower.back()))
            .arg(quantityText(base.upper.back(), region.unit))
            .arg(numberText(outlook.band(Scenario::Low).forecast.back()))
            .arg(numberText(outlook.band(Scenario::High).forecast.back())));
}

Message testSentence(const Tested& tested) {
    const Score& score = tested.trial.score;
    if (isMissing(score.errors.mape)) {
        return score.errors.count == 0
                   ? Message::tr("Its accuracy is unknown: no year could be scored.")
                   : Message::tr("%1 is zero in every test year, so there is no error in percent.")
                         .arg(tested.region.target.name);
    }
    return Message::tr("In a test, the model was fitted up to %1 and given the true drivers of the next %2 "
                       "years. It was off by %3% on average, against %4% for continuing a straight line, and "
                       "%5% of those years fell inside its interval.")
        .arg(tested.region.yearAt(tested.region.test.begin - 1))
        .arg(score.errors.count)
        .arg(tenthsText(score.errors.mape))
        .arg(tenthsText(tested.drift.score.errors.mape))
        .arg(std::lround(100 * score.coverage));
}

/// With only the drivers that move the forecast most.
Outlook withLeadingDrivers(Outlook outlook) {
    sortStably(outlook.drivers, [](const DriverOutlook& driver) {
        return isMissing(driver.effect) ? 0 : -std::abs(driver.effect);
    });
    outlook.drivers.resize(std::min(outlook.drivers.size(), kDriversRanked));
    return outlook;
}

void addOutlookFigures(Draft& draft, const Outlook& outlook) {
    draft.plot(Message::tr("The past years, and the three scenarios with the interval of the base."),
               outlookChart(outlook, {}));
    draft.heading(Message::tr("The outlook, year by year"));
    draft.table(Message::tr("Each scenario, with its %1% interval.").arg(outlook.interval),
                outlookSheet(outlook));
    draft.table(
        Message::tr("What the scenarios assume for the drivers that matter most: each driver's growth a "
                    "year, or else its last value. The "
                    "effect is how far the last year's forecast moves if the driver grows one point a "
                    "year faster."),
        assumptionsSheet(withLeadingDrivers(outlook)));
}

void addAnnualAccuracy(Draft& draft, const Tested& tested) {
    if (tested.region.test.size() == 0) {
        return;
    }
    draft.heading(Message::tr("How accurate it has been"));
    draft.plot(Message::tr("The test years, forecast from the years before them."), testChart(tested));
    draft.table(
        Message::tr("MAPE is the mean error in percent, and MAE in the target's unit; RMSE weighs large "
                    "errors more."),
        scoreSheet(tested));
}

void addAnnualComparison(Draft& draft) {
    if (const auto comparison = draft.optional(kAnnualCompareStep, Message::tr("The comparison of models"))) {
        draft.heading(Message::tr("Other models on the same years"));
        draft.table(splitsOf(*comparison), comparisonSheet(*comparison));
    }
}

void addDriverRanking(Draft& draft, const QStringList& read) {
    const auto ranking = draft.optional(kDriversStep, Message::tr("The ranking of the drivers"));
    if (!ranking) {
        return;
    }
    Sheet sheet = importanceSheet(*ranking, draft.recipe().options<SelectionOptions>().measure, read);
    if (!sheet.rows.empty()) {
        sheet.rows.resize(std::min(sheet.rows.size(), kDriversRanked));
        draft.heading(Message::tr("What moves with it"));
        draft.say(importanceBasis(*ranking));
        draft.table(Message::tr("The leading drivers by two measures of a random forest. Moving together is "
                                "no proof of cause."),
                    sheet);
    }
}

void addRegionQuality(Draft& draft, const QStringList& read) {
    draft.heading(Message::tr("Data quality"));
    draft.result(kYearsStep);
    if (const auto region = draft.essential(kRegionStep, Message::tr("The data"))) {
        draft.say(summaryOf(*region));
        const Index known = region->originWithin(region->years());
        Region used = *region;
        std::erase_if(used.drivers, [&](const Yearly& driver) {
            return !read.contains(driver.name) ||
                   countPresent(std::span(driver.values).first(known)) == known;
        });
        if (!read.isEmpty()) {
            draft.say(
                Message::tr(
                    "%1 has a value in %2 of %3 years. The model reads %4 drivers, of which %5 have blanks.")
                    .arg(region->target.name)
                    .arg(countPresent(region->target.values))
                    .arg(known)
                    .arg(read.size())
                    .arg(used.drivers.size()));
        }
        draft.table({}, driversSheet(used));
    }
    draft.addWarnings();
}

void addAnnualMethod(Draft& draft, const Outlook* outlook, const Tested* tested) {
    draft.heading(Message::tr("Method"));
    if (outlook != nullptr) {
        draft.say(
            Message::tr("Model: %1, fitted on every year up to %2. Where no assumption was typed, the base "
                        "scenario takes the table's later values of a driver or else continues its trend, "
                        "and low and high move that trend by a third. The intervals come from the model's "
                        "past errors, and take each scenario's drivers as given.")
                .arg(annualModel(outlook->model).label)
                .arg(outlook->firstYear - 1));
    }
    if (tested != nullptr) {
        draft.say(Message::tr("For the test, the drivers were chosen and the model fitted on the training "
                              "years alone. %1")
                      .arg(makeUpOf(*tested)));
    }
}

void listAnnualSettings(Draft& draft) {
    using enum Draft::Listed;
    draft.listSettings<ImportOptions>(Message::tr("Data"), Changed);
    draft.listSettings<RegionOptions>(Message::tr("Data"), Main);
    draft.listSettings<BasisOptions>(Message::tr("Importance"), Changed);
    draft.listSettings<ImportanceOptions>(Message::tr("Importance"), Changed);
    draft.listSettings<SelectionOptions>(Message::tr("Importance"), Changed);
    draft.listSettings<ModelOptions>(Message::tr("Train"), Main);
    draft.listSettings<WidthOptions>(Message::tr("Train"), Changed);
    draft.listSettings<DbnOptions>(Message::tr("Train"), Changed);
    draft.listSettings<SeedOptions>(Message::tr("Train"), Main);
    draft.listSettings<ScenarioOptions>(Message::tr("Forecast"), Main);
}

} // namespace
} // namespace wb::annual

void wb::writeAnnualReport(Draft& draft) {
    using namespace annual;
    draft.begin(Message::tr("Annual consumption"), draft.recipe().attachment(kYearsAttachment).sources());
    const auto outlook = draft.essential(kOutlookStep, Message::tr("The forecast"));
    if (outlook) {
        addOutlookAnswer(draft, *outlook);
    }
    const auto tested = draft.essential(kAnnualTrainStep, Message::tr("The test of the model"));
    QStringList read;
    if (tested) {
        draft.say(testSentence(*tested));
        read = tested->trial.inputs;
    }
    if (outlook) {
        addOutlookFigures(draft, *outlook);
        read =
            outlook->drivers | std::views::transform(&DriverOutlook::name) | std::ranges::to<QStringList>();
    }
    if (tested) {
        addAnnualAccuracy(draft, *tested);
    }
    addAnnualComparison(draft);
    addDriverRanking(draft, read);
    addRegionQuality(draft, read);
    if (outlook || tested) {
        addAnnualMethod(draft, outlook.get(), tested.get());
    }
    listAnnualSettings(draft);
}
