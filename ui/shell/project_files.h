#pragma once

#include "ui/session/session.h"

class QWidget;

namespace wb {

/// Opens and saves the session's project, and asks before unsaved work is lost.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    ProjectFiles(Session& session, QWidget* window);

    /// A saved project, or data files and perhaps a model, with which a new project starts.
    void open(const QStringList& paths);
    void openSources(std::function<std::vector<Source>()> read);
    void askAndOpen();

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
    void pathChanged();

private:
    void load(std::function<std::vector<Source>()> read, const QString& path);
    void saveTo(const QString& path, const std::function<void()>& then);

    Session& session_;
    QWidget* window_;
    QString path_;
};

} // namespace wb
