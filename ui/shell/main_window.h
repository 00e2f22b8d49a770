#pragma once

#include "ui/shell/workspace.h"

#include <QMainWindow>
#include <QTimer>
#include <QUndoGroup>

#include <map>
#include <memory>

class QLabel;

namespace wb {

class ProjectFiles;
class Tour;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Opening a project of another study replaces it.
    Session& session() { return workspace_->session(); }
    ProjectFiles& files() { return *files_; }
    Tour& tour() { return *tour_; }
    void showPage(const QString& step) { workspace_->showPage(step); }

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void addMenus();
    /// Makes one more page of the study; false once it has them all.
    bool prepareStudy(const StudyEntry& entry);
    void addPagesBetweenEvents();
    void showWorkspace(Workspace* workspace);
    void connectPages();
    void renewPagesOnceIdle();
    void showProjectState();
    void showFailure(const QString& message);

    Workspace* workspace_ = nullptr;
    /// Hidden, while their pages are made.
    std::map<const StudyEntry*, std::unique_ptr<Workspace>> prepared_;
    ProjectFiles* files_;
    Tour* tour_;
    QUndoGroup undoGroup_;
    QLabel* task_;
    QList<QAction*> savingActions_;
    QTimer renewal_;
    bool mayClose_ = false;
};

} // namespace wb
