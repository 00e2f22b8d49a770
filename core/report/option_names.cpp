#include "core/report/option_names.h"

#include "core/io/import_options.h"

#include <QRegularExpression>

#include <algorithm>

namespace wb {

QString withOptionNames(QString text) {
    static const QRegularExpression bracketed(QStringLiteral(R"( ?[(（]--[a-z-]+[)）])"));
    static const QRegularExpression flag(QStringLiteral(
        R"re((?<![\w-])--(?:with-|further-files )?([a-z-]+)(?: (?|"([^"]*)"|([^\s,;。，；]*[^\s,;.。，；])))?)re"));
    static const QRegularExpression plainValue(QStringLiteral(R"(^(?:none$|[A-Z\d-]|windows-))"));
    text.remove(bracketed);
    ImportOptions import;
    const Options options = import.declare();
    QString named;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : flag.globalMatch(text)) {
        const auto option = std::ranges::find(options, match.captured(1), &Option::key);
        if (option == options.end()) {
            continue;
        }
        // The word after a flag may be its value, or the sentence going on.
        const auto choice = std::ranges::find(option->choices, match.captured(2), &Choice::key);
        const Message value = choice != option->choices.end()          ? choice->label
                              : match.captured(2).contains(plainValue) ? Message::verbatim(match.captured(2))
                                                                       : Message();
        named += text.mid(done, match.capturedStart() - done) +
                 (value.isEmpty() ? Message::tr("“%1”") : Message::tr("“%1: %2”"))
                     .arg(option->label)
                     .arg(value)
                     .text();
        done = match.capturedEnd(value.isEmpty() ? 1 : 0);
    }
    return named + text.mid(done);
}

} // namespace wb
