#include "app/command_line.h"
#include "app/commands.h"
#include "app/commands/project_outputs.h"
#include "app/report_engine.h"
#include "core/base/module.h"
#include "core/io/table_output.h"
#include "core/project/annual_study.h"
#include "core/project/load_study.h"
#include "core/project/metered_steps.h"
#include "core/project/other_data/other_data.h"
#include "core/project/project_file.h"
#include "core/project/rerun.h"
#include "core/project/savings_study.h"
#include "core/report/studies/study_report.h"
#include "core/savings/estimate.h"

#include <QFileInfo>

#include <algorithm>

namespace wb {
namespace {

struct RunFiles {
    QString project;
    QStringList data;
    QString report;
    QString predictions;
    QString coming;
    QString saved;

    void declare(CommandLine& line) {
        using enum CommandLine::Need;
        line.addInput("PROJECT", Message::tr("A project saved by the window, or by --save."), project);
        line.addInputs("data", Message::tr("Use this file in place of the project's data; may be repeated."),
                       data);
        line.addOutput("report", Message::tr("Write the report, as .pdf or .html."), report, Optional);
        line.addOutput("predictions",
                       Message::tr("Write the test forecasts, or each reading's saving, as CSV or xlsx."),
                       predictions, Optional);
        line.addOutput("out", Message::tr("Write the forecast of what follows the data as CSV or xlsx."),
                       coming, Optional);
        line.addOutput("save", Message::tr("Save the project with its new data and results."), saved,
                       Optional);
    }

    /// The message after the name of the file that it is about, unless it has that already.
    Error about(const Message& cause) const {
        const QStringList paths = data.isEmpty() ? QStringList(project) : data;
        const bool named = std::ranges::any_of(paths, [text = cause.text()](const QString& path) {
            return text.contains(QFileInfo(path).fileName());
        });
        return Error(named ? cause : Message::tr("%1: %2").arg(paths.join(", ")).arg(cause));
    }
};

const ReportEngine* loadReportEngine() {
    return loadModule<ReportEngine>(
        "libwb_drawing.so", "wbReportEngine",
        Message::tr("Cannot load the report module: %1. Check that Wattbench is fully installed."));
}

/// Where the window would say what is still lacking, a command has failed.
void requireSavings(const Project& project) {
    if (!project.recipe.attachment(kMeterAttachment).isEmpty()) {
        return;
    }
    if (!hasPlantReadings(project.recipe)) {
        throw Error(Message::tr("The project has no readings. Give them with --data."));
    }
    if (const Message& lacks = project.result(kSavingsEstimateStep)->lacks; !lacks.isEmpty()) {
        throw Error(lacks);
    }
}

/// Returns notes on what did not carry over, and on the steps that failed without costing the answer.
Warnings updateProject(const Study& study, Project& project, const RunFiles& files) {
    const QStringList requested = requestedSteps(study, project);
    Warnings notes;
    if (!files.data.isEmpty()) {
        CarriedOver carried = withOtherData(study, project, readFiles(files.data), terminalControl());
        project = std::move(carried.project);
        notes = std::move(carried.notes);
    }
    auto [required, wanted] = reportedSteps(study, project.recipe);
    // Quick steps that nothing here shows are worth their time only to a saved project.
    for (const Step& step : study.steps()) {
        if (requested.contains(step.id) || (step.runs == Step::Runs::ByItself && !files.saved.isEmpty())) {
            wanted << step.id;
        }
    }
    wanted.removeDuplicates();
    notes.append_range(rerun(study, required, wanted, project, terminalControl()));
    if (&study == &savingsStudy()) {
        requireSavings(project);
    }
    return notes;
}

QJsonObject runJson(CommandLine& line, const LoadedProject& run, const RunFiles& files, const Report& report,
                    const Warnings& notes) {
    QJsonObject json = projectJson(line, *run.study, run.project);
    QJsonArray codes;
    std::ranges::transform(notes, std::back_inserter(codes), &Warning::code);
    json["study"] = run.study->id();
    json["data"] = QJsonArray::fromStringList(files.data);
    json["run_notes"] = codes;
    json["simulated"] = report.isSimulated;
    return json;
}

} // namespace

void runProject(CommandLine& line) {
    RunFiles files;
    files.declare(line);
    line.addJson();
    line.parse();

    // Whatever can be refused is refused before the work.
    const ReportFormat format = files.report.isEmpty() ? ReportFormat::Pdf : reportFormatOf(files.report);
    const ReportEngine* engine = files.report.isEmpty() ? nullptr : loadReportEngine();
    LoadedProject run = loadProject({&loadStudy(), &savingsStudy(), &annualStudy()}, readFile(files.project));
    const Study& study = *run.study;
    if (!files.coming.isEmpty() && &study == &savingsStudy()) {
        throw Error(Message::tr("%1 is a savings project, which has no forecast. Leave out --out.")
                        .arg(files.project));
    }
    if (line.isGiven("seed")) {
        run.project.recipe.set(SeedOptions{line.seed()});
    }
    Warnings notes;
    try {
        notes = updateProject(study, run.project, files);
    } catch (const Error& error) {
        throw files.about(error.message());
    }

    const Report report = reportOf(study, run.project, notes);
    const QByteArray drawn = engine != nullptr ? engine->render(report, format) : QByteArray();
    if (!files.saved.isEmpty()) {
        writeFile(files.saved, saveProject(study, run.project));
    }
    if (!files.predictions.isEmpty()) {
        writeTable(files.predictions, predictionsCsv(study, run.project));
    }
    if (!files.coming.isEmpty()) {
        writeTable(files.coming, comingCsv(study, run.project));
    }
    if (engine != nullptr) {
        writeFile(files.report, drawn);
    }

    line.warn(notes);
    line.warn(report.warnings);
    if (line.wantsJson()) {
        print(runJson(line, run, files, report, notes));
        return;
    }
    for (const Message& sentence : report.summary()) {
        print(sentence.text());
    }
}

} // namespace wb
