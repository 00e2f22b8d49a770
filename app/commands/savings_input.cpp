#include "app/commands/savings_input.h"

#include "core/report/savings/estimate_report.h"
#include "core/savings/text_factors.h"

namespace wb::savings {
namespace {

QStringList columnNamesOf(const Table& table) {
    QStringList names;
    std::ranges::transform(table.columns, std::back_inserter(names), &Column::name);
    return names;
}

} // namespace

SavingsInput::SavingsInput(CommandLine& line) : line_(line) {
    line.add({Option::text("baseline", paths_.baseline)
                  .titled(Message::tr("Baseline"), Message::tr("The file of the old plant's readings.")),
              Option::text("commissioning", paths_.commissioning)
                  .titled(Message::tr("Commissioning"), Message::tr("The file of the new plant's readings.")),
              Option::text("readings", bothPath_)
                  .titled(Message::tr("Readings"),
                          Message::tr("One file with both periods, in place of those two."))});
    Options split = origin_.declare();
    split.erase(split.begin()); // The files that are given settle the origin.
    line.addJson();
    for (const Options& group : {reference_.declare(), columns.declare(), split, meters_.declare(),
                                 method_.declare(), efficiency_.declare(), prices.declare()}) {
        line.add(group);
    }
    line.add(
        {Option::flag("keep-uses", keepsUses)
             .titled(Message::tr("Keep uses"),
                     Message::tr("As in the window, --at, --bounds and --limits change no column's use."))});
}

Tables SavingsInput::readFiles() {
    const bool hasBaseline = !paths_.baseline.isEmpty() || efficiency_.oldEfficiency > 0;
    if (bothPath_.isEmpty() ? paths_.commissioning.isEmpty() || !hasBaseline
                            : !(paths_.baseline + paths_.commissioning).isEmpty()) {
        throw Error(Message::tr("Give --baseline FILE (or --old-efficiency PERCENT) and --commissioning "
                                "FILE, or else --readings FILE alone."));
    }
    origin_.origin = bothPath_.isEmpty() ? Origin::TwoTables : Origin::OneTable;
    const auto sourcesOf = [](const QString& path) {
        return path.isEmpty() ? std::vector<Source>() : std::vector{readFile(path)};
    };
    return readTables({sourcesOf(paths_.baseline + bothPath_), sourcesOf(paths_.commissioning)}, origin_, {},
                      line_.seed(), terminalControl());
}

void SavingsInput::requireColumns(const Tables& tables, const QStringList& named) const {
    QStringList all;
    for (const Period period : kPeriods) {
        const QStringList names = columnNamesOf(tables.periods[period].table);
        const bool hasOwn = period == Period::Commissioning && !columns.commissioningEnergy.isEmpty();
        const QString& energy = hasOwn ? columns.commissioningEnergy : columns.energy;
        if (!names.isEmpty() && !energy.isEmpty() && positionOfName(names, energy) < 0) {
            throw Error(Message::tr("%1 has no column \"%2\". Give one of these to --%3: %4.")
                            .arg(tables.periods[period].name)
                            .arg(energy)
                            .arg(period == Period::Baseline || paths_.baseline.isEmpty()
                                     ? "energy"
                                     : "commissioning-energy")
                            .arg(names.join(", ")));
        }
        all << names;
    }
    all.removeDuplicates();
    for (const QString& name : named + columns.settings + columns.conditions + columns.outcomes +
                                   columns.ignored + columns.leftOut + QStringList(columns.output)) {
        if (!name.isEmpty() && positionOfName(all, name) < 0) {
            throw Error(
                Message::tr("There is no column \"%1\" in %2. The columns are: %3.")
                    .arg(name)
                    .arg(QStringList{paths_.baseline + bothPath_, paths_.commissioning}.join(u' ').trimmed())
                    .arg(all.join(", ")));
        }
    }
}

void SavingsInput::takeSamples(const Tables& tables, const QStringList& named) {
    const std::vector<ColumnUse> uses = columnUses(tables, columns, named);
    samples = samplesOf(tables, uses, columns, meters_);
    const auto noEnergy = std::ranges::find(samples.warnings, "no-energy", &Warning::code);
    if (noEnergy != samples.warnings.end()) {
        throw Error(Message::tr("No column of energy with positive values was found in one of the periods. "
                                "Name it with --energy."));
    }
    for (const QString& name : named) {
        if (positionOfName(namesOf(samples.factors) + namesOf(samples.constants) + namesOf(samples.leftOut),
                           name) < 0) {
            throw Error(Message::tr("--at names \"%1\", which is no factor. The factors are: %2.")
                            .arg(name)
                            .arg(namesOf(samples.factors).join(", ")));
        }
    }
    QStringList followers = !keepsUses && samples.rows(Period::Commissioning) > 0
                                ? followersOf(samples, reference_.at)
                                : QStringList();
    followers.removeIf(
        [&](const QString& name) { return std::ranges::find(uses, name, &ColumnUse::name)->chosen; });
    if (!followers.isEmpty()) {
        columns.leftOut << followers;
        samples = samplesOf(tables, uses, columns, meters_);
        line_.warn({{"followers", Message::tr("Left out, because they follow from the factors that --at "
                                              "names: %1. To keep one, give it to --at or --conditions.")
                                      .arg(followers.join(", "))}});
    }
}

void SavingsInput::readSamples() {
    const Tables tables = readFiles();
    reference_.at = withWordsAsColumns(reference_.at, tables);
    const QStringList named = keepsUses ? QStringList() : assignedNames(reference_.at);
    requireColumns(tables, named);
    takeSamples(tables, named);
    line_.warn(tables.warnings);
    line_.warn(samples.warnings);
}

void SavingsInput::estimateSaving() {
    readSamples();
    fit = fitPlant(samples, method_, efficiency_, line_.seed(), terminalControl());
    if (!fit.model) {
        throw Error(fit.lacks);
    }
    estimate = savings::estimateSaving(samples, fit, reference_);
    QStringList unnamed;
    Series usual;
    const QStringList texts = assignedTexts(estimate.factors, reference_.at);
    for (qsizetype factor = 0; factor < texts.size(); ++factor) {
        if (texts[factor].isEmpty()) {
            unnamed << estimate.factors[factor];
            usual.push_back(estimate.point[factor]);
        }
    }
    if (!reference_.at.isEmpty() && !unnamed.isEmpty()) {
        line_.warn({{"unnamed-factors",
                     Message::tr("Not named in --at, so held at what is usual for the new plant: %1.")
                         .arg(pointSentence(unnamed, usual))}});
    }
    line_.warn(fit.warnings);
    line_.warn(estimate.warnings);
}

QStringList assignedNames(const QStringList& items) {
    QStringList names;
    for (const auto& [name, value] : assignmentsIn(items)) {
        names << name;
    }
    return names;
}

QJsonObject valuesJson(const QStringList& names, const Series& values) {
    QJsonObject object;
    for (qsizetype at = 0; at < names.size(); ++at) {
        object[names[at]] = values[at];
    }
    return object;
}

QJsonObject figureJson(const Figure& figure) {
    return {{"value", figure.value}, {"lower", figure.lower}, {"upper", figure.upper}};
}

} // namespace wb::savings
