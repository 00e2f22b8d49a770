#pragma once

#include "ui/pages/studies.h"
#include "ui/session/autosave.h"
#include "ui/shell/recent_files.h"

#include <future>

class QWidget;

namespace wb {

/// Opens and saves the session's project, autosaves it, and asks before unsaved work is lost.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    /// Before a project opens, `prepare` is called between events until it has no more to do for its study.
    ProjectFiles(QWidget* window, std::function<bool(const StudyEntry&)> prepare);

    void setSession(Session& session, const StudyEntry& entry);

    /// A saved project, or the files with which a new project of `entry` starts; by default, of the study in
    /// view. For a model by itself, asks for the readings.
    void open(const QStringList& paths, const StudyEntry* entry = nullptr);
    void openSources(std::function<std::vector<Source>()> read, const StudyEntry* entry = nullptr,
                     const QStringList& paths = {});
    void askAndOpen(const StudyEntry* entry = nullptr);
    void openClipboard(const StudyEntry* entry);
    void openExample(const StudyEntry* entry);
    /// `then` runs once the example is open, and so not if the user keeps their project.
    void openExampleThen(const StudyEntry* entry, const std::function<void()>& then);
    void openEmpty(const StudyEntry* entry);
    /// The project opens unsaved and with no path, since its own file may have been saved again meanwhile.
    void recover(const std::shared_ptr<RecoveryCopy>& copy);
    RecentFiles& recent() { return recent_; }

    /// `then` runs once the project is on disk.
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});

    /// Whether closing would lose something. A value that is still being typed is entered first.
    bool hasWorkAtRisk() const;
    /// Runs `proceed` once the user has saved or given up what would be lost.
    void confirmDiscard(const std::function<void()>& proceed);
    /// For a window that closes with the user's consent, and so leaves nothing to recover.
    void close() { autosave_.discard(); }

    /// Empty until the project is saved.
    const QString& path() const { return path_; }
    /// The project's file, else its first data file; empty with no data.
    QString displayName() const;

Q_SIGNALS:
    void opened(const wb::StudyEntry* entry, const wb::Project& project);
    void pathChanged();
    void autosaveFailed(const QString& message);

private:
    struct Opened;

    static Opened openedProject(const Source& source);

    void askForReadings(const QString& modelPath);
    void load(std::function<Opened()> make);
    void showOncePrepared(const std::shared_ptr<Opened>& made);
    void show(const Opened& made);
    /// Without a suffix.
    QString projectName() const;
    void saveTo(const QString& path, const std::function<void()>& then);

    Session* session_ = nullptr;
    const StudyEntry* entry_ = nullptr;
    QWidget* window_;
    std::function<bool(const StudyEntry&)> prepare_;
    QString path_;
    QString recoveredName_;
    std::weak_ptr<Opened> lastAskedFor_;
    int openings_ = 0;
    std::shared_future<void> lastSave_;
    RecentFiles recent_;
    Autosave autosave_;
};

} // namespace wb
