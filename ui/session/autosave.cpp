#include "ui/session/autosave.h"

#include "core/project/project_file.h"

#include <QElapsedTimer>

namespace wb {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds kShortestAutosavePause = 2s;
constexpr std::chrono::milliseconds kLongestAutosavePause = 1min;
/// So that a large project spends little of its time being written.
constexpr int kPausePerWritingTime = 10;

} // namespace

Autosave::Autosave(std::function<QString()> projectName) : projectName_(std::move(projectName)) {
    pause_.setSingleShot(true);
    pause_.setInterval(kShortestAutosavePause);
    connect(&pause_, &QTimer::timeout, this, &Autosave::writeCopy);
}

void Autosave::watch(Session& session) {
    if (session_ != nullptr) {
        session_->disconnect(this);
    }
    session_ = &session;
    connect(&session, &Session::statesChanged, this, &Autosave::noticeChange);
}

void Autosave::adopt(std::shared_ptr<RecoveryCopy> copy) {
    discard();
    copy_ = std::move(copy);
    copied_ = session_->project();
}

void Autosave::discard() {
    if (copy_ != nullptr) {
        std::exchange(copy_, nullptr)->discard();
    }
    copied_.reset();
    pause_.stop();
    pause_.setInterval(kShortestAutosavePause);
}

void Autosave::noticeChange() {
    if (!session_->isModified()) {
        discard();
    } else if (!pause_.isActive() && runner_.isIdle() && !isCopied(session_->project())) {
        pause_.start();
    }
}

bool Autosave::isCopied(const Project& project) const {
    return copied_ && copied_->recipe == project.recipe &&
           holdsLongResults(session_->study(), *copied_, project);
}

void Autosave::writeCopy() {
    if (copy_ == nullptr) {
        copy_ = RecoveryCopy::create(projectName_());
    }
    copied_ = session_->project();
    QElapsedTimer writing;
    writing.start();
    runner_.start([copy = copy_, project = *copied_,
                   &study = session_->study()](const Control&) { copy->write(saveProject(study, project)); },
                  {.ended = [this, writing](const JobRunner::Ending& ending) {
                      finishWriting(ending, std::chrono::milliseconds(writing.elapsed()));
                  }});
}

void Autosave::finishWriting(const JobRunner::Ending& ending, std::chrono::milliseconds took) {
    pause_.setInterval(
        std::clamp(kPausePerWritingTime * took, kShortestAutosavePause, kLongestAutosavePause));
    if (ending.failure) {
        copied_.reset();
        pause_.setInterval(kLongestAutosavePause);
        if (!failing_) {
            Q_EMIT failed(
                tr("Autosave failed, so save the project yourself. %1").arg(ending.failure->text()));
        }
    }
    failing_ = ending.failure.has_value();
    noticeChange();
}

} // namespace wb
