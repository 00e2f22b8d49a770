#include "ui/shell/step_menu.h"

#include "ui/shell/step_list.h"

#include <QAbstractButton>
#include <QMainWindow>

namespace wb {

StepMenu::StepMenu(QMainWindow* window) : QMenu(window), window_(window) {
    setTitle(tr("&Step"));
    QAction* run = addAction(tr("&Run this step"), this, [this] {
        // Taking the focus commits a value that is still being typed.
        steps()->setFocus();
        if (QAbstractButton* button = runButton()) {
            button->click();
        }
    });
    run->setShortcuts({Qt::CTRL | Qt::Key_R, Qt::Key_F5});
    addSeparator();
    QAction* next = addAction(tr("&Next step"), this, [this] { moveBy(1); });
    next->setShortcuts({Qt::CTRL | Qt::Key_PageDown, Qt::ALT | Qt::Key_Right});
    QAction* previous = addAction(tr("&Previous step"), this, [this] { moveBy(-1); });
    previous->setShortcuts({Qt::CTRL | Qt::Key_PageUp, Qt::ALT | Qt::Key_Left});
    addAction(tr("Go to the &list of steps"), Qt::Key_F6, this,
              [this] { steps()->setFocus(Qt::ShortcutFocusReason); });

    connect(this, &QMenu::aboutToShow, this, [=, this] {
        run->setEnabled(runButton() != nullptr);
        next->setEnabled(canMoveBy(1));
        previous->setEnabled(canMoveBy(-1));
    });
    // While the menu is closed, the shortcuts judge for themselves.
    connect(this, &QMenu::aboutToHide, this, [=] {
        for (QAction* action : {run, next, previous}) {
            action->setEnabled(true);
        }
    });
}

StepList* StepMenu::steps() const {
    return window_->centralWidget()->findChild<StepList*>();
}

QAbstractButton* StepMenu::runButton() const {
    // A tab's own button, "run-" and its step, comes before the page's.
    for (const char* name : {"^run-", "^run$"}) {
        const auto buttons =
            window_->centralWidget()->findChildren<QAbstractButton*>(QRegularExpression(name));
        const auto found = std::ranges::find_if(buttons, &QWidget::isVisible);
        if (found != buttons.end()) {
            return (*found)->isEnabled() ? *found : nullptr;
        }
    }
    return nullptr;
}

bool StepMenu::canMoveBy(int rows) const {
    const QListWidgetItem* item = steps()->item(steps()->currentRow() + rows);
    return item != nullptr && item->flags().testFlag(Qt::ItemIsEnabled);
}

void StepMenu::moveBy(int rows) {
    if (canMoveBy(rows)) {
        steps()->setCurrentRow(steps()->currentRow() + rows);
    }
}

} // namespace wb
