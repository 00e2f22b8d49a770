#include "ui/shell/project_files.h"

#include "core/forecast/model_file.h"
#include "core/project/load_study.h"
#include "core/project/project_file.h"
#include "ui/forms/file_dialogs.h"

#include <QFileInfo>
#include <QMessageBox>

namespace wb {
namespace {

struct Opened {
    Project project;
    bool wasSaved = false;
};

Opened projectFrom(const Study& study, std::vector<Source> sources) {
    if (std::ranges::any_of(sources, isProjectFile)) {
        if (sources.size() > 1) {
            throw Error(Message::tr("A project opens by itself. Add other files on its Import page."));
        }
        return {loadProject(study, sources.front()), true};
    }
    Recipe recipe = study.defaults();
    if (const auto model = std::ranges::find_if(sources, isModelFile); model != sources.end()) {
        recipe.attachments[kModelAttachment] = Attachment({*model});
        sources.erase(model);
    }
    if (sources.empty()) {
        throw Error(Message::tr(
            "A model needs readings. Open a data file, then load the model on the Results page."));
    }
    recipe.attachments[kDataAttachment] = Attachment(std::move(sources));
    return {{recipe}};
}

} // namespace

ProjectFiles::ProjectFiles(Session& session, QWidget* window)
    : QObject(window), session_(session), window_(window) {}

void ProjectFiles::open(const QStringList& paths) {
    load(
        [paths] {
            std::vector<Source> sources;
            std::ranges::transform(paths, std::back_inserter(sources), readFile);
            return sources;
        },
        QFileInfo(paths.value(0)).absoluteFilePath());
}

void ProjectFiles::openSources(std::function<std::vector<Source>()> read) {
    load(std::move(read), {});
}

void ProjectFiles::load(std::function<std::vector<Source>()> read, const QString& path) {
    const auto opened = std::make_shared<Opened>();
    session_.runTask(
        tr("Opening"),
        [opened, read = std::move(read), &study = session_.study()](const Control&) {
            *opened = projectFrom(study, read());
        },
        [this, opened, path] {
            confirmDiscard([this, opened, path] {
                path_ = opened->wasSaved ? path : QString();
                session_.reset(std::move(opened->project));
            });
        });
}

void ProjectFiles::askAndOpen() {
    const QString filter = dataFileFilter().replace("(*.csv", "(*." + kProjectSuffix + " *.csv");
    askForFiles(window_, tr("Open data or a project"), filter,
                [this](const QStringList& paths) { open(paths); });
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
    const Project project = session_.project();
    session_.runTask(
        tr("Saving"),
        [project, path, &study = session_.study()](const Control&) {
            writeFile(path, saveProject(study, project));
        },
        [this, project, path, then] {
            // Other data may have been opened meanwhile, and must not be saved over this file.
            if (project.recipe.attachments == session_.recipe().attachments) {
                path_ = path;
                session_.markSaved(project);
                Q_EMIT pathChanged();
            }
            if (then) {
                then();
            }
        });
}

bool ProjectFiles::hasWorkAtRisk() const {
    return session_.isModified() || session_.hasLongJob();
}

void ProjectFiles::confirmDiscard(const std::function<void()>& proceed) {
    if (!hasWorkAtRisk()) {
        proceed();
        return;
    }
    auto* question = new QMessageBox(QMessageBox::Question, tr("Unsaved work"), tr("Save the project first?"),
                                     QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
    question->setInformativeText(session_.hasLongJob()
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
    const Attachment data = session_.recipe().attachment(kDataAttachment);
    return !path_.isEmpty() ? QFileInfo(path_).fileName()
           : data.isEmpty() ? QString()
                            : data.sources().front().name;
}

} // namespace wb
