#pragma once

#include "ui/session/session.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace wb::savings {

/// Keeps an attachment equal to a file that a logger appends to.
class FileWatch : public QObject {
    Q_OBJECT

public:
    /// The watch belongs to the session, so that it goes on when the pages are made anew.
    static FileWatch* of(Session& session, const QString& name);

    /// `alsoEdit` joins each reading of the file.
    void start(const QString& path, const QString& attachment, std::function<void(Recipe&)> alsoEdit);
    void stop();
    /// Empty while nothing is watched.
    const QString& path() const { return path_; }

Q_SIGNALS:
    void pathChanged();

private:
    explicit FileWatch(Session& session);

    void noticeChange();
    void read(bool lastLineToo);

    Session& session_;
    QString path_;
    QString attachment_;
    std::function<void(Recipe&)> alsoEdit_;
    QFileSystemWatcher watcher_;
    QTimer soon_;
    QTimer quiet_; ///< A last line without its line break counts once the file has been left alone for this
                   ///< long.
    int reads_ = 0;
};

} // namespace wb::savings
