#include "ui/shell/language_menu.h"

#include <QActionGroup>
#include <QSettings>

namespace wb {
namespace {

constexpr auto kLanguageSetting = "language";

} // namespace

Language preferredLanguage() {
    const Choices& choices = choicesOf(Language());
    const auto found =
        std::ranges::find(choices, QSettings().value(kLanguageSetting).toString(), &Choice::key);
    return found == choices.end() ? Language::System : static_cast<Language>(found - choices.begin());
}

LanguageMenu::LanguageMenu(QWidget* parent) : QMenu(parent) {
    setTitle(tr("&Language"));
    auto* group = new QActionGroup(this);
    for (const Choice& choice : choicesOf(Language())) {
        QAction* action = group->addAction(addAction(choice.label.text(), this, [&choice] {
            QSettings().setValue(kLanguageSetting, choice.key);
            useLanguage(preferredLanguage());
        }));
        action->setObjectName("language-" + choice.key);
        action->setCheckable(true);
        action->setChecked(choice.key == choiceOf(preferredLanguage()).key);
    }
}

} // namespace wb
