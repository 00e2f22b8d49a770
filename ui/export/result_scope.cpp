#include "ui/export/result_scope.h"

#include "ui/session/session.h"

#include <QWidget>

namespace wb {

ResultScope::ResultScope(QWidget* widget, Session& session, QString step)
    : QObject(widget), session_(session), step_(std::move(step)) {}

ResultScope* ResultScope::around(const QWidget* widget) {
    for (; widget != nullptr; widget = widget->parentWidget()) {
        if (auto* scope = widget->findChild<ResultScope*>({}, Qt::FindDirectChildrenOnly)) {
            return scope;
        }
    }
    return nullptr;
}

bool ResultScope::isCurrent() const {
    return (step_.isEmpty() || session_.state(step_) == StepState::Done) &&
           std::ranges::all_of(others_, [this](const QString& other) {
               return !session_.project().results.contains(other) || session_.state(other) == StepState::Done;
           });
}

} // namespace wb
