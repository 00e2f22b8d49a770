#include "ui/session/recovery_copy.h"

#include "core/project/project_file.h"

#include <QStandardPaths>
#include <QUuid>

namespace wb {
namespace {

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

} // namespace

std::shared_ptr<RecoveryCopy> RecoveryCopy::create(const QString& projectName) {
    constexpr qsizetype longestName = 60; // 255 bytes hold that many of any script.
    return std::make_shared<RecoveryCopy>(
        recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128)),
        projectName.left(longestName) + u'.' + kProjectSuffix);
}

std::vector<std::shared_ptr<RecoveryCopy>> RecoveryCopy::takeAbandoned() {
    std::vector<std::shared_ptr<RecoveryCopy>> copies;
    for (const QFileInfo& folder : recoveryFolder().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        auto copy = std::make_shared<RecoveryCopy>(folder.filePath(), QString());
        if (!copy->lock_.tryLock()) {
            continue;
        }
        const QStringList files =
            QDir(copy->folder_).entryList({"*." + kProjectSuffix}, QDir::Files | QDir::Hidden);
        if (files.isEmpty()) {
            copy->discard(); // Its window ended during the first write.
        } else {
            copy->fileName_ = files.front();
            copies.push_back(std::move(copy));
        }
    }
    std::ranges::sort(copies, std::greater(), &RecoveryCopy::time);
    return copies;
}

RecoveryCopy::RecoveryCopy(const QString& folder, QString fileName)
    : folder_(folder), fileName_(std::move(fileName)), lock_(folder + ".lock") {
    lock_.setStaleLockTime(0); // Stale only once its process has ended, however old it is.
}

RecoveryCopy::~RecoveryCopy() {
    if (discarded_ && lock_.isLocked()) {
        QDir(folder_).removeRecursively();
    }
}

QString RecoveryCopy::projectName() const {
    return QFileInfo(fileName_).completeBaseName();
}

QDateTime RecoveryCopy::time() const {
    return QFileInfo(path()).lastModified();
}

void RecoveryCopy::write(const QByteArray& project) {
    // The lock comes before the folder, which is what other windows look for.
    const QString parent = QFileInfo(folder_).path();
    if (!QDir().mkpath(parent) || !(lock_.isLocked() || lock_.tryLock())) {
        throw Error(Message::tr("Cannot write in the folder %1.").arg(parent));
    }
    QDir().mkdir(folder_, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    writeFile(path(), project);
}

} // namespace wb
