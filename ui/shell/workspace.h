#pragma once

#include "ui/pages/studies.h"
#include "ui/session/session.h"

#include <QWidget>

namespace wb {

class PageStack;
class StartPage;
class StepList;

/// One study's session, its list of steps and its pages.
class Workspace : public QWidget {
    Q_OBJECT

public:
    /// It has only the start page. A later change of parent would restyle every widget of every page.
    Workspace(const StudyEntry& entry, QWidget* parent);
    ~Workspace() override;

    const StudyEntry& entry() const { return entry_; }
    Session& session() { return session_; }
    StartPage& startPage() const { return *start_; }
    /// Returns false once no page was left to add.
    bool addNextPage();
    void addAllPages();
    void showPage(const QString& step);
    /// Makes the list and the pages anew in the present language, at the same step. The session must be idle,
    /// because pages follow a job from its start.
    void renewPages();

private:
    void addStartPage();

    const StudyEntry& entry_;
    Session session_;
    StartPage* start_ = nullptr;
    StepList* steps_ = nullptr;
    PageStack* pages_ = nullptr;
};

} // namespace wb
