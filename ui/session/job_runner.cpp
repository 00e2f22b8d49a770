#include "ui/session/job_runner.h"

#include <chrono>
#include <mutex>

namespace wb {
namespace {

/// Picks the progress reports that are worth a trip to the window's thread.
class ProgressFilter {
public:
    /// Each rise passes. So does anything after a pause, since a job's estimate of its work may have grown.
    bool passes(double fraction) {
        const auto tick = static_cast<int>(fraction * 500);
        const auto now = std::chrono::steady_clock::now();
        const std::scoped_lock lock(mutex_);
        if (tick <= tick_ && now - passed_ < std::chrono::seconds(2)) {
            return false;
        }
        tick_ = tick;
        passed_ = now;
        return true;
    }

private:
    std::mutex mutex_;
    int tick_ = -1;
    std::chrono::steady_clock::time_point passed_;
};

} // namespace

JobRunner::JobRunner() {
    // More than the cores, so that a quick step never queues behind a training run.
    pool_.setMaxThreadCount(16);
}

JobRunner::~JobRunner() {
    for (auto& [id, job] : jobs_) {
        job.cancel.request_stop();
    }
    pool_.waitForDone();
}

Control JobRunner::controlFor(JobId id) {
    const Job& job = jobs_.at(id);
    const auto deliver = [this, id](auto callback, const auto& value) {
        QMetaObject::invokeMethod(
            this,
            [this, id, callback, value] {
                const auto found = jobs_.find(id);
                if (found != jobs_.end() && !found->second.cancel.stop_requested() &&
                    found->second.callbacks.*callback) {
                    (found->second.callbacks.*callback)(value);
                }
            },
            Qt::QueuedConnection);
    };
    return {.cancel = job.cancel.get_token(),
            .finishEarly = job.finishEarly.get_token(),
            .onProgress =
                [deliver, filter = std::make_shared<ProgressFilter>()](double fraction) {
                    if (filter->passes(fraction)) {
                        deliver(&Callbacks::progressed, fraction);
                    }
                },
            .onUpdate = [deliver](const std::any& update) { deliver(&Callbacks::updated, update); }};
}

JobRunner::JobId JobRunner::start(std::function<void(const Control&)> work, Callbacks callbacks) {
    const JobId id = ++lastId_;
    jobs_[id].callbacks = std::move(callbacks);
    pool_.start([this, id, work = std::move(work), control = controlFor(id)] {
        std::optional<Message> failure;
        try {
            work(control);
        } catch (...) {
            failure = currentExceptionMessage();
        }
        QMetaObject::invokeMethod(this, [this, id, failure] { end(id, failure); }, Qt::QueuedConnection);
    });
    return id;
}

void JobRunner::end(JobId id, const std::optional<Message>& failure) {
    const Job job = std::move(jobs_.extract(id).mapped());
    const bool cancelled = job.cancel.stop_requested();
    job.callbacks.ended({cancelled, cancelled ? std::nullopt : failure});
}

void JobRunner::cancel(JobId id) {
    if (jobs_.contains(id)) {
        jobs_.at(id).cancel.request_stop();
    }
}

void JobRunner::finishEarly(JobId id) {
    if (jobs_.contains(id)) {
        jobs_.at(id).finishEarly.request_stop();
    }
}

} // namespace wb
