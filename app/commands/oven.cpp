#include "app/command_line.h"
#include "app/commands.h"
#include "core/io/csv_writer.h"
#include "core/io/table_output.h"
#include "core/report/savings/experiment_report.h"

// The commands that work on the simulated oven.

namespace wb {
namespace {

QJsonObject experimentJson(const savings::Experiment& experiment) {
    const auto numbers = [](const Series& values) {
        QJsonArray array;
        std::ranges::copy(values, std::back_inserter(array));
        return array;
    };
    QJsonArray parts;
    for (const savings::ExperimentPart& part : experiment.parts) {
        QJsonArray series;
        for (const auto& [name, values] : part.series) {
            series << QJsonObject{{"name", name.text()}, {"values", numbers(values)}};
        }
        parts << QJsonObject{{"title", part.title.text()}, {"x", numbers(part.x)}, {"series", series}};
    }
    return {{"exhibit", choiceOf(experiment.exhibit).key}, {"parts", parts}};
}

} // namespace

void runOven(CommandLine& line) {
    savings::OvenOptions oven;
    savings::Both<QString> paths;
    line.addOutput("baseline", Message::tr("Write the coal-fired readings as CSV or xlsx."), paths.baseline,
                   CommandLine::Need::Required);
    line.addOutput("commissioning", Message::tr("Write the electric readings as CSV or xlsx."),
                   paths.commissioning, CommandLine::Need::Required);
    line.add(oven.declare());
    line.parse();
    const savings::Both<Table> tables = simulateOven(oven, line.seed());
    for (const savings::Period period : savings::kPeriods) {
        writeTable(paths[period], tableToCsv(tables[period]));
    }
    printNote(Message::tr("These readings are simulated, by a reconstruction of the paper's oven.").text());
}

void runExperiment(CommandLine& line) {
    savings::ExperimentOptions options;
    savings::MethodOptions method;
    savings::OvenOptions oven;
    line.addJson();
    line.add(options.declare());
    Options rest = method.declare();
    std::ranges::copy(oven.declare(), std::back_inserter(rest));
    const QStringList fixed = savings::optionsSetByExhibits();
    std::erase_if(rest, [&](const Option& option) { return fixed.contains(option.key); });
    line.add(rest);
    line.parse();
    const savings::Experiment experiment =
        savings::runExperiment(options, oven, method, line.seed(), terminalControl());
    if (line.wantsJson()) {
        print(experimentJson(experiment));
        return;
    }
    print(choiceOf(experiment.exhibit).label.text());
    print(experimentCaption(experiment).text() + u'\n');
    print(experimentSheet(experiment));
}

} // namespace wb
