#pragma once

#include <QDateTime>
#include <QDir>
#include <QLockFile>

#include <memory>
#include <vector>

namespace wb {

/// A project's autosaved file, in a folder of its own under the user's data folder. No other window takes
/// it while this object lives. The file outlasts the object unless it was discarded.
class RecoveryCopy {
public:
    /// Touches no file until `write`.
    static std::shared_ptr<RecoveryCopy> create(const QString& projectName);
    /// The copies that no running window holds, the newest first.
    static std::vector<std::shared_ptr<RecoveryCopy>> takeAbandoned();

    RecoveryCopy(const QString& folder, QString fileName);
    ~RecoveryCopy();

    QString path() const { return folder_ + u'/' + fileName_; }
    QString projectName() const;
    QDateTime time() const;

    /// May run on a worker thread, one call at a time. Throws an Error.
    void write(const QByteArray& project);
    /// The file goes with this object, and so after any `write` that is under way.
    void discard() { discarded_ = true; }

private:
    QString folder_;
    QString fileName_;
    QLockFile lock_;
    bool discarded_ = false;
};

} // namespace wb
