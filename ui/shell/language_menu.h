#pragma once

#include "core/language/language.h"

#include <QMenu>

namespace wb {

/// The language last chosen in the menu; at first, that of the system.
Language preferredLanguage();

/// Switches the application's language, and remembers the choice.
class LanguageMenu : public QMenu {
    Q_OBJECT

public:
    explicit LanguageMenu(QWidget* parent);
};

} // namespace wb
