#include "ui/shell/main_window.h"

#include "core/project/load_study.h"
#include "core/samples/campus.h"
#include "ui/forms/file_dialogs.h"
#include "ui/pages/load_pages.h"
#include "ui/pages/start_page.h"
#include "ui/shell/project_files.h"
#include "ui/shell/step_list.h"

#include <QApplication>
#include <QClipboard>
#include <QCloseEvent>
#include <QHBoxLayout>
#include <QMenuBar>
#include <QMessageBox>
#include <QStackedWidget>

namespace wb {

MainWindow::MainWindow()
    : session_(loadStudy()), files_(new ProjectFiles(session_, this)), steps_(new StepList(session_)),
      pages_(new QStackedWidget) {
    auto* central = new QWidget;
    auto* layout = new QHBoxLayout(central);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(steps_);
    layout->addWidget(pages_, 1);
    setCentralWidget(central);
    setAcceptDrops(true);
    addPages();
    addMenus();
    resize(1366, 768);
    showTitle();

    connect(&session_, &Session::statesChanged, this, &MainWindow::showTitle);
    connect(files_, &ProjectFiles::pathChanged, this, &MainWindow::showTitle);
    connect(&session_, &Session::taskFailed, this, &MainWindow::showFailure);
    connect(&session_, &Session::projectReplaced, this,
            [this] { steps_->setCurrentRow(session_.result(kResultsStep) ? steps_->count() - 1 : 1); });
}

MainWindow::~MainWindow() {
    // The pages refer to the session, which as a member would otherwise go first.
    delete takeCentralWidget();
}

void MainWindow::addPages() {
    auto* start = new StartPage;
    pages_->addWidget(start);
    connect(start, &StartPage::openRequested, files_, &ProjectFiles::askAndOpen);
    connect(start, &StartPage::exampleRequested, this, &MainWindow::openExample);
    connect(start, &StartPage::pasteRequested, this, &MainWindow::openClipboard);
    StepPage* previous = nullptr;
    for (StepPage* page : loadStudyPages(session_)) {
        const int row = pages_->addWidget(page);
        steps_->addStep(page->step(), page->title());
        if (previous != nullptr) {
            previous->setNextTitle(page->title());
            connect(previous, &StepPage::nextRequested, this, [this, row] { steps_->setCurrentRow(row); });
        }
        previous = page;
    }
    connect(steps_, &QListWidget::currentRowChanged, pages_, &QStackedWidget::setCurrentIndex);
    steps_->setCurrentRow(0);
}

void MainWindow::addMenus() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&Open…"), QKeySequence::Open, files_, &ProjectFiles::askAndOpen);
    file->addAction(tr("Open the simulated &example"), this, &MainWindow::openExample);
    file->addSeparator();
    QAction* save =
        file->addAction(tr("&Save project"), QKeySequence::Save, this, [this] { files_->save(); });
    QAction* saveAs =
        file->addAction(tr("Save project &as…"), QKeySequence::SaveAs, this, [this] { files_->saveAs(); });
    save->setObjectName("save-project");
    file->addSeparator();
    file->addAction(tr("&Quit"), QKeySequence::Quit, this, &QWidget::close);
    const auto enableSaving = [this, save, saveAs] {
        save->setEnabled(session_.study().hasData(session_.recipe()));
        saveAs->setEnabled(save->isEnabled());
    };
    connect(&session_, &Session::recipeChanged, this, enableSaving);
    enableSaving();

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = session_.undoStack().createUndoAction(this);
    QAction* redo = session_.undoStack().createRedoAction(this);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    edit->addActions({undo, redo});

    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Wattbench"), this, [this] {
        QMessageBox::about(
            this, tr("About Wattbench"),
            tr("Wattbench %1, a workbench for energy analysis.\nFree software under the GNU GPL, "
               "version 3 or later.")
                .arg(QApplication::applicationVersion()));
    });

    QLabel* task = plainLabel({}, "hint");
    task->setWordWrap(false);
    task->setFixedWidth(300);
    task->setAlignment(Qt::AlignRight);
    task->setContentsMargins(0, 0, 14, 0);
    menuBar()->setCornerWidget(task);
    connect(&session_, &Session::taskChanged, task, [task](const QString& description) {
        task->setText(description.isEmpty() ? QString() : tr("%1…").arg(description));
    });
}

void MainWindow::openExample() {
    files_->openSources([] { return std::vector{simulatedCampus()}; });
}

void MainWindow::openClipboard() {
    const QString text = QApplication::clipboard()->text();
    if (text.trimmed().isEmpty()) {
        showFailure(
            tr("The clipboard holds no text. Copy the cells, with their headers, from your spreadsheet."));
    } else {
        files_->openSources(
            [source = Source{tr("Pasted table"), text.toUtf8()}] { return std::vector{source}; });
    }
}

void MainWindow::showTitle() {
    const QString name = files_->displayName();
    setWindowTitle(name.isEmpty() ? tr("Wattbench[*]") : tr("%1[*] – Wattbench").arg(name));
    setWindowModified(session_.isModified());
}

void MainWindow::showFailure(const QString& message) {
    auto* box = new QMessageBox(QMessageBox::Warning, tr("Wattbench"), message, QMessageBox::Ok, this);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!mayClose_ && files_->hasWorkAtRisk()) {
        event->ignore();
        files_->confirmDiscard([this] {
            mayClose_ = true;
            close();
        });
    }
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
