#include "core/language/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace wb {
namespace {

QLocale localeOf(Language language) {
    return QLocale(language == Language::Chinese ? "zh_CN" : "en_US");
}

Language languageOfSystem() {
    for (const QString& preferred : QLocale::system().uiLanguages()) {
        for (const Language language : {Language::English, Language::Chinese}) {
            if (QLocale(preferred).language() == localeOf(language).language()) {
                return language;
            }
        }
    }
    return Language::English;
}

} // namespace

const Choices& choicesOf(Language) {
    // Each language bears its own name, so that its readers find it from any other.
    static const Choices choices{{"system", Message::tr("Follow the system")},
                                 {"en", Message::verbatim("English")},
                                 {"zh", Message::verbatim("简体中文")}};
    return choices;
}

void useLanguage(Language language) {
    const QLocale locale = localeOf(language == Language::System ? languageOfSystem() : language);
    QLocale::setDefault(locale);
    qDeleteAll(qApp->findChildren<QTranslator*>());
    for (const auto& [catalogue, folder] :
         {std::pair<QString, QString>{"qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)},
          {"wattbench", ":/translations"}}) {
        auto* translator = new QTranslator(qApp);
        if (translator->load(catalogue + u'_' + locale.name(), folder)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

} // namespace wb
