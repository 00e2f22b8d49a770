#include "ui/shell/project_files.h"

#include "core/forecast/model_file.h"
#include "core/io/import.h"
#include "core/project/load_study.h"
#include "core/project/project_file.h"
#include "ui/forms/file_dialogs.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QMessageBox>
#include <QScopeGuard>

namespace wb {
namespace {

/// A field or cell gives up its text on losing the focus, which neither a shortcut nor a menu takes from it.
void finishTyping(const QWidget& window) {
    if (QWidget* field = window.focusWidget(); field != nullptr && field->hasFocus()) {
        field->clearFocus();
        // A cell's editor has closed by now.
        (field->isVisible() ? field : field->parentWidget())->setFocus();
    }
}

} // namespace

struct ProjectFiles::Opened {
    const StudyEntry* entry = nullptr;
    Project project;
    QStringList paths;
    bool isProjectFile = false;
    std::shared_ptr<RecoveryCopy> recovered;
    std::function<void()> then;
    bool isConfirmed = false; ///< The project in view may go.
};

ProjectFiles::ProjectFiles(QWidget* window, std::function<bool(const StudyEntry&)> prepare)
    : QObject(window), window_(window), prepare_(std::move(prepare)),
      autosave_([this] { return projectName(); }) {
    connect(&autosave_, &Autosave::failed, this, &ProjectFiles::autosaveFailed);
    connect(&recent_, &RecentFiles::chosen, this,
            [this](const RecentFile& file) { open(file.paths, studyEntry(file.study)); });
}

void ProjectFiles::setSession(Session& session, const StudyEntry& entry) {
    session_ = &session;
    entry_ = &entry;
    autosave_.watch(session);
}

void ProjectFiles::open(const QStringList& paths, const StudyEntry* entry) {
    if (paths.size() == 1 && isModelFile({paths.front()})) {
        askForReadings(paths.front());
        return;
    }
    openSources([paths] { return readFiles(paths); }, entry, paths);
}

void ProjectFiles::askForReadings(const QString& modelPath) {
    session_->runTask(
        tr("Opening"), [modelPath](const Control&) { loadModel(readFile(modelPath)); },
        [this, modelPath] {
            rememberFolderOf(modelPath);
            askForFiles(window_,
                        tr("Choose the readings for the model %1").arg(QFileInfo(modelPath).fileName()),
                        dataFileFilter(), [this, modelPath](const QStringList& readings) {
                            open(readings + QStringList{modelPath}, studyEntry(loadStudy().id()));
                        });
        });
}

ProjectFiles::Opened ProjectFiles::openedProject(const Source& source) {
    std::vector<const Study*> studies;
    std::ranges::transform(studyEntries(), std::back_inserter(studies), &StudyEntry::study);
    auto [study, project] = loadProject(studies, source);
    return {.entry = studyEntry(study->id()), .project = std::move(project), .isProjectFile = true};
}

void ProjectFiles::openSources(std::function<std::vector<Source>()> read, const StudyEntry* entry,
                               const QStringList& paths) {
    load([read = std::move(read), entry = entry != nullptr ? entry : entry_, paths]() -> Opened {
        std::vector<Source> sources = read();
        if (std::ranges::none_of(sources, isProjectFile)) {
            return {entry, {entry->fromFiles(std::move(sources))}, paths};
        }
        if (sources.size() > 1) {
            throw Error(Message::tr("A project opens by itself. Open it first, then add the other files."));
        }
        Opened made = openedProject(sources.front());
        made.paths = paths;
        return made;
    });
}

void ProjectFiles::recover(const std::shared_ptr<RecoveryCopy>& copy) {
    load([copy] {
        Opened made = openedProject(readFile(copy->path()));
        made.recovered = copy;
        return made;
    });
}

void ProjectFiles::askAndOpen(const StudyEntry* entry) {
    const QString filter =
        dataFileFilter().replace("(*.csv", "(*." + kProjectSuffix + " *." + kModelSuffix + " *.csv");
    askForFiles(window_, tr("Open data or a project"), filter,
                [this, entry](const QStringList& paths) { open(paths, entry); });
}

void ProjectFiles::openClipboard(const StudyEntry* entry) {
    load([this, entry, text = QGuiApplication::clipboard()->text()] {
        return Opened{.entry = entry, .project = {entry->fromFiles({pastedTable(text)})}, .then = [this] {
                          session_->undoStack().resetClean();
                      }}; // No file holds it yet.
    });
}

void ProjectFiles::openExample(const StudyEntry* entry) {
    openExampleThen(entry, {});
}

void ProjectFiles::openExampleThen(const StudyEntry* entry, const std::function<void()>& then) {
    load([entry, then] { return Opened{.entry = entry, .project = {entry->example()}, .then = then}; });
}

void ProjectFiles::openEmpty(const StudyEntry* entry) {
    load([entry] { return Opened{entry, {entry->study->defaults()}}; });
}

void ProjectFiles::load(std::function<Opened()> make) {
    const auto made = std::make_shared<Opened>();
    session_->runTask(
        tr("Opening"), [made, make = std::move(make)](const Control&) { *made = make(); },
        [this, made] { showOncePrepared(made); });
    lastAskedFor_ = made;
}

void ProjectFiles::showOncePrepared(const std::shared_ptr<Opened>& made) {
    if (made != lastAskedFor_.lock()) {
        return;
    }
    const auto goOn = [this, made] { showOncePrepared(made); };
    // A file in transit, or an open dialog, belongs to the project in view.
    if (prepare_(*made->entry)) {
        session_->afterEvents(tr("Opening"), goOn);
    } else if (session_->hasTask()) {
        session_->afterTasks(goOn);
    } else if (QApplication::activeModalWidget() != nullptr) {
        QTimer::singleShot(100, this, goOn);
    } else if (!made->isConfirmed) {
        confirmDiscard([made, goOn] {
            made->isConfirmed = true;
            goOn();
        });
    } else {
        show(*made);
        if (made->then) {
            made->then();
        }
    }
}

void ProjectFiles::show(const Opened& made) {
    QStringList paths = made.paths;
    for (QString& path : paths) {
        path = QFileInfo(path).absoluteFilePath();
    }
    path_ = made.isProjectFile ? paths.value(0) : QString();
    recoveredName_ = made.recovered != nullptr ? made.recovered->projectName() : QString();
    ++openings_;
    Q_EMIT opened(made.entry, made.project);
    if (made.recovered != nullptr) {
        session_->undoStack().resetClean();
        autosave_.adopt(made.recovered);
    } else if (!paths.isEmpty()) {
        rememberFolderOf(paths.front());
        recent_.add({paths, made.entry->study->id()});
    }
}

void ProjectFiles::save(const std::function<void()>& then) {
    if (path_.isEmpty()) {
        saveAs(then);
    } else {
        saveTo(path_, then);
    }
}

void ProjectFiles::saveAs(const std::function<void()>& then) {
    askWhereToSave(window_, tr("Save project"), tr("Wattbench projects (*.%1)").arg(kProjectSuffix),
                   path_.isEmpty() ? projectName() + u'.' + kProjectSuffix : path_,
                   [this, then](const QString& path) { saveTo(path, then); });
}

void ProjectFiles::saveTo(const QString& path, const std::function<void()>& then) {
    finishTyping(*window_);
    const Project project = session_->project();
    const Study& study = session_->study();
    const auto ended = std::make_shared<std::promise<void>>();
    session_->runTask(
        tr("Saving"),
        [project, path, &study, ended,
         earlier = std::exchange(lastSave_, ended->get_future())](const Control&) {
            const auto release = qScopeGuard([&] { ended->set_value(); });
            if (earlier.valid()) {
                earlier.wait(); // Else a slow save could replace a later one.
            }
            writeFile(path, saveProject(study, project));
        },
        [this, project, path, &study, then, opening = openings_] {
            recent_.add({{path}, study.id()});
            // Another project may have been opened meanwhile, and must not be saved over this file.
            if (opening == openings_) {
                path_ = path;
                session_->markSaved(project);
                Q_EMIT pathChanged();
            }
            if (then) {
                then();
            }
        });
}

bool ProjectFiles::hasWorkAtRisk() const {
    finishTyping(*window_);
    return session_->isModified() || session_->hasLongJob();
}

void ProjectFiles::confirmDiscard(const std::function<void()>& proceed) {
    if (!hasWorkAtRisk()) {
        proceed();
        return;
    }
    auto* question = new QMessageBox(QMessageBox::Question, tr("Unsaved work"), tr("Save the project first?"),
                                     QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
    question->setInformativeText(session_->hasLongJob()
                                     ? tr("A job is still running, and will be cancelled.")
                                     : tr("Its latest changes and results have not been saved."));
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question, &QDialog::finished, this, [this, proceed](int answer) {
        if (answer == QMessageBox::Save) {
            // The window takes edits while it saves.
            save([this, proceed] { session_->isModified() ? confirmDiscard(proceed) : proceed(); });
        } else if (answer == QMessageBox::Discard) {
            proceed();
        }
    });
    question->open();
}

QString ProjectFiles::projectName() const {
    if (path_.isEmpty() && !recoveredName_.isEmpty()) {
        return recoveredName_;
    }
    const QString name = QFileInfo(displayName()).completeBaseName();
    return name.isEmpty() ? entry_->title.text() : name;
}

QString ProjectFiles::displayName() const {
    if (!path_.isEmpty()) {
        return QFileInfo(path_).fileName();
    }
    if (!recoveredName_.isEmpty()) {
        return tr("%1 (recovered)").arg(recoveredName_);
    }
    for (const auto& [name, attachment] : session_->recipe().attachments) {
        if (!attachment.isEmpty() && !attachment.sources().front().name.isEmpty()) {
            return attachment.sources().front().name;
        }
    }
    return session_->study().hasData(session_->recipe()) ? entry_->title.text() : QString();
}

} // namespace wb
