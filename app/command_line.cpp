#include "app/command_line.h"

#include "app/language_flag.h"
#include "core/base/parallel.h"
#include "core/io/calendar_file.h"

#include <QDir>
#include <QFileInfo>

namespace wb {
namespace {

QString valueNameOf(const Option& option) {
    switch (option.kind) {
    case Option::Kind::Flag:
        return {};
    case Option::Kind::Integer:
        return "N";
    case Option::Kind::Number:
        return "X";
    case Option::Kind::Numbers:
    case Option::Kind::Names:
        return "A,B";
    case Option::Kind::Structured:
        return "JSON";
    case Option::Kind::Choice:
        return "CHOICE";
    case Option::Kind::Text:
        break;
    }
    return "TEXT";
}

QString helpOf(const Option& option) {
    QStringList parts{option.help.text()};
    QStringList keys;
    std::ranges::transform(option.choices, std::back_inserter(keys), &Choice::key);
    if (!keys.isEmpty()) {
        parts << Message::tr("One of: %1.").arg(keys.join(", ")).text();
    }
    const bool automatic =
        !option.automaticLabel.isEmpty() &&
        (option.valueText().isEmpty() || option.value().toDouble(kMissing) == option.minimum);
    const QString value = automatic ? option.automaticLabel.text() : option.valueText();
    if (option.kind != Option::Kind::Flag && option.kind != Option::Kind::Structured && !value.isEmpty()) {
        parts << Message::tr("Default: %1.")
                     .arg((automatic ? value : value + u' ' + option.unit.text()).trimmed())
                     .text();
    }
    return parts.join(u' ');
}

/// A flag that is on by default is offered as `--no-key`.
QString flagNameOf(const Option& option) {
    return option.kind == Option::Kind::Flag && option.value().toBool() ? "no-" + option.key : option.key;
}

QString identityOf(const QString& path) {
    const QFileInfo file(path);
    return file.exists() ? file.canonicalFilePath() : QDir::cleanPath(file.absoluteFilePath());
}

/// An output is written beside its place and then renamed, which would replace a device or a pipe.
void requireReplaceable(const QString& path) {
    const QFileInfo file(identityOf(path));
    if (!QFileInfo(path).dir().exists() || (file.exists() && !file.isFile())) {
        throw Error(Message::tr("Cannot write %1. Name a file in a folder that exists.").arg(path));
    }
    if (!QFileInfo(file.path()).isWritable() || (file.exists() && !file.isWritable())) {
        throw Error(
            Message::tr("Cannot write %1: it or its folder is read-only. Choose another place.").arg(path));
    }
}

} // namespace

CommandLine::CommandLine(const QString& command, const Message& summary, QStringList arguments)
    : command_(command), arguments_(std::move(arguments)) {
    parser_.setApplicationDescription(summary.text());
    parser_.addOption({{"h", "help"}, Message::tr("Show this help.").text()});
}

void CommandLine::addInput(const QString& name, const Message& help, QString& path) {
    parser_.addPositionalArgument(name, help.text());
    inputs_.emplace_back(name, &path);
}

void CommandLine::addInputFlag(const QString& key, const Message& help, QString& path) {
    parser_.addOption({key, help.text(), "FILE"});
    inputFlags_.emplace_back(key, &path);
}

void CommandLine::addInputs(const QString& key, const Message& help, QStringList& paths) {
    parser_.addOption({key, help.text(), "FILE"});
    inputLists_.emplace_back(key, &paths);
}

void CommandLine::addTable() {
    addInput("FILE", Message::tr("The readings."), tablePath_);
    takesTable_ = true;
}

void CommandLine::add(const Options& options) {
    for (const Option& option : options) {
        const QString name = flagNameOf(option);
        const QString help =
            name == option.key ? helpOf(option) : Message::tr("Turn off: %1.").arg(option.label).text();
        if (!parser_.addOption({name, help, valueNameOf(option)})) {
            throw std::logic_error("two options are named " + name.toStdString());
        }
        options_.push_back(option);
    }
}

void CommandLine::addOutput(const QString& key, const Message& help, QString& path, Need need) {
    parser_.addOption({key, help.text(), "FILE"});
    outputs_.push_back({key, &path, need});
}

void CommandLine::addJson() {
    add({Option::flag("json", json_)
             .titled(Message::tr("JSON"), Message::tr("Print the result as one JSON object."))});
}

void CommandLine::addCalendar(CalendarOptions& calendar) {
    calendar_ = &calendar;
    add(calendar.declare());
    addInputFlag("holidays", Message::tr("A file of holidays and terms: a table, or iCalendar."),
                 calendarPath_);
}

void CommandLine::parse() {
    if (takesTable_) {
        addInputs("with", Message::tr("Another file to append or join; may be repeated."), tablePaths_);
        add(import_.declare());
    }
    add(random_.declare());
    add({Option::integer("threads", threads_, 0, 1024)
             .titled(Message::tr("Threads"), Message::tr("The most threads to use."))
             .automatic(Message::tr("Every core"))});
    add({Option::choice("device", device_)
             .titled(Message::tr("Device"), Message::tr("Where networks train."))});
    Language language = Language::System; // For the help alone: it is in use already.
    add({languageOption(language)});
    const auto usageError = [this](const Message& cause) {
        return Error(Message::tr("%1 See: wattbench-cli %2 --help").arg(cause).arg(command_));
    };
    if (!parser_.parse(QStringList{command_} + arguments_)) {
        throw usageError(Message::verbatim(parser_.errorText()));
    }
    if (parser_.isSet("help")) {
        const QString help = parser_.helpText();
        print(Message::tr("Usage: wattbench-cli %1").arg(command_).text() +
              help.mid(help.indexOf(" [")).trimmed().prepend(u' '));
        throw HelpShown();
    }
    QStringList given = parser_.positionalArguments();
    if (given.size() != std::ssize(inputs_)) {
        throw usageError(given.size() < std::ssize(inputs_)
                             ? Message::tr("%1 is missing.").arg(inputs_[given.size()].first)
                             : Message::tr("\"%1\" is one argument too many.").arg(given.last()));
    }
    for (qsizetype position = 0; position < given.size(); ++position) {
        *inputs_[position].second = given[position];
    }
    for (const auto& [key, path] : inputFlags_) {
        *path = parser_.value(key);
        given << parser_.values(key);
    }
    for (const auto& [key, paths] : inputLists_) {
        *paths = parser_.values(key);
        given << *paths;
    }
    if (takesTable_) {
        tablePaths_.prepend(tablePath_);
    }
    for (const Option& option : options_) {
        assignFlag(option);
    }
    for (const Output& output : outputs_) {
        *output.path = parser_.value(output.key);
        if (output.path->isEmpty() && output.need == Need::Required) {
            throw usageError(Message::tr("%1 is missing.").arg("--" + output.key));
        }
    }
    checkOutputs(given);
    setThreadCount(threads_);
    chooseDevice(device_);
    if (!calendarPath_.isEmpty()) {
        std::ranges::copy(readCalendar(readFile(calendarPath_)), std::back_inserter(calendar_->periods));
    }
}

void CommandLine::assignFlag(const Option& option) const {
    const QString name = flagNameOf(option);
    if (!parser_.isSet(name)) {
        return;
    }
    if (option.kind == Option::Kind::Flag) {
        option.assign(name == option.key);
    } else {
        const bool isList = option.kind == Option::Kind::Names || option.kind == Option::Kind::Numbers;
        option.assignText(isList ? parser_.values(name).join(u',') : parser_.value(name));
    }
}

void CommandLine::checkOutputs(QStringList taken) const {
    std::ranges::transform(taken, taken.begin(), identityOf);
    for (const Output& output : outputs_) {
        const QString& path = *output.path;
        if (path.isEmpty()) {
            continue;
        }
        if (taken.contains(identityOf(path))) {
            throw Error(
                Message::tr("--%1 would overwrite %2, which this command also uses. Choose another name.")
                    .arg(output.key)
                    .arg(path));
        }
        requireReplaceable(path);
        taken << identityOf(path);
    }
}

ImportResult CommandLine::readTable() {
    const std::vector<Source> sources = readFiles(tablePaths_);
    readingStarted_ = true;
    ImportResult result = importTable(sources, import_, terminalControl());
    warn(result.warnings);
    return result;
}

void CommandLine::warn(const Warnings& warnings) {
    warnings_.insert(warnings_.end(), warnings.begin(), warnings.end());
}

void CommandLine::printWarnings() const {
    QStringList lines;
    for (const Warning& warning : warnings_) {
        lines << Message::tr("Warning: %1").arg(warning.message).text();
    }
    lines.removeDuplicates();
    std::ranges::for_each(lines, printNote);
}

QString CommandLine::located(const Message& message) const {
    const QString text = message.text();
    const bool named = std::ranges::any_of(
        tablePaths_, [&](const QString& path) { return text.contains(QFileInfo(path).fileName()); });
    return named || !readingStarted_ ? text : tablePath_ + ": " + text;
}

} // namespace wb
