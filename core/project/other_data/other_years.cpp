#include "core/annual/scenarios.h"
#include "core/annual/width_search.h"
#include "core/project/annual_study.h"
#include "core/project/other_data/columns.h"
#include "core/project/rerun.h"
#include "core/stats/summary.h"
#include "core/table/column_names.h"

namespace wb::annual {
namespace {

/// The project's target, or else the one consumption that stands in its place.
const Column& carriedTarget(const Project& earlier, const YearTable& years, CarriedOver& carried) {
    const QString& target = earlier.result(kRegionStep)->target.name;
    const QStringList known = namesIn(earlier.result(kYearsStep)->columns);
    const auto isStandIn = [&](const Column& column) {
        return meaningOf(column.name) == Meaning::Load && !known.contains(column.name);
    };
    if (!namesIn(years.columns).contains(target) && meaningOf(target) == Meaning::Load &&
        std::ranges::count_if(years.columns, isStandIn) == 1) {
        const Column& standIn = *std::ranges::find_if(years.columns, isStandIn);
        noteStandIn(carried, target, standIn.name);
        return standIn;
    }
    requireProjectColumns({target}, namesIn(years.columns),
                          carried.project.recipe.attachment(kYearsAttachment).sources());
    return *std::ranges::find(years.columns, target, &Column::name);
}

void carryTestYears(const YearTable& years, const Column& target, RegionOptions& options,
                    CarriedOver& carried) {
    const auto knownUpTo = [&](int year) {
        return countPresent(
            std::span(target.values).first(std::clamp<Index>(year - years.firstYear + 1, 0, years.years())));
    };
    const bool trainingSuits =
        options.trainUntil == 0 || (knownUpTo(options.trainUntil) >= kFewestTrainingYears &&
                                    knownUpTo(options.trainUntil) < countPresent(target.values));
    const bool testSuits = options.testUntil == 0 || (options.testUntil < years.firstYear + years.years() &&
                                                      knownUpTo(options.testUntil) > kFewestTrainingYears);
    if (!trainingSuits || !testSuits) {
        options.trainUntil = trainingSuits ? options.trainUntil : 0;
        options.testUntil = 0;
        carried.note("test-date-dropped",
                     Message::tr("The project's test years do not suit this table, and are chosen afresh."));
    }
}

/// Widths that came from a search are searched again.
void carryWidths(const Project& earlier, CarriedOver& carried, const Control& control) {
    const auto search = earlier.result(kWidthsStep);
    if (search && search->widths == earlier.recipe.options<WidthOptions>().widths) {
        bringUpToDate(annualStudy(), kWidthsStep, carried.project, control);
        carried.project.recipe.set(WidthOptions{carried.project.result(kWidthsStep)->widths});
    }
}

} // namespace
} // namespace wb::annual

wb::CarriedOver wb::carryYearsOver(const std::vector<Source>& files, Project& earlier,
                                   const Control& control) {
    using namespace annual;
    bringUpToDate(annualStudy(), kRegionStep, earlier, control);
    CarriedOver carried{{earlier.recipe}};
    Recipe& recipe = carried.project.recipe;
    auto reading = recipe.options<ImportOptions>();
    keepChoicesFor(namesIn(seriesIn(files, reading, control)), reading);
    recipe.set(reading);
    recipe.attachments[kYearsAttachment] = Attachment(files);
    bringUpToDate(annualStudy(), kYearsStep, carried.project, control);

    const YearTable& years = *carried.project.result(kYearsStep);
    const QStringList present = namesIn(years.columns);
    auto region = recipe.options<RegionOptions>();
    auto selection = recipe.options<SelectionOptions>();
    const QStringList assumed = recipe.options<ScenarioOptions>().drivers();
    const Column& target = carriedTarget(earlier, years, carried);
    requireProjectColumns(selection.keep + assumed
                              << (saysNone({region.activity}) ? QString() : region.activity),
                          present, files);
    for (QStringList* names : {&region.leaveOut, &region.rates, &selection.drop}) {
        if (!saysNone(*names)) {
            names->removeIf([&present](const QString& name) { return !present.contains(name); });
        }
    }
    region.target = target.name;
    carryTestYears(years, target, region, carried);
    recipe.set(region);
    recipe.set(selection);
    if (!assumed.isEmpty()) {
        carried.note("same-scenarios",
                     Message::tr("The project's scenarios are applied to this table too, for: %1.")
                         .arg(assumed.join(", ")));
    }
    carryWidths(earlier, carried, control);
    return carried;
}
