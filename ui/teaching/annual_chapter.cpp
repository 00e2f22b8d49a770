#include "core/annual/backtest.h"
#include "core/project/annual_study.h"
#include "core/report/sheet.h"
#include "core/samples/simulated_region.h"
#include "ui/teaching/tour_chapters.h"

#include <ranges>

namespace wb {
namespace {

double greatestInTraining(const annual::Region& region) {
    return std::ranges::max(region.target.values | std::views::take(region.test.begin));
}

Message regionGrowth(const Project& project) {
    const annual::Region& region = *project.result(kRegionStep);
    return Message::tr("There are %1 drivers, and only %2 years to learn from. Use reaches %3 GWh in those "
                       "years, and %4 GWh by %5.")
        .arg(region.drivers.size())
        .arg(region.test.begin)
        .arg(numberText(greatestInTraining(region)))
        .arg(numberText(region.target.values.back()))
        .arg(region.yearAt(region.years() - 1));
}

Message plantedRanks(const Project& project) {
    const std::vector<VariableImportance> ranked =
        project.result(kDriversStep)->ranked(ImportanceMeasure::Permutation);
    QStringList places;
    for (const auto [place, driver] : std::views::enumerate(ranked)) {
        if (plantedDrivers().contains(driver.name)) {
            places << QStringLiteral("%1. %2").arg(place + 1).arg(driver.name);
        }
    }
    return Message::tr("The drivers that really matter are ranked: %1.").arg(places.join("; "));
}

Message reachOfTheModel(const Project& project) {
    const annual::Tested& tested = *project.result(kAnnualTrainStep);
    return Message::
        tr("The highest forecast is %1 GWh, against %2 in the training years and a true %3. The MAPE is %4%.")
            .arg(numberText(std::ranges::max(tested.trial.band.forecast)))
            .arg(numberText(greatestInTraining(tested.region)))
            .arg(numberText(std::ranges::max(tested.region.target.values)))
            .arg(decimalText(tested.trial.score.errors.mape, 1));
}

} // namespace

TourChapter annualTourChapter() {
    using annual::ModelOptions;
    return {Message::tr("Importance, and the limit of forests"),
            &annualStudy(),
            {{.page = kRegionStep,
              .lead = Message::tr("This is a simulated region: its yearly electricity use, and many "
                                  "candidate drivers. Most of them rise over the years, as the use does, but "
                                  "few have any effect on it. The shaded years are kept back for a test."),
              .view = "region-chart",
              .needs = {kRegionStep},
              .finding = regionGrowth},
             {.page = kDriversStep,
              .lead = Message::tr(
                  "A random forest grows many decision trees on the training years. To see what it relies "
                  "on, shuffle one driver and measure how far the error rises. Here we know the truth, as "
                  "the region is simulated. With real data, and so few years, trust only the longest bars."),
              .view = "importance-bars",
              .needs = {kDriversStep},
              .finding = plantedRanks},
             {.page = kAnnualTrainStep,
              .lead = Message::tr(
                  "A forest ranks well, but can it forecast? Each tree sorts a year into a leaf, and answers "
                  "with the mean of the training years in that leaf. A mean never exceeds its largest "
                  "member, so however far the drivers grow, the forecast runs flat."),
              .task = Message::tr("choose the model \"RF, all drivers\", and press Train."),
              .control = "model",
              .change = changing<ModelOptions>([](ModelOptions& options) { options.model = "rf"; }),
              .runButton = "run",
              .view = "test-chart",
              .needs = {kAnnualTrainStep},
              .finding = reachOfTheModel},
             {.page = kAnnualTrainStep,
              .lead = Message::tr(
                  "The way out is to learn growth, not levels: how many percent the use grows for each "
                  "percent of a driver. That ratio, an elasticity, still holds at levels never seen. The "
                  "forest keeps the job that it is good at, which is to choose the drivers. The test is "
                  "given each year's true drivers; a real forecast must guess those too."),
              .task = Message::tr("choose the model \"Elasticities\", and press Train."),
              .control = "model",
              .change = changing<ModelOptions>([](ModelOptions& options) { options.model = "elasticities"; }),
              .runButton = "run",
              .view = "test-chart",
              .needs = {kAnnualTrainStep},
              .finding = reachOfTheModel}}};
}

} // namespace wb
