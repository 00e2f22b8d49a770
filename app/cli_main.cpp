#include "app/command_line.h"
#include "app/commands.h"
#include "app/language_flag.h"
#include "core/base/application.h"

#include <QCoreApplication>
#include <QScopeGuard>

#include <csignal>

namespace wb {
namespace {

constexpr int kBadInput = 2;

struct Command {
    QString name;
    Message summary;
    void (*run)(CommandLine&);
};

std::vector<Command> commands() {
    return {
        {"import", Message::tr("Read, append and join files into one table."), runImport},
        {"clean", Message::tr("Flag meter faults, and fill gaps."), runClean},
        {"explore", Message::tr("Clean, then give monthly totals, profiles and unusual days."), runExplore},
        {"correlate", Message::tr("Correlate the columns as given, and propose inputs."), runCorrelate},
        {"importance", Message::tr("Rank inputs by a random forest, on training rows only."), runImportance},
        {"vmd", Message::tr("Split one column as given into modes."), runVmd},
        {"train", Message::tr("Clean, train a forecast model, and score it on the test part."), runTrain},
        {"forecast", Message::tr("Forecast the steps after a file's last reading with a saved model."),
         runForecast},
        {"compare", Message::tr("Rank forecast models on the same readings, or backtest them."), runCompare},
        {"grid-search", Message::tr("Find a model's best settings on the validation part."), runGridSearch},
        {"look-ahead", Message::tr("Score a model causally and under the paper's protocol."), runLookAhead},
        {"savings", Message::tr("Estimate what a new plant saves, from a few of its readings."), runSavings},
        {"tune", Message::tr("Find the settings with which the new plant uses least."), runTune},
        {"oven", Message::tr("Write readings of the simulated drying oven."), runOven},
        {"experiment", Message::tr("Compute a table or figure of the savings paper."), runExperiment},
        {"metered", Message::tr("Find what a finished project saved, from meter readings or bills."),
         runMetered},
        {"annual", Message::tr("Test and forecast a region's yearly consumption from its drivers."),
         runAnnual},
        {"run", Message::tr("Rerun a saved project, on other data if given, and report on it."), runProject},
    };
}

QString usage() {
    QStringList lines{Message::tr("Usage: wattbench-cli COMMAND [options]").text(), {}};
    for (const Command& command : commands()) {
        lines << "  " + command.name.leftJustified(13) + command.summary.text();
    }
    lines << QString() << Message::tr("For a command's options: wattbench-cli COMMAND --help").text();
    return lines.join(u'\n');
}

int runCommand(const Command& command, const QStringList& arguments) {
    CommandLine line(command.name, command.summary, arguments);
    try {
        command.run(line);
        line.printWarnings();
        return 0;
    } catch (const HelpShown&) {
        return 0;
    } catch (const Error& error) {
        printNote(line.located(error.message()));
        return kBadInput;
    } catch (...) {
        printNote(line.located(currentExceptionMessage()));
        return 1;
    }
}

int dispatch(const QStringList& arguments) {
    const QString name = arguments.value(1);
    for (const Command& command : commands()) {
        if (command.name == name) {
            return runCommand(command, arguments.mid(2));
        }
    }
    if (name == "--help" || name == "-h" || name == "--version") {
        print(name == "--version" ? QStringLiteral("Wattbench " WB_VERSION) : usage());
        return 0;
    }
    printNote(name.isEmpty()
                  ? usage()
                  : Message::tr("There is no command \"%1\". See: wattbench-cli --help").arg(name).text());
    return kBadInput;
}

} // namespace
} // namespace wb

int main(int argc, char** argv) {
    // A closed pipe or a limit on file size then fails the write, which says so.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    wb::nameApplication();
    QCoreApplication::setApplicationVersion(WB_VERSION);
    // Not on the stack, because drawing a report replaces it by a QApplication.
    new QCoreApplication(argc, argv);
    const QScopeGuard deleteApplication([] { delete QCoreApplication::instance(); });
    try {
        return wb::dispatch(wb::applyLanguageFlag(QCoreApplication::arguments()));
    } catch (const wb::Error& error) {
        wb::printNote(error.message().text());
        return wb::kBadInput;
    }
}
