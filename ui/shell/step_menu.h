#pragma once

#include <QMenu>

class QAbstractButton;
class QMainWindow;

namespace wb {

class StepList;

/// Runs the step in view and moves among the steps, from the keyboard.
class StepMenu : public QMenu {
    Q_OBJECT

public:
    explicit StepMenu(QMainWindow* window);

private:
    StepList* steps() const;
    /// The button that starts what is in view; null if nothing waits to be run.
    QAbstractButton* runButton() const;
    bool canMoveBy(int rows) const;
    void moveBy(int rows);

    QMainWindow* window_;
};

} // namespace wb
