#pragma once

#include "ui/pages/studies.h"
#include "ui/session/session.h"

class QWidget;

namespace wb {

/// Opens and saves the session's project, and asks before unsaved work is lost.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    explicit ProjectFiles(QWidget* window);

    void setSession(Session& session, const StudyEntry& entry);

    /// A saved project, or the files with which a new project of `entry` starts; by default, of the study in
    /// view.
    void open(const QStringList& paths, const StudyEntry* entry = nullptr);
    void openSources(std::function<std::vector<Source>()> read, const StudyEntry* entry = nullptr,
                     const QString& path = {});
    void askAndOpen(const StudyEntry* entry = nullptr);
    void openClipboard(const StudyEntry* entry);
    void openExample(const StudyEntry* entry);
    void openEmpty(const StudyEntry* entry);

    /// `then` runs once the project is on disk.
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});

    /// Whether closing would lose something.
    bool hasWorkAtRisk() const;
    /// Runs `proceed` once the user has saved or given up what would be lost.
    void confirmDiscard(const std::function<void()>& proceed);

    /// The project's file, else its first data file; empty with no data.
    QString displayName() const;

Q_SIGNALS:
    void opened(const wb::StudyEntry* entry, const wb::Project& project);
    void pathChanged();

private:
    struct Opened;

    void load(std::function<Opened()> make);
    void saveTo(const QString& path, const std::function<void()>& then);

    Session* session_ = nullptr;
    const StudyEntry* entry_ = nullptr;
    QWidget* window_;
    QString path_;
    int openings_ = 0;
};

} // namespace wb
