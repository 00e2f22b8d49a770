#include "core/metered/metered.h"
#include "core/project/metered_steps.h"
#include "core/project/other_data/columns.h"
#include "core/project/rerun.h"
#include "core/project/savings_study.h"
#include "core/savings/samples.h"

#include <ranges>

namespace wb::savings {
namespace {

void attachReadings(const std::vector<Source>& files, CarriedOver& carried) {
    Recipe& recipe = carried.project.recipe;
    auto options = recipe.options<OriginOptions>();
    const Attachment baseline = recipe.attachment(kReadingsAttachments.baseline);
    Both<std::vector<Source>> sources;
    if (const Origin sorted = sortSources(files).second; files.size() == 2) {
        sources = {{files.front()}, {files.back()}};
        options.origin = Origin::TwoTables;
    } else if (sorted == Origin::OneTable || options.origin == Origin::OneTable) {
        sources.baseline = files;
        options.origin = Origin::OneTable;
    } else if (options.origin == Origin::TwoTables) {
        sources = {baseline.sources(), files};
        noteKeptFiles(carried, baseline.sources());
    } else {
        throw Error(Message::tr("The project's readings are simulated, so give both periods: --data BASELINE "
                                "--data COMMISSIONING, or one file with a column of periods."));
    }
    for (const Period period : kPeriods) {
        recipe.attachments[kReadingsAttachments[period]] = Attachment(sources[period]);
    }
    recipe.set(options);
}

/// The names in the options are passed over where they match nothing, which would change the study unseen.
void requireSameFactors(const Project& earlier, const Tables& tables) {
    const Samples& samples = *earlier.result(kSavingsDataStep);
    const auto columns = earlier.recipe.options<ColumnOptions>();
    for (const Period period : kPeriods) {
        const PeriodTable& rows = tables.periods[period];
        std::vector<Column> numeric = earlier.result(kSavingsTablesStep)->periods[period].table.columns;
        // A column of text has a flag for each word, and other readings may have other words.
        std::erase_if(numeric, [](const Column& column) { return !textColumnOf(column).isEmpty(); });
        const QStringList had = namesIn(numeric);
        const QStringList present = namesIn(rows.table.columns);
        QStringList needed = namesOf(samples.factors) + namesOf(samples.outcomes) +
                             QStringList{columns.output, columns.energy, columns.commissioningEnergy};
        needed.removeIf([&](const QString& name) {
            return positionOfName(had, name) < 0 || positionOfName(present, name) >= 0;
        });
        requireProjectColumns(needed, present, {Source{rows.name}});
    }
}

CarriedOver withOtherReadings(const std::vector<Source>& files, Project& earlier, const Control& control) {
    bringUpToDate(savingsStudy(), kSavingsDataStep, earlier, control);
    CarriedOver carried{{earlier.recipe}};
    attachReadings(files, carried);
    bringUpToDate(savingsStudy(), kSavingsTablesStep, carried.project, control);
    requireSameFactors(earlier, *carried.project.result(kSavingsTablesStep));
    if (!earlier.recipe.attachment(kMeterAttachment).isEmpty()) {
        carried.project.recipe.attachments.erase(kMeterAttachment);
        carried.note("meter-dropped",
                     Message::tr("The project's metered savings are of other data, and are left out."));
    }
    return carried;
}

/// The project's files of weather and modes, unless the new files bring every such column themselves.
std::vector<Source> meterFilesToKeep(const Project& earlier, const QString& energy,
                                     const QStringList& present) {
    std::vector<Source> kept;
    const Attachment held = earlier.recipe.attachment(kMeterAttachment);
    for (const auto& [source, file] :
         std::views::zip(held.sources(), earlier.result(kMeterFilesStep)->files)) {
        const QStringList names = namesIn(file.table.columns);
        if (!names.contains(energy) &&
            std::ranges::none_of(names, [&](const QString& name) { return present.contains(name); })) {
            kept.push_back(source);
        }
    }
    return kept;
}

CarriedOver withOtherMeter(std::vector<Source> files, Project& earlier, const Control& control) {
    bringUpToDate(savingsStudy(), kMeteredStep, earlier, control);
    const MeteredResult& before = *earlier.result(kMeteredStep);
    CarriedOver carried{{earlier.recipe}};
    Recipe& recipe = carried.project.recipe;
    const MeterFiles given = readMeterFiles(files, {}, recipe.options<MeterFileOptions>(), control);
    auto options = recipe.options<MeteredOptions>();
    options.energy = before.energyName;
    QStringList newcomers;
    for (const MeterFile& file : given.files) {
        newcomers << file.table.names(Role::Load);
    }
    newcomers.removeDuplicates();
    const QStringList known = earlier.result(kMeterFilesStep)->columns();
    newcomers.removeIf([&known](const QString& name) { return known.contains(name); });
    if (!given.columns().contains(options.energy) && newcomers.size() == 1) {
        options.energy = newcomers.front();
        noteStandIn(carried, before.energyName, options.energy);
    }
    requireProjectColumns({options.energy}, given.columns(), files);
    recipe.set(options);

    const std::vector<Source> kept = meterFilesToKeep(earlier, before.energyName, given.columns());
    noteKeptFiles(carried, kept);
    files.append_range(kept);
    recipe.attachments[kMeterAttachment] = Attachment(std::move(files));
    if (!(options.baselineFrom + options.baselineTo + options.reportingFrom + options.reportingTo)
             .isEmpty() ||
        !options.excluded.isEmpty()) {
        carried.note("same-periods",
                     Message::tr("The project's periods and excluded dates are applied to this meter too."));
    }
    if (hasPlantReadings(recipe)) {
        recipe.attachments.erase(kReadingsAttachments.baseline);
        recipe.attachments.erase(kReadingsAttachments.commissioning);
        recipe.set(OriginOptions());
        carried.note(
            "plant-dropped",
            Message::tr("The project's estimate for a new plant is of other data, and is left out."));
    }
    return carried;
}

/// For a project with both a plant's readings and a meter's: whether the file has the plant's factors.
bool holdsPlantReadings(const Source& file, Project& earlier, const Control& control) {
    bringUpToDate(savingsStudy(), kSavingsDataStep, earlier, control);
    const QStringList present = namesIn(seriesIn({file}, readingsImport(false), control));
    const QStringList factors = namesOf(earlier.result(kSavingsDataStep)->factors);
    return !factors.isEmpty() && std::ranges::all_of(factors, [&](const QString& name) {
        return positionOfName(present, name) >= 0;
    });
}

} // namespace
} // namespace wb::savings

namespace wb {

bool hasPlantReadings(const Recipe& recipe) {
    return recipe.options<savings::OriginOptions>().origin == savings::Origin::Simulator ||
           !recipe.attachment(kReadingsAttachments.baseline).isEmpty() ||
           !recipe.attachment(kReadingsAttachments.commissioning).isEmpty();
}

CarriedOver carrySavingsOver(const std::vector<Source>& files, Project& earlier, const Control& control) {
    const bool isMeter =
        !earlier.recipe.attachment(kMeterAttachment).isEmpty() &&
        !(hasPlantReadings(earlier.recipe) && savings::holdsPlantReadings(files.front(), earlier, control));
    return isMeter ? savings::withOtherMeter(files, earlier, control)
                   : savings::withOtherReadings(files, earlier, control);
}

} // namespace wb
