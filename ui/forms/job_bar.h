#pragma once

#include "ui/session/session.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace wb {

/// A step's progress, time left and Cancel button. It appears only for runs that last long enough to notice.
class JobBar : public QWidget {
    Q_OBJECT

public:
    /// The button's object name is "cancel-" and the step's id.
    JobBar(Session& session, const QString& step);

private:
    QElapsedTimer sinceStart_;
    QTimer delay_;
};

} // namespace wb
