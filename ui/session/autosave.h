#pragma once

#include "ui/session/recovery_copy.h"
#include "ui/session/session.h"

#include <QPointer>
#include <QTimer>

namespace wb {

/// Keeps a recovery copy of the session's project for as long as that has unsaved work.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// `projectName` is what the user will know the copy by; it holds no slash.
    explicit Autosave(std::function<QString()> projectName);

    void watch(Session& session);
    /// Goes on in the copy from which the session's project was recovered.
    void adopt(std::shared_ptr<RecoveryCopy> copy);
    /// The user has saved the work, or given it up.
    void discard();

Q_SIGNALS:
    /// Not repeated until a copy has been written again.
    void failed(const QString& message);

private:
    void noticeChange();
    bool isCopied(const Project& project) const;
    void writeCopy();
    void finishWriting(const JobRunner::Ending& ending, std::chrono::milliseconds took);

    std::function<QString()> projectName_;
    QPointer<Session> session_;
    std::shared_ptr<RecoveryCopy> copy_;
    std::optional<Project> copied_;
    bool failing_ = false;
    QTimer pause_;
    JobRunner runner_;
};

} // namespace wb
