#include "ui/shell/choice_menu.h"

#include <QActionGroup>
#include <QSettings>

#include <algorithm>

namespace wb {

int rememberedChoice(const QString& setting, const Choices& choices) {
    const auto found = std::ranges::find(choices, QSettings().value(setting).toString(), &Choice::key);
    return found == choices.end() ? 0 : static_cast<int>(found - choices.begin());
}

ChoiceMenu::ChoiceMenu(QWidget* parent, QString setting, const Choices& choices)
    : QMenu(parent), setting_(std::move(setting)), choices_(choices) {
    auto* group = new QActionGroup(this);
    for (int choice = 0; choice < std::ssize(choices); ++choice) {
        QAction* action = group->addAction(addAction(choices[choice].label.text(), this, [this, choice] {
            tickRemembered();
            pick(choice);
        }));
        action->setObjectName(setting_ + u'-' + choices[choice].key);
        action->setCheckable(true);
    }
    tickRemembered();
}

void ChoiceMenu::remember(int choice) {
    QSettings().setValue(setting_, choices_[choice].key);
    tickRemembered();
}

void ChoiceMenu::tickRemembered() {
    actions().at(rememberedChoice(setting_, choices_))->setChecked(true);
}

} // namespace wb
