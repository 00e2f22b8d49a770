#pragma once

#include "core/language/language.h"
#include "ui/shell/choice_menu.h"

namespace wb {

/// The language last chosen in the menu; at first, that of the system.
Language preferredLanguage();

/// Switches the application's language, and remembers the choice.
class LanguageMenu : public ChoiceMenu {
    Q_OBJECT

public:
    explicit LanguageMenu(QWidget* parent);

private:
    void pick(int choice) override;
};

} // namespace wb
