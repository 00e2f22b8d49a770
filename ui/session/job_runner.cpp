#include "ui/session/job_runner.h"

#include <chrono>
#include <utility>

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
    connect(this, &JobRunner::posted, this, &JobRunner::callNextPosted, Qt::QueuedConnection);
}

JobRunner::~JobRunner() {
    for (auto& [id, job] : jobs_) {
        job.cancel.request_stop();
    }
    jobs_.clear(); // Joins their threads.
}

void JobRunner::post(std::function<void()> call) {
    {
        const std::scoped_lock lock(postedMutex_);
        posted_.push_back(std::move(call));
    }
    Q_EMIT posted();
}

void JobRunner::callNextPosted() {
    std::unique_lock lock(postedMutex_);
    const std::function<void()> call = std::move(posted_.front());
    posted_.pop_front();
    lock.unlock();
    call();
}

Control JobRunner::controlFor(JobId id) {
    const Job& job = jobs_.at(id);
    const auto deliver = [this, id](auto callback, const auto& value) {
        post([this, id, callback, value] {
            const Job& reporting = jobs_.at(id); // Its end is posted last.
            if (!reporting.cancel.stop_requested() && reporting.callbacks.*callback) {
                (reporting.callbacks.*callback)(value);
            }
        });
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
    Job& job = jobs_[id];
    job.callbacks = std::move(callbacks);
    try {
        job.thread = std::jthread([this, id, work = std::move(work), control = controlFor(id)] mutable {
            std::optional<Message> failure;
            try {
                std::exchange(work, nullptr)(control); // Frees its share of the data here, too.
            } catch (...) {
                failure = currentExceptionMessage();
            }
            post([this, id, failure] { end(id, failure); });
        });
    } catch (const std::system_error&) {
        post([this, id, failure = currentExceptionMessage()] { end(id, failure); });
    }
    return id;
}

void JobRunner::end(JobId id, const std::optional<Message>& failure) {
    Job job = std::move(jobs_.extract(id).mapped());
    job.thread = {}; // Joins it.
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
