#pragma once

#include <QByteArray>
#include <QStringList>

#include <vector>

namespace wb {

inline constexpr qint64 kLargestFile = qint64{2} << 30;

/// A file's name and content. Projects hold these, so they open without the original files.
struct Source {
    QString name;
    QByteArray bytes;
    QString path; ///< Where it was read, if from a file. Projects do not save this.

    void fields(auto& field) {
        field("name", name);
        field("bytes", bytes);
    }
};

/// The source is named by the last part of `path`. Throws an Error that names the file and the cause.
Source readFile(const QString& path);
std::vector<Source> readFiles(const QStringList& paths);

/// Replaces the file whole or not at all. Throws an Error that names the file and the cause.
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace wb
