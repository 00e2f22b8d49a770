#pragma once

#include "ui/shell/choice_menu.h"

namespace wb {

class MainWindow;

/// Chooses where networks train, and remembers the choice. A GPU is taken only once it has been found.
class DeviceMenu : public ChoiceMenu {
    Q_OBJECT

public:
    /// Puts the remembered choice into effect.
    DeviceMenu(QWidget* parent, MainWindow& window);

private:
    void pick(int choice) override;
    void use(int choice);

    MainWindow& window_;
    int latestPick_ = 0;
};

} // namespace wb
