#include "ui/shell/project_files.h"

#include "core/io/import.h"
#include "core/project/project_file.h"
#include "ui/forms/file_dialogs.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMessageBox>

namespace wb {

struct ProjectFiles::Opened {
    const StudyEntry* entry = nullptr;
    Project project;
    QString path; ///< Of a saved project.
};

ProjectFiles::ProjectFiles(QWidget* window) : QObject(window), window_(window) {}

void ProjectFiles::setSession(Session& session, const StudyEntry& entry) {
    session_ = &session;
    entry_ = &entry;
}

void ProjectFiles::open(const QStringList& paths, const StudyEntry* entry) {
    const auto read = [paths] {
        std::vector<Source> sources;
        std::ranges::transform(paths, std::back_inserter(sources), readFile);
        return sources;
    };
    openSources(read, entry, QFileInfo(paths.value(0)).absoluteFilePath());
}

void ProjectFiles::openSources(std::function<std::vector<Source>()> read, const StudyEntry* entry,
                               const QString& path) {
    load([read = std::move(read), entry = entry != nullptr ? entry : entry_, path]() -> Opened {
        std::vector<Source> sources = read();
        if (std::ranges::none_of(sources, isProjectFile)) {
            return {entry, {entry->fromFiles(std::move(sources))}};
        }
        if (sources.size() > 1) {
            throw Error(Message::tr("A project opens by itself. Open it first, then add the other files."));
        }
        std::vector<const Study*> studies;
        std::ranges::transform(studyEntries(), std::back_inserter(studies), &StudyEntry::study);
        auto [study, project] = loadProject(studies, sources.front());
        return {&*std::ranges::find(studyEntries(), study, &StudyEntry::study), std::move(project), path};
    });
}

void ProjectFiles::askAndOpen(const StudyEntry* entry) {
    const QString filter = dataFileFilter().replace("(*.csv", "(*." + kProjectSuffix + " *.csv");
    askForFiles(window_, tr("Open data or a project"), filter,
                [this, entry](const QStringList& paths) { open(paths, entry); });
}

void ProjectFiles::openClipboard(const StudyEntry* entry) {
    const auto read = [text = QGuiApplication::clipboard()->text()] {
        return std::vector{pastedTable(text)};
    };
    openSources(read, entry);
}

void ProjectFiles::openExample(const StudyEntry* entry) {
    load([entry] { return Opened{entry, {entry->example()}}; });
}

void ProjectFiles::openEmpty(const StudyEntry* entry) {
    load([entry] { return Opened{entry, {entry->study->defaults()}}; });
}

void ProjectFiles::load(std::function<Opened()> make) {
    const auto made = std::make_shared<Opened>();
    session_->runTask(
        tr("Opening"), [made, make = std::move(make)](const Control&) { *made = make(); },
        [this, made] {
            confirmDiscard([this, made] {
                path_ = made->path;
                ++openings_;
                Q_EMIT opened(made->entry, made->project);
            });
        });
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
                   QFileInfo(displayName()).completeBaseName() + u'.' + kProjectSuffix,
                   [this, then](const QString& path) { saveTo(path, then); });
}

void ProjectFiles::saveTo(const QString& path, const std::function<void()>& then) {
    const Project project = session_->project();
    session_->runTask(
        tr("Saving"),
        [project, path, &study = session_->study()](const Control&) {
            writeFile(path, saveProject(study, project));
        },
        [this, project, path, then, opening = openings_] {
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
            save(proceed);
        } else if (answer == QMessageBox::Discard) {
            proceed();
        }
    });
    question->open();
}

QString ProjectFiles::displayName() const {
    if (!path_.isEmpty()) {
        return QFileInfo(path_).fileName();
    }
    for (const auto& [name, attachment] : session_->recipe().attachments) {
        if (!attachment.isEmpty()) {
            return attachment.sources().front().name;
        }
    }
    return session_->study().hasData(session_->recipe()) ? entry_->title.text() : QString();
}

} // namespace wb
