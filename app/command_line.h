#pragma once

#include "app/terminal.h"
#include "core/base/random_options.h"
#include "core/io/import.h"
#include "core/learners/device.h"
#include "core/table/calendar.h"

#include <QCommandLineParser>

namespace wb {

/// Thrown once `--help` has been printed.
struct HelpShown : std::exception {};

/// One command's arguments, and its way to the terminal. A command declares what it takes, calls `parse`, and
/// then does its work; whatever was declared must live until then.
class CommandLine {
public:
    enum class Need { Optional, Required };

    /// `arguments` follow the command's name.
    CommandLine(const QString& command, const Message& summary, QStringList arguments);

    /// A positional argument that names a file to read.
    void addInput(const QString& name, const Message& help, QString& path);
    /// `--key FILE`, for a file to read.
    void addInputFlag(const QString& key, const Message& help, QString& path);
    /// `--key FILE`, which may be repeated, for files to read.
    void addInputs(const QString& key, const Message& help, QStringList& paths);
    /// FILE, `--with` and the import options, for `readTable`.
    void addTable();
    /// A flag for each option.
    void add(const Options& options);
    /// `--key FILE`. It is checked before any work: it can be written, and is no other file of the command.
    void addOutput(const QString& key, const Message& help, QString& path, Need need);
    void addJson();
    /// The calendar's options, and `--holidays FILE`, whose periods join them.
    void addCalendar(CalendarOptions& calendar);

    /// Also applies `--threads`.
    void parse();

    bool isGiven(const QString& key) const { return parser_.isSet(key); }
    bool wantsJson() const { return json_; }
    int seed() const { return random_.seed; }
    ImportOptions& importOptions() { return import_; }
    /// Imports the files, and passes on the import's warnings.
    ImportResult readTable();

    /// Warnings are held until the command succeeds, so that a failure is one message.
    void warn(const Warnings& warnings);
    void printWarnings() const;
    /// The message, with the data file's name unless it has one already.
    QString located(const Message& message) const;

private:
    struct Output {
        QString key;
        QString* path;
        Need need;
    };

    void assignFlag(const Option& option) const;
    void checkOutputs(QStringList taken) const;

    QString command_;
    QStringList arguments_;
    QCommandLineParser parser_;
    std::vector<std::pair<QString, QString*>> inputs_;
    std::vector<std::pair<QString, QString*>> inputFlags_;
    std::vector<std::pair<QString, QStringList*>> inputLists_;
    std::vector<Output> outputs_;
    Options options_;
    Warnings warnings_;
    QString tablePath_;
    QStringList tablePaths_;
    bool takesTable_ = false;
    bool readingStarted_ = false;
    ImportOptions import_;
    CalendarOptions* calendar_ = nullptr;
    QString calendarPath_;
    bool json_ = false;
    SeedOptions random_;
    int threads_ = 0;
    DeviceChoice device_ = DeviceChoice::Automatic;
};

} // namespace wb
