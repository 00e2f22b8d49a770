#include "ui/pages/savings/file_watch.h"

#include "core/savings/tables.h"

#include <QDir>
#include <QFileInfo>
#include <QPointer>
#include <QSettings>

namespace wb::savings {
namespace {

constexpr auto kWatchedFilesSetting = "watched-files";

/// No step checks these values on opening, so they may be of any type.
WatchedFile watchIn(const Recipe& recipe) {
    const QCborMap stored = recipe.groups.value(QLatin1String(WatchedFile::group)).toMap();
    return {stored.value("path").toString(), stored.value("attachment").toString()};
}

QStringList filesWatchedHere() {
    return QSettings().value(kWatchedFilesSetting).toStringList();
}

void rememberAsWatchedHere(const QString& path) {
    constexpr qsizetype most = 100;
    QStringList paths = QStringList{path} + filesWatchedHere();
    paths.removeDuplicates();
    QSettings().setValue(kWatchedFilesSetting, paths.mid(0, most));
}

} // namespace

void endWatchOf(const QString& attachment, Recipe& recipe) {
    if (watchIn(recipe).attachment == attachment) {
        recipe.groups.remove(QLatin1String(WatchedFile::group));
    }
}

FileWatch::FileWatch(Session& session, std::function<void(Recipe&)> alsoEdit, QObject* parent)
    : QObject(parent), session_(session), alsoEdit_(std::move(alsoEdit)) {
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
    connect(&session, &Session::recipeChanged, this, [this] {
        if (watchIn(session_.recipe()).path != namedPath_) {
            followRecipe();
        }
    });
    connect(&session, &Session::projectReplaced, this, [this] {
        trustedPath_.clear();
        followRecipe();
    });
    QTimer::singleShot(0, this, &FileWatch::followRecipe);
}

void FileWatch::start(const WatchedFile& file) {
    rememberAsWatchedHere(file.path);
    trustedPath_ = file.path;
    session_.setOptions(tr("Read the watched file"), file, "watched-file");
    if (path_ != file.path) { // The recipe named it already.
        followRecipe();
    }
}

void FileWatch::stop() {
    Recipe recipe = session_.recipe();
    endWatchOf(watchIn(recipe).attachment, recipe);
    session_.edit(tr("Stop watching the file"), std::move(recipe));
}

void FileWatch::followRecipe() {
    if (const QStringList paths = watcher_.files() + watcher_.directories(); !paths.isEmpty()) {
        watcher_.removePaths(paths);
    }
    soon_.stop();
    quiet_.stop();
    ++reads_;
    namedPath_ = watchIn(session_.recipe()).path;
    path_ = filesWatchedHere().contains(namedPath_) ? namedPath_ : QString();
    Q_EMIT pathChanged();
    if (path_ != namedPath_) {
        Q_EMIT complained(
            tr("The project watched %1, which was not chosen on this computer. To follow it, watch it again.")
                .arg(namedPath_));
        return;
    }
    const QFileInfo file(path_);
    Q_EMIT complained(
        path_.isEmpty() || file.isFile()
            ? QString()
            : tr("The watched file %1 is not there, so the saved readings are shown.").arg(path_));
    if (!path_.isEmpty() && file.dir().exists()) {
        watcher_.addPath(file.absolutePath());
        noticeChange();
    }
}

void FileWatch::noticeChange() {
    if (!QFileInfo(path_).isFile()) {
        return;
    }
    if (watcher_.files().isEmpty()) {
        watcher_.addPath(path_);
        Q_EMIT complained({});
    }
    if (!soon_.isActive()) {
        soon_.start();
    }
    quiet_.start();
}

void FileWatch::read(bool lastLineToo) {
    const Attachment attached = session_.recipe().attachment(watchIn(session_.recipe()).attachment);
    const QByteArray held = attached.isEmpty() ? QByteArray() : attached.sources().front().bytes;
    const auto found = std::make_shared<std::pair<Attachment, bool>>();
    session_.runTask(
        tr("Reading the watched file"),
        [found, held, path = path_, lastLineToo](const Control&) {
            Source source = readFile(path);
            const bool continuesHeld = !held.isEmpty() && source.bytes.startsWith(held);
            source.bytes = lastLineToo || source.bytes == held ? source.bytes : completeLines(source.bytes);
            // A file that is being rewritten is empty for a moment.
            *found = {source.bytes.isEmpty() ? Attachment() : Attachment({source}), continuesHeld};
        },
        [self = QPointer(this), found, number = ++reads_] {
            if (self && number == self->reads_ && !found->first.isEmpty()) {
                self->take(found->first, found->second);
            }
        });
}

void FileWatch::take(const Attachment& content, bool continuesHeld) {
    if (path_ != trustedPath_ && !continuesHeld) {
        const QString complaint = tr("%1 no longer starts with the saved readings, so it is not watched. To "
                                     "replace them with it, watch it again.")
                                      .arg(path_);
        stop();
        Q_EMIT complained(complaint);
        return;
    }
    trustedPath_ = path_;
    Recipe recipe = session_.recipe();
    recipe.attachments[watchIn(recipe).attachment] = content;
    alsoEdit_(recipe);
    session_.edit(tr("Read the watched file"), std::move(recipe), "watched-file");
}

} // namespace wb::savings
