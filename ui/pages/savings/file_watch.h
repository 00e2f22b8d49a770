#pragma once

#include "ui/session/session.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace wb::savings {

/// Part of the recipe, so that a watch is saved and undone with the readings that it gave. No step reads it.
struct WatchedFile {
    static constexpr auto group = "savings-watch";

    QString path; ///< Empty while nothing is watched.
    QString attachment;

    void fields(auto& field) {
        field("path", path);
        field("attachment", attachment);
    }
};

/// For an edit that replaces `attachment`.
void endWatchOf(const QString& attachment, Recipe& recipe);

/// Keeps an attachment equal to the file that the recipe watches, which a logger appends to. A project may
/// come from anyone, so only a file that was chosen on this computer is read.
class FileWatch : public QObject {
    Q_OBJECT

public:
    /// `alsoEdit` joins each reading of the file.
    FileWatch(Session& session, std::function<void(Recipe&)> alsoEdit, QObject* parent);

    void start(const WatchedFile& file);
    void stop();
    /// Empty while nothing is watched.
    const QString& path() const { return path_; }

Q_SIGNALS:
    void pathChanged();
    /// Why a watch from an earlier time does not go on; empty once it does.
    void complained(const QString& text);

private:
    void followRecipe();
    void noticeChange();
    void read(bool lastLineToo);
    void take(const Attachment& content, bool continuesHeld);

    Session& session_;
    std::function<void(Recipe&)> alsoEdit_;
    QString namedPath_; ///< By the recipe.
    QString path_;
    /// The file that the user chose, or that was seen to go on from the project's readings. Only it may
    /// replace them.
    QString trustedPath_;
    QFileSystemWatcher watcher_;
    QTimer soon_;
    QTimer quiet_; ///< A last line without its line break counts once the file has been left alone for this
                   ///< long.
    int reads_ = 0;
};

} // namespace wb::savings
