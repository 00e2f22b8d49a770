#include "app/language_flag.h"

namespace wb {

Option languageOption(Language& language) {
    return Option::choice("language", language)
        .titled(Message::tr("Language"), Message::tr("The language of messages and help."));
}

QStringList applyLanguageFlag(const QStringList& arguments) {
    Language language = Language::System;
    useLanguage(language);
    const Option option = languageOption(language);
    const QString flag = "--" + option.key;
    QStringList others;
    for (qsizetype at = 0; at < arguments.size(); ++at) {
        if (arguments[at] == flag) {
            option.assignText(arguments.value(++at));
        } else if (arguments[at].startsWith(flag + u'=')) {
            option.assignText(arguments[at].mid(flag.size() + 1));
        } else {
            others << arguments[at];
        }
    }
    useLanguage(language);
    return others;
}

} // namespace wb
