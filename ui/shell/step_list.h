#pragma once

#include "ui/session/session.h"

#include <QListWidget>

namespace wb {

/// The pages on the left, each with its step's state. Row 0 is the start page.
class StepList : public QListWidget {
    Q_OBJECT

public:
    explicit StepList(Session& session);

    void addStep(const QString& step, const QString& title);

private:
    void showStates();

    Session& session_;
};

} // namespace wb
