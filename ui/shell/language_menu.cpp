#include "ui/shell/language_menu.h"

namespace wb {
namespace {

constexpr auto kLanguageSetting = "language";

} // namespace

Language preferredLanguage() {
    return static_cast<Language>(rememberedChoice(kLanguageSetting, choicesOf(Language())));
}

LanguageMenu::LanguageMenu(QWidget* parent) : ChoiceMenu(parent, kLanguageSetting, choicesOf(Language())) {
    setTitle(tr("&Language"));
}

void LanguageMenu::pick(int choice) {
    remember(choice);
    useLanguage(preferredLanguage());
}

} // namespace wb
