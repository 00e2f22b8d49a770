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

private:
    void addStepPages();

    const StudyEntry& entry_;
    Session session_;
    StartPage* start_;
    StepList* steps_;
    QStackedWidget* pages_;
};

} // namespace wb
