#include "core/project/command_text.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <ranges>

namespace wb {

QString shellWord(const QString& text) {
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_./:,+@%-][A-Za-z0-9_./:,+@%=-]*\z)");
    static const QRegularExpression key(R"((?!\n)\p{Cc})");
    if (text.contains(key)) {
        throw Error(Message::tr("A name or value holds a control character, which is not safe to paste."));
    }
    return plain.match(text).hasMatch() ? text : u'\'' + QString(text).replace(u'\'', R"('\'')") + u'\'';
}

void CommandText::start(const QString& command) {
    lines_ << "wattbench-cli " + command;
}

void CommandText::add(const QStringList& words) {
    for (const QString& word : words) {
        lines_.back() += u' ' + shellWord(word);
    }
}

void CommandText::addEach(const QString& flag, const QStringList& values) {
    for (const QString& value : values) {
        add({flag, value});
    }
}

QStringList CommandText::paths(const QString& attachment) {
    passOver(attachment);
    QStringList found;
    const Attachment held = project_.recipe.attachment(attachment);
    for (const Source& source : held.sources()) {
        if (source.path.isEmpty()) {
            throw Error(Message::tr("\"%1\" is held by the project, not read from a file.").arg(source.name));
        }
        if (!QFileInfo(source.path).isFile() || readFile(source.path).bytes != source.bytes) {
            throw Error(Message::tr("%1 has changed or moved since it was opened.").arg(source.path));
        }
        found << source.path;
    }
    return found;
}

void CommandText::addFlags(const Options& chosen, const Options& defaults, const QStringList& omitted) {
    for (const auto& [option, usual] : std::views::zip(chosen, defaults)) {
        if (option.value() == usual.value() || omitted.contains(option.key)) {
            continue;
        }
        if (option.kind == Option::Kind::Flag) {
            add({(option.value().toBool() ? "--" : "--no-") + option.key});
            continue;
        }
        usual.assignText(option.valueText());
        if (usual.value() != option.value()) {
            throw Error(Message::tr("The value of \"%1\" cannot be written as a flag.").arg(option.label));
        }
        add({"--" + option.key, option.valueText()});
    }
}

void CommandText::requireCovered(const QString& step) const {
    const Recipe& recipe = project_.recipe;
    const QStringList earlier = study_.upstream(step, recipe);
    for (const QString& input : study_.step(step).inputs(recipe)) {
        const QString name = input.mid(kGroupPrefix.size());
        const bool isUsual = input.startsWith(kGroupPrefix)
                                 ? recipe.groups.value(name) == study_.defaults().groups.value(name)
                                 : recipe.attachment(input).isEmpty();
        if (earlier.contains(input)) {
            requireCovered(input);
        } else if (!isUsual && !covered_.contains(input)) {
            throw Error(Message::tr("The step's command has no flag for some of what you chose."));
        }
    }
}

QString CommandText::textFor(const QString& step) const {
    requireCovered(step);
    return lines_.join(u'\n');
}

} // namespace wb
