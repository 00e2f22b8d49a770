#pragma once

#include "ui/pages/studies.h"
#include "ui/session/session.h"

#include <QWidget>

class QStackedWidget;

namespace wb {

class StartPage;
class StepList;

/// One study's session, its list of steps and its pages.
class Workspace : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(const StudyEntry& entry);
    ~Workspace() override;

    const StudyEntry& entry() const { return entry_; }
    Session& session() { return session_; }
    StartPage& startPage() const { return *start_; }
    void showPage(const QString& step);
    /// Makes the list and the pages anew in the present language, at the same step. The session must be idle,
    /// because pages follow a job from its start.
    void renewPages();

private:
    void addPages();
    void addStepPages();

    const StudyEntry& entry_;
    Session session_;
    StartPage* start_ = nullptr;
    StepList* steps_ = nullptr;
    QStackedWidget* pages_ = nullptr;
};

} // namespace wb
