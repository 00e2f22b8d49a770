#include "core/annual/annual_options.h"
#include "core/annual/backtest.h"
#include "core/annual/scenarios.h"
#include "core/annual/width_search.h"
#include "core/base/random.h"
#include "core/compare/grid.h"
#include "core/compare/plans.h"
#include "core/forecast/fit.h"
#include "core/forecast/model_file.h"
#include "core/io/csv_writer.h"
#include "core/io/import_options.h"
#include "core/metered/options.h"
#include "core/project/annual_study.h"
#include "core/project/compare_steps.h"
#include "core/project/load_study.h"
#include "core/project/metered_steps.h"
#include "core/project/project_file.h"
#include "core/project/savings_study.h"
#include "core/samples/campus.h"
#include "core/samples/simulated_region.h"
#include "core/savings/economics.h"
#include "core/savings/experiments.h"
#include "core/vmd/tune.h"

#include <QCoreApplication>
#include <QDir>

#include <numbers>

// Writes a small project of each study, and a model, from generated data into the folder that is named.

namespace wb {
namespace {

Recipe loadFixture() {
    Recipe recipe = loadRecipe({simulatedCampus(21)});
    recipe.set(ImportOptions{.loads = {"Electricity (kW)", "Cooling (tons)"}});
    recipe.set(CleanOptions{.corrections = {{"Electricity (kW)", "2023-01-10T03:00", "2023-01-10T05:00"}}});
    recipe.set(CalendarOptions{.periods = {{"2023-01-16", "2023-01-16", PeriodKind::Holiday, "Closed"}}});
    recipe.set(DecomposeOptions{.common = {.modes = 2}});
    recipe.set(TuneOptions{.particles = 3, .rounds = 2, .mostModes = 3});
    recipe.set(TrainOptions{.horizon = 2, .epochs = 2, .vmdIterations = 10});
    recipe.set(LearnerOptions{.trees = 4, .depth = 2});
    recipe.set(NetworkOptions{{.kernels = {3},
                               .dilations = {1},
                               .convolutionChannels = 4,
                               .lstmUnits = {4},
                               .attentionFilters = 2}});
    recipe.set(CompareOptions{.models = {"ridge", "persistence"}});
    return recipe;
}

/// A year of daily use, then half a year with a fifth less.
Source retrofittedMeter() {
    Random random(1);
    QString text = "Date,Electricity (kWh),Temperature (°C)\n";
    for (int day = 0; day < 546; ++day) {
        const double outside = 12 - 10 * std::cos(2 * std::numbers::pi * day / 365) + 2 * random.normal();
        const double use =
            (day < 365 ? 1 : 0.8) * (500 + 30 * std::max(15 - outside, 0.0) + 15 * random.normal());
        text += QString("%1,%2,%3\n")
                    .arg(QDate(2022, 1, 1).addDays(day).toString(Qt::ISODate))
                    .arg(qRound(use))
                    .arg(outside, 0, 'f', 1);
    }
    return {"Simulated meter.csv", text.toUtf8()};
}

Recipe savingsFixture() {
    const savings::OvenOptions oven{.rows = {60, 12}};
    const savings::Both<Table> tables = simulateOven(oven, 1);
    Recipe recipe = savingsRecipe({{"Simulated baseline.csv", tableToCsv(tables.baseline)},
                                   {"Simulated commissioning.csv", tableToCsv(tables.commissioning)}});
    const Recipe example = savingsExample();
    recipe.set(example.options<savings::ReferenceOptions>());
    recipe.set(example.options<savings::EconomicsOptions>());
    recipe.set(savings::ExperimentOptions{.repeats = 1});
    recipe.attachments[kMeterAttachment] = Attachment({retrofittedMeter()});
    recipe.set(MeteredOptions{.baselineTo = "2022-12-31", .reportingFrom = "2023-01-01"});
    return recipe;
}

Recipe annualFixture() {
    Recipe recipe = annualRecipe({simulatedRegion()});
    recipe.set(annual::RegionOptions{.trainUntil = 2012});
    recipe.set(annual::DbnOptions{.networks = 1});
    recipe.set(annual::SearchOptions{.layers = 1, .widest = 3, .runs = 1});
    recipe.set(annual::RollingOptions{.origins = 2});
    recipe.set(annual::ScenarioOptions{.years = 5});
    return recipe;
}

Project writeProject(const QDir& folder, const Study& study, Recipe recipe, const QStringList& skipped = {}) {
    Project project{std::move(recipe)};
    for (const Step& step : study.steps()) {
        if (!skipped.contains(step.id)) {
            project.results[step.id] = study.run(step.id, project);
        }
    }
    writeFile(folder.filePath(study.id() + u'.' + kProjectSuffix), saveProject(study, project));
    return project;
}

void writeFixtures(const QDir& folder) {
    // The steps that are skipped store the same kind of result as Compare.
    const Project load =
        writeProject(folder, loadStudy(), loadFixture(), {kBacktestStep, kGridStep, kLookAheadStep});
    writeFile(folder.filePath("load." + kModelSuffix), saveModel(load.result(kTrainStep)->latest()));
    writeProject(folder, savingsStudy(), savingsFixture());
    writeProject(folder, annualStudy(), annualFixture());
}

} // namespace
} // namespace wb

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    try {
        wb::writeFixtures(QCoreApplication::arguments().value(1));
        return 0;
    } catch (...) {
        qCritical("%s", qUtf8Printable(wb::currentExceptionMessage().text()));
        return 1;
    }
}
