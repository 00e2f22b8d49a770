#pragma once

#include "ui/export/export_menu.h"
#include "ui/session/session.h"

#include <QPushButton>

namespace wb {

/// Makes the button export the step's result, and enables it only while that result is current.
template <class Result>
void exportOnClick(QPushButton* action, Session& session, StepId<Result> step,
                   QByteArray (*csvOf)(const Result&), const QString& suggestedName) {
    const auto enable = [action, &session, step] {
        action->setEnabled(session.state(step) == StepState::Done);
    };
    enable();
    QObject::connect(&session, &Session::statesChanged, action, enable);
    ExportMenu::addTo(action, suggestedName, [&session, step, csvOf] {
        return [csvOf, result = session.result(step)](const Control&) { return csvOf(*result); };
    });
}

} // namespace wb
