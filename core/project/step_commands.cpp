#include "core/project/step_commands.h"

#include "core/annual/backtest.h"
#include "core/annual/scenarios.h"
#include "core/annual/width_search.h"
#include "core/compare/grid.h"
#include "core/compare/plans.h"
#include "core/explore/explore.h"
#include "core/forecast/evaluate.h"
#include "core/importance/load_importance.h"
#include "core/io/import.h"
#include "core/metered/metered.h"
#include "core/project/annual_study.h"
#include "core/project/command_text.h"
#include "core/project/compare_steps.h"
#include "core/project/importance_steps.h"
#include "core/project/load_study.h"
#include "core/project/metered_steps.h"
#include "core/project/savings_study.h"
#include "core/savings/economics.h"
#include "core/savings/experiments.h"
#include "core/savings/search.h"
#include "core/savings/what_if.h"
#include "core/vmd/tune.h"

namespace wb {
namespace {

QStringList neededPaths(CommandText& line, const QString& attachment) {
    const QStringList paths = line.paths(attachment);
    if (paths.isEmpty()) {
        throw Error(Message::tr("The step's command needs a file that is not open."));
    }
    return paths;
}

void addJoinedFiles(CommandText& line, const QString& attachment) {
    const QStringList paths = neededPaths(line, attachment);
    line.add(paths.first(1));
    line.addEach("--with", paths.sliced(1));
}

/// The command, its `first` words, and the table.
void startOnTable(CommandText& line, const QString& command, const QStringList& first = {}) {
    line.start(command);
    line.add(first);
    addJoinedFiles(line, kDataAttachment);
    line.sayAll<ImportOptions>();
}

void startOnTrainingPart(CommandText& line, const QString& command) {
    startOnTable(line, command);
    line.add({"--training-part"});
    line.sayAll<SplitOptions, CleanOptions>();
}

/// `setByPlan` are the options that the command does not take, because it sets them itself.
void startTraining(CommandText& line, const QString& command, const QStringList& setByPlan = {}) {
    startOnTable(line, command);
    ForecastOptions chosen = forecastOptionsOf(line.project().recipe);
    visitGroups(chosen, [&](const auto& options) { line.say(options, setByPlan); });
}

void startOnModels(CommandText& line, const QString& command, const QStringList& alsoSetByPlan = {}) {
    startTraining(line, command, QStringList{"model", "vmd", "multi-task"} + alsoSetByPlan);
}

void sayDecompositions(CommandText& line, bool tunes) {
    if (!loadStudy().isCurrent(kTrainingPartStep, line.project())) {
        throw Error(Message::tr("The training part is not known yet."));
    }
    const Table& table = line.project().result(kTrainingPartStep)->table;
    const auto known = line.options<DecomposeOptions>().knownBy(table);
    for (const QString& load : table.names(Role::Load)) {
        startOnTrainingPart(line, "vmd");
        line.add({"--column", load});
        line.say(DecomposeOptions{known.settingsFor(load)},
                 tunes ? QStringList{"modes", "alpha"} : QStringList());
        if (tunes) {
            line.add({"--tune"});
            line.sayAll<TuneOptions, SeedOptions>();
        }
    }
}

void sayResults(CommandText& line) {
    if (const QStringList model = line.paths(kModelAttachment); model.isEmpty()) {
        startTraining(line, "train");
    } else {
        startOnTable(line, "forecast", model);
        line.add({"--out", "forecast.csv"});
    }
    line.addEach("--weather-forecast", line.paths(kWeatherForecastAttachment));
    line.sayAll<OutlookOptions>();
}

void startOnReadings(CommandText& line, const QString& command, const QStringList& words = {}) {
    using namespace savings;
    const Origin origin = line.options<OriginOptions>().origin;
    if (origin == Origin::Simulator) {
        throw Error(Message::tr("The readings come from the oven simulator, not from a file."));
    }
    line.start(command);
    if (origin == Origin::OneTable) {
        line.add({"--readings", neededPaths(line, kReadingsAttachments.baseline).front()});
        line.passOver(kReadingsAttachments.commissioning);
    } else {
        line.addEach("--baseline", line.paths(kReadingsAttachments.baseline));
        line.add({"--commissioning", neededPaths(line, kReadingsAttachments.commissioning).front()});
    }
    line.add(words);
    line.passOver(group<OvenOptions>());
    line.sayAll<OriginOptions, ColumnOptions, MeterOptions, MethodOptions, EfficiencyOptions,
                ReferenceOptions, EconomicsOptions, SeedOptions>({"origin"});
    if (command == u"tune" || !line.options<ReferenceOptions>().at.isEmpty()) {
        line.add({"--keep-uses"});
    }
}

void sayExperiment(CommandText& line) {
    using namespace savings;
    line.start("experiment");
    line.sayAll<ExperimentOptions, MethodOptions, OvenOptions, SeedOptions>(optionsSetByExhibits());
}

void sayMetered(CommandText& line) {
    line.start("metered");
    addJoinedFiles(line, kMeterAttachment);
    line.addEach("--typical-year", line.paths(kTypicalYearAttachment));
    line.sayAll<MeteredOptions, MeterFileOptions, SeedOptions>();
}

void startOnRegion(CommandText& line, const QString& command, const QStringList& words) {
    startOnTable(line, command);
    line.add(words);
    line.sayAll<annual::RegionOptions, annual::ModelOptions, annual::BasisOptions, ImportanceOptions,
                SelectionOptions, SeedOptions>();
}

template <class... Own>
std::function<void(CommandText&)> annualCommand(const QStringList& words = {}) {
    return [words](CommandText& line) {
        startOnRegion(line, "annual", words);
        line.sayAll<annual::WidthOptions, annual::DbnOptions, Own...>();
    };
}

using CommandsByStep = std::map<QString, std::function<void(CommandText&)>>;

CommandsByStep loadStepCommands() {
    CommandsByStep commands;
    commands[kImportStep] = [](CommandText& line) { startOnTable(line, "import"); };
    commands[kCleanStep] = [](CommandText& line) {
        startOnTable(line, "clean");
        line.sayAll<CleanOptions>();
    };
    commands[kExploreStep] = [](CommandText& line) {
        startOnTable(line, "explore");
        line.sayAll<ExploreOptions, CleanOptions, CalendarOptions>();
    };
    commands[kCorrelateStep] = [](CommandText& line) {
        startOnTrainingPart(line, "correlate");
        line.say(line.options<CorrelateOptions>(), {}, {.lags = 48});
    };
    commands[kLoadImportanceStep] = [](CommandText& line) {
        startOnTable(line, "importance");
        line.sayAll<LoadImportanceOptions, SelectionOptions, SplitOptions, CleanOptions, CalendarOptions,
                    SeedOptions>();
    };
    commands[kDecomposeStep] = [](CommandText& line) { sayDecompositions(line, false); };
    commands[kTuneStep] = [](CommandText& line) { sayDecompositions(line, true); };
    commands[kTrainStep] = [](CommandText& line) { startTraining(line, "train"); };
    commands[kResultsStep] = sayResults;
    commands[kCompareStep] = [](CommandText& line) {
        startOnModels(line, "compare");
        line.sayAll<CompareOptions>();
    };
    commands[kBacktestStep] = [](CommandText& line) {
        startOnModels(line, "compare", {"protocol", "test-from"});
        line.add({"--backtest"});
        line.sayAll<CompareOptions, BacktestOptions>();
    };
    commands[kGridStep] = [](CommandText& line) {
        startTraining(line, "grid-search", {"protocol"});
        line.sayAll<GridOptions>();
    };
    commands[kLookAheadStep] = [](CommandText& line) {
        startOnModels(line, "look-ahead", {"protocol"});
        line.sayAll<LookAheadOptions>();
    };
    return commands;
}

CommandsByStep savingsStepCommands() {
    CommandsByStep commands;
    commands[kSavingsEstimateStep] = [](CommandText& line) { startOnReadings(line, "savings"); };
    commands[kSavingsDataStep] = commands[kSavingsEstimateStep];
    commands[kSavingsImportanceStep] = [](CommandText& line) {
        startOnReadings(line, "savings", {"--importance"});
        line.sayAll<ImportanceOptions, SelectionOptions>();
    };
    commands[kSavingsMethodsStep] = [](CommandText& line) {
        startOnReadings(line, "savings", {"--compare-methods"});
    };
    commands[kSavingsWhatIfStep] = [](CommandText& line) {
        startOnReadings(line, "tune");
        line.sayAll<savings::WhatIfOptions, savings::SearchOptions>({"across", "up", "mapped"});
    };
    commands[kSavingsExperimentStep] = sayExperiment;
    commands[kMeteredStep] = sayMetered;
    return commands;
}

CommandsByStep annualStepCommands() {
    return {{kRegionStep, annualCommand()},
            {kDriversStep, [](CommandText& line) { startOnRegion(line, "importance", {"--annual"}); }},
            {kWidthsStep, annualCommand<annual::SearchOptions>({"--search"})},
            {kAnnualTrainStep, annualCommand()},
            {kAnnualCompareStep, annualCommand<annual::RollingOptions>({"--compare"})},
            {kOutlookStep, annualCommand<annual::ScenarioOptions>({"--forecast"})}};
}

const CommandsByStep& commandsOfStudy(const Study& study) {
    static const std::map<QString, CommandsByStep> commands{{loadStudy().id(), loadStepCommands()},
                                                            {savingsStudy().id(), savingsStepCommands()},
                                                            {annualStudy().id(), annualStepCommands()}};
    return commands.at(study.id());
}

} // namespace

bool hasCommand(const Study& study, const QString& step) {
    return commandsOfStudy(study).contains(step);
}

QString commandFor(const Study& study, const QString& step, const Project& project) {
    CommandText line(study, project);
    commandsOfStudy(study).at(step)(line);
    return line.textFor(step);
}

QString commandToRun(const QString& projectPath) {
    return "wattbench-cli run " + shellWord(projectPath);
}

} // namespace wb
