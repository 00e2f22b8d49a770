#include "core/base/files.h"

#include "core/base/message.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include <cerrno>
#include <ranges>

namespace wb {

Source readFile(const QString& path) {
    QFile file(path);
    const auto failure = [&] {
        return Error(Message::tr("Cannot read %1: %2. Check the path.").arg(path).arg(file.errorString()));
    };
    if (!file.open(QIODevice::ReadOnly)) {
        throw failure();
    }
    const auto requireAllowed = [&](qint64 size) {
        if (size > kLargestFile) {
            throw Error(
                Message::tr("%1 is larger than the limit of %2 GiB. Split it, or drop unused columns.")
                    .arg(path)
                    .arg(kLargestFile >> 30));
        }
    };
    requireAllowed(file.size());
    QByteArray bytes = file.read(file.size());
    // A pipe or a device has no size, and may have no end.
    for (QByteArray more = file.read(1 << 20); !more.isEmpty(); more = file.read(1 << 20)) {
        requireAllowed(bytes.size() + more.size());
        bytes += more;
    }
    if (file.error() != QFile::NoError) {
        throw failure();
    }
    return {QFileInfo(path).fileName(), bytes, QFileInfo(path).absoluteFilePath()};
}

std::vector<Source> readFiles(const QStringList& paths) {
    return paths | std::views::transform(readFile) | std::ranges::to<std::vector>();
}

void writeFile(const QString& path, const QByteArray& bytes) {
    if (const QFileInfo old(path); old.exists() && !old.isFile()) {
        // The new file would take the place of a device or a pipe.
        throw Error(Message::tr("Cannot write %1. Name a file in a folder that exists.").arg(path));
    }
    QSaveFile file(path);
    const auto failure = [&](const QString& cause) {
        return Error(Message::tr("Cannot write %1: %2. Choose another place.").arg(path).arg(cause));
    };
    if (!file.open(QIODevice::WriteOnly)) {
        throw failure(file.errorString());
    }
    // Qt 6.4's commit misses a failure of its own flush, and would put a cut file in the old one's place.
    if (file.write(bytes) != bytes.size() || !file.flush()) {
        throw failure(qt_error_string(errno)); // For a write that got part of the way, Qt names no cause.
    }
    if (!file.commit()) {
        throw failure(file.errorString());
    }
}

} // namespace wb
