#pragma once

#include "ui/export/export_menu.h"
#include "ui/session/session.h"

#include <QPushButton>

#include <concepts>

namespace wb {

/// Makes the button export the step's result, and enables it only while that result is current. `csvOf` takes
/// the result, and a Control if it is slow.
template <class Result, class Writer>
void exportOnClick(QPushButton* action, Session& session, StepId<Result> step, Writer csvOf,
                   const QString& suggestedName) {
    const auto enable = [action, &session, step] {
        action->setEnabled(session.state(step) == StepState::Done);
    };
    enable();
    QObject::connect(&session, &Session::statesChanged, action, enable);
    ExportMenu::addTo(action, suggestedName, [&session, step, csvOf] {
        return [csvOf, result = session.result(step)]([[maybe_unused]] const Control& control) {
            if constexpr (std::invocable<Writer, const Result&>) {
                return csvOf(*result);
            } else {
                return csvOf(*result, control);
            }
        };
    });
}

} // namespace wb
