#pragma once

#include "ui/forms/file_dialogs.h"
#include "ui/session/session.h"

#include <QPushButton>

namespace wb {

/// Makes the button save the step's result as CSV, and enables it only while that result is current.
template <class Result>
void exportOnClick(QPushButton* action, Session& session, StepId<Result> step,
                   QByteArray (*csvOf)(const Result&), const QString& suggestedName) {
    const auto enable = [action, &session, step] {
        action->setEnabled(session.state(step) == StepState::Done);
    };
    enable();
    QObject::connect(&session, &Session::statesChanged, action, enable);
    QObject::connect(action, &QPushButton::clicked, action, [=, &session] {
        askWhereToSave(action->parentWidget(), Session::tr("Export"), Session::tr("CSV files (*.csv)"),
                       suggestedName, [&session, csvOf, result = session.result(step)](const QString& path) {
                           session.runTask(Session::tr("Exporting"),
                                           [=](const Control&) { writeFile(path, csvOf(*result)); });
                       });
    });
}

} // namespace wb
