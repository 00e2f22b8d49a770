#pragma once

#include "ui/session/session.h"

#include <QMainWindow>

class QStackedWidget;

namespace wb {

class ProjectFiles;
class StepList;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Session& session() { return session_; }
    ProjectFiles& files() { return *files_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPages();
    void addMenus();
    void openExample();
    void openClipboard();
    void showTitle();
    void showFailure(const QString& message);

    Session session_;
    ProjectFiles* files_;
    StepList* steps_;
    QStackedWidget* pages_;
    bool mayClose_ = false;
};

} // namespace wb
