#include "core/report/studies/draft.h"

#include <QCoreApplication>
#include <QDateTime>

#include <ranges>

namespace wb {
namespace {

/// "x=1:2" or "x=1", in words.
Message assignmentText(const QString& item, bool isRange) {
    const qsizetype equals = item.lastIndexOf(u'=');
    if (equals < 0) {
        return Message::verbatim(item);
    }
    const QString name = item.first(equals).trimmed();
    const QString value = item.sliced(equals + 1).trimmed();
    if (!isRange) {
        return Message::verbatim(name + " = " + value);
    }
    const QString least = value.section(u':', 0, 0).trimmed();
    const QString most = value.section(u':', 1).trimmed();
    if (least.isEmpty() == most.isEmpty()) {
        return least.isEmpty() ? Message::tr("%1: any value").arg(name)
                               : Message::tr("%1: from %2 to %3").arg(name).arg(least).arg(most);
    }
    return (least.isEmpty() ? Message::tr("%1: at most %2") : Message::tr("%1: at least %2"))
        .arg(name)
        .arg(least + most);
}

QString namesText(const Option& option) {
    QStringList items = option.value().toVariant().toStringList();
    for (QString& item : items) {
        item = assignmentText(item, option.holdsRanges).text();
    }
    return items.join("; ");
}

Message settingText(const Option& option) {
    const QCborValue value = option.value();
    if (option.kind == Option::Kind::Flag) {
        return value.toBool() ? Message::tr("yes") : Message::tr("no");
    }
    if (option.kind == Option::Kind::Choice) {
        return option.choices.at(indexOfChoice(option.choices, value.toString())).label;
    }
    if (option.kind == Option::Kind::Structured) {
        return Message::tr("Entries: %1").arg(value.toArray().size());
    }
    if (!option.automaticLabel.isEmpty() &&
        (option.valueText().isEmpty() || value.toDouble(kMissing) == option.minimum)) {
        return option.automaticLabel;
    }
    const QString text = option.kind == Option::Kind::Names ? namesText(option) : option.valueText();
    return option.unit.isEmpty() ? Message::verbatim(text) : Message::tr("%1 %2").arg(text).arg(option.unit);
}

} // namespace

bool Draft::takeIfCurrent(const QString& step) {
    if (!study_.isCurrent(step, project_)) {
        return false;
    }
    warnings.append_range(project_.results.at(step).warnings);
    return true;
}

Message Draft::absenceOf(const QString& step, const Message& part) const {
    return (project_.results.contains(step)
                ? Message::tr(
                      "%1: left out, because its result is from earlier data or options. Run it again.")
                : Message::tr("%1: left out, because it has no result."))
        .arg(part);
}

void Draft::leaveOut(const Message& part, const Message& reason) {
    leftOut_.push_back(Message::tr("%1: left out. %2").arg(part).arg(withOptionNames(reason.text())));
}

void Draft::begin(const Message& name, const std::vector<Source>& files) {
    auto names = files | std::views::transform(&Source::name) | std::ranges::to<QStringList>();
    names.removeAll(QString()); // Typed readings have none.
    title = names.isEmpty() ? name : Message::tr("%1: %2").arg(name).arg(names.join(", "));
    add(Text::Style::Title, name);
    const QString today = QDateTime::currentDateTimeUtc().toString("yyyy-MM-dd HH:mm");
    add(Text::Style::Small, (names.isEmpty() ? Message::tr("Made by Wattbench %1 on %2 UTC.")
                                             : Message::tr("From %3. Made by Wattbench %1 on %2 UTC."))
                                .arg(QCoreApplication::applicationVersion())
                                .arg(today)
                                .arg(names.join(", ")));
    if (std::ranges::any_of(names, [](const QString& file) { return file.startsWith("Simulated "); })) {
        labelAsSimulated();
    }
}

void Draft::labelAsSimulated() {
    if (!std::exchange(isSimulated, true)) {
        label(Message::tr("Simulated data"),
              Message::tr("These figures rest on simulated data, not on measurements."));
    }
}

void Draft::addWarnings() {
    if (!notes_.empty()) {
        subheading(Message::tr("Notes on this run"));
    }
    for (const Warning& note : notes_) {
        say(Message::verbatim(withOptionNames(note.message.text())));
    }
    QStringList texts;
    texts.reserve(std::ssize(warnings));
    for (const Warning& warning : warnings) {
        texts << withOptionNames(warning.message.text());
    }
    texts.removeDuplicates();
    for (const Message& said : summary()) {
        texts.removeAll(said.text());
    }
    if (!texts.isEmpty()) {
        subheading(Message::tr("Warnings"));
    }
    for (const QString& text : std::as_const(texts)) {
        say(Message::verbatim(text));
    }
}

void Draft::listSettings(const Message& step, Listed listed, const Options& chosen, const Options& defaults) {
    for (const auto& [option, usual] : std::views::zip(chosen, defaults)) {
        const bool changed = option.value() != usual.value();
        const bool isMain = !option.isAdvanced && !option.hasOwnEditor && option.condition.first.isEmpty();
        const Message value = settingText(option);
        if (changed || (listed == Listed::Main && isMain && !value.isEmpty())) {
            settings_.rows.push_back(
                {Cell::of(std::exchange(lastListed_, step) == step ? Message() : step),
                 Cell::of(option.key.startsWith("with-") ? Message::tr("%1, second file").arg(option.label)
                                                         : option.label),
                 {.text = value, .strong = changed}});
        }
    }
}

void Draft::finish() {
    if (!settings_.rows.empty()) {
        heading(Message::tr("Settings"));
        settings_.headers = {Message::tr("Page"), Message::tr("Option"), Message::tr("Value")};
        table(
            Message::tr("Values in bold differ from the defaults. Options that are not listed have theirs."),
            settings_);
    }
    if (!leftOut_.empty()) {
        heading(Message::tr("Not in this report"));
    }
    for (const Message& part : leftOut_) {
        say(part);
    }
}

QString quantityText(double value, const QString& unit, int digits) {
    return (numberText(value, digits) + u' ' + unit).trimmed();
}

QString tenthsText(double percent) {
    return decimalText(percent, 1);
}

} // namespace wb
