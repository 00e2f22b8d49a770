#include "ui/shell/main_window.h"

#include "ui/forms/file_dialogs.h"
#include "ui/forms/widgets.h"
#include "ui/pages/start_page.h"
#include "ui/report/report_maker.h"
#include "ui/shell/device_menu.h"
#include "ui/shell/edit_actions.h"
#include "ui/shell/language_menu.h"
#include "ui/shell/project_files.h"
#include "ui/shell/step_menu.h"
#include "ui/shell/tab_order.h"
#include "ui/shell/view_menu.h"
#include "ui/shell/window_layout.h"
#include "ui/teaching/tour.h"
#include "ui/teaching/tour_bar.h"
#include "ui/teaching/tour_menu.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMessageBox>

namespace wb {

MainWindow::MainWindow()
    : files_(new ProjectFiles(this, [this](const StudyEntry& entry) { return prepareStudy(entry); })),
      tour_(new Tour(*this)), task_(plainLabel({}, "hint")) {
    setAcceptDrops(true);
    addToolBar(Qt::BottomToolBarArea, new TourBar(*tour_, *this));
    addMenus();
    showWorkspace(new Workspace(studyEntries().front(), this));
    session().afterEvents({}, [this] { addPagesBetweenEvents(); });
    resize(1366, 768);

    connect(files_, &ProjectFiles::autosaveFailed, this, &MainWindow::showFailure);
    connect(&renewal_, &QTimer::timeout, this, &MainWindow::renewPagesOnceIdle);
    connect(files_, &ProjectFiles::pathChanged, this, &MainWindow::showProjectState);
    connect(files_, &ProjectFiles::opened, this, [this](const StudyEntry* entry, const Project& project) {
        while (prepareStudy(*entry)) { // The language may have changed since.
        }
        if (entry != &workspace_->entry()) {
            showWorkspace(prepared_.extract(entry).mapped().release());
        }
        session().reset(project);
    });
}

MainWindow::~MainWindow() {
    delete workspace_;
}

bool MainWindow::prepareStudy(const StudyEntry& entry) {
    if (&entry == &workspace_->entry()) {
        return workspace_->addNextPage();
    }
    std::unique_ptr<Workspace>& prepared = prepared_[&entry];
    if (prepared == nullptr) {
        prepared = std::make_unique<Workspace>(entry, this);
        return true;
    }
    return prepared->addNextPage();
}

void MainWindow::addPagesBetweenEvents() {
    if (workspace_->addNextPage()) {
        session().afterEvents({}, [this] { addPagesBetweenEvents(); });
    }
}

void MainWindow::showWorkspace(Workspace* workspace) {
    if (workspace_ != nullptr) {
        session().disconnect(this);
    }
    workspace_ = workspace;
    setCentralWidget(workspace_);
    files_->setSession(session(), workspace->entry());
    undoGroup_.addStack(&session().undoStack());
    undoGroup_.setActiveStack(&session().undoStack());

    connectPages();
    connect(&session(), &Session::statesChanged, this, &MainWindow::showProjectState);
    connect(&session(), &Session::taskFailed, this, &MainWindow::showFailure);
    connect(&session(), &Session::taskChanged, this, [this](const QString& description) {
        task_->setText(description.isEmpty() ? QString() : tr("%1…").arg(description));
    });
    showProjectState();
}

void MainWindow::connectPages() {
    StartPage* start = &workspace_->startPage();
    start->addUnderCards(TourMenu::newButtonRow(*tour_));
    start->addUnderCards(files_->recent().newButtonRow());
    connect(start, &StartPage::openRequested, files_, &ProjectFiles::askAndOpen);
    connect(start, &StartPage::pasteRequested, files_, &ProjectFiles::openClipboard);
    connect(start, &StartPage::exampleRequested, files_, &ProjectFiles::openExample);
    connect(start, &StartPage::emptyRequested, files_, &ProjectFiles::openEmpty);
}

void MainWindow::changeEvent(QEvent* event) {
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::LanguageChange) {
        for (const QAction* title : menuBar()->actions()) {
            delete title->menu();
        }
        prepared_.clear();
        addMenus();
        showProjectState();
        renewPagesOnceIdle();
    }
}

void MainWindow::renewPagesOnceIdle() {
    if (!session().isIdle() || QApplication::activeModalWidget() != nullptr) {
        renewal_.start(100);
        return;
    }
    renewal_.stop();
    workspace_->renewPages();
    connectPages();
}

void MainWindow::addMenus() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&Open…"), QKeySequence::Open, this, [this] { files_->askAndOpen(); });
    file->addMenu(files_->recent().newMenu(file));
    savingActions_ = {
        file->addAction(tr("&Save project"), QKeySequence::Save, this, [this] { files_->save(); }),
        file->addAction(tr("Save project &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this,
                        [this] { files_->saveAs(); }),
        file->addAction(tr("Save &report…"), QKeySequence::Print, this,
                        [this] { ReportMaker::ask(this, session()); })};
    savingActions_.front()->setObjectName("save-project");
    file->addSeparator();
    file->addAction(tr("&Quit"), QKeySequence::Quit, this, &QWidget::close);

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = undoGroup_.createUndoAction(edit);
    QAction* redo = undoGroup_.createRedoAction(edit);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    edit->addActions({undo, redo});
    new EditActions(*edit, *files_);

    auto* view = new ViewMenu(this);
    view->addMenu(new LanguageMenu(view));
    view->addMenu(new DeviceMenu(view, *this));
    menuBar()->addMenu(view);
    menuBar()->addMenu(new StepMenu(this));
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    TourMenu::addTo(*help, *tour_, *this);
    help->addAction(tr("&About Wattbench"), this, [this] {
        QMessageBox::about(
            this, tr("About Wattbench"),
            tr("Wattbench %1, a workbench for energy analysis.\nFree software under the GNU GPL, "
               "version 3 or later.")
                .arg(QApplication::applicationVersion()));
    });

    task_->setWordWrap(false);
    task_->setFixedWidth(380);
    task_->setAlignment(Qt::AlignRight);
    task_->setContentsMargins(0, 0, 14, 0);
    menuBar()->setCornerWidget(task_);
}

void MainWindow::showProjectState() {
    const QString name = files_->displayName();
    setWindowTitle(name.isEmpty() ? tr("Wattbench[*]") : tr("%1[*] – Wattbench").arg(name));
    setWindowModified(session().isModified());
    for (QAction* action : std::as_const(savingActions_)) {
        action->setEnabled(session().study().hasData(session().recipe()));
    }
}

void MainWindow::showFailure(const QString& message) {
    auto* box = new QMessageBox(QMessageBox::Warning, tr("Wattbench"), message, QMessageBox::Ok, this);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!mayClose_ && session().hasTask()) {
        event->ignore();
        session().afterTasks([this] {
            // A save or an export may have ended with something to say.
            if (QApplication::activeModalWidget() == nullptr) {
                close();
            }
        });
        return;
    }
    if (!mayClose_ && files_->hasWorkAtRisk()) {
        event->ignore();
        files_->confirmDiscard([this] {
            mayClose_ = true;
            close();
        });
        return;
    }
    rememberPlace(*this);
    files_->close();
}

bool MainWindow::focusNextPrevChild(bool next) {
    return focusTabStop(*this, next);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFilesOf(*event->mimeData()).isEmpty()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    files_->open(localFilesOf(*event->mimeData()));
}

} // namespace wb
