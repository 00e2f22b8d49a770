#include "ui/pages/savings/file_watch.h"

#include "core/savings/tables.h"

#include <QFileInfo>

namespace wb::savings {

FileWatch* FileWatch::of(Session& session, const QString& name) {
    auto* watch = session.findChild<FileWatch*>(name);
    if (watch == nullptr) {
        watch = new FileWatch(session);
        watch->setObjectName(name);
    }
    return watch;
}

FileWatch::FileWatch(Session& session) : QObject(&session), session_(session) {
    soon_.setSingleShot(true);
    soon_.setInterval(20);
    quiet_.setSingleShot(true);
    quiet_.setInterval(2000);
    connect(&soon_, &QTimer::timeout, this, [this] { read(false); });
    connect(&quiet_, &QTimer::timeout, this, [this] { read(true); });
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &FileWatch::noticeChange);
    // A logger that replaces its file ends the watch on it, so the folder is watched for the new one.
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (watcher_.files().isEmpty()) {
            noticeChange();
        }
    });
    connect(&session, &Session::projectReplaced, this, &FileWatch::stop);
}

void FileWatch::start(const QString& path, const QString& attachment, std::function<void(Recipe&)> alsoEdit) {
    stop();
    path_ = path;
    attachment_ = attachment;
    alsoEdit_ = std::move(alsoEdit);
    watcher_.addPath(QFileInfo(path).absolutePath());
    noticeChange();
    soon_.stop();
    read(false);
    Q_EMIT pathChanged();
}

void FileWatch::stop() {
    if (const QStringList paths = watcher_.files() + watcher_.directories(); !paths.isEmpty()) {
        watcher_.removePaths(paths);
    }
    soon_.stop();
    quiet_.stop();
    path_.clear();
    ++reads_;
    Q_EMIT pathChanged();
}

void FileWatch::noticeChange() {
    if (!QFileInfo::exists(path_)) {
        return;
    }
    if (watcher_.files().isEmpty()) {
        watcher_.addPath(path_);
    }
    if (!soon_.isActive()) {
        soon_.start();
    }
    quiet_.start();
}

void FileWatch::read(bool lastLineToo) {
    const auto content = std::make_shared<Attachment>();
    session_.runTask(
        tr("Reading the watched file"),
        [content, path = path_, lastLineToo](const Control&) {
            Source source = readFile(path);
            source.bytes = lastLineToo ? source.bytes : completeLines(source.bytes);
            // A file that is being rewritten is empty for a moment.
            *content = source.bytes.isEmpty() ? Attachment() : Attachment({source});
        },
        [this, content, number = ++reads_] {
            if (number == reads_ && !content->isEmpty()) {
                Recipe recipe = session_.recipe();
                recipe.attachments[attachment_] = *content;
                alsoEdit_(recipe);
                session_.edit(tr("Read the watched file"), std::move(recipe), "watched-file");
            }
        });
}

} // namespace wb::savings
