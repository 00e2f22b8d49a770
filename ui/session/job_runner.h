#pragma once

#include "core/base/control.h"
#include "core/base/message.h"

#include <QObject>

#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <thread>

namespace wb {

/// Runs each job on a thread of its own, so that a quick step never queues behind a training run. Callbacks
/// come on the runner's own thread, in order, and none is dropped.
class JobRunner : public QObject {
    Q_OBJECT

public:
    using JobId = quint64;

    struct Ending {
        bool cancelled = false;
        std::optional<Message> failure;
    };

    struct Callbacks {
        std::function<void(const Ending&)> ended;
        std::function<void(double)> progressed;
        std::function<void(const std::any&)> updated;
    };

    JobRunner();
    /// Cancels every job and waits for it.
    ~JobRunner() override;

    JobId start(std::function<void(const Control&)> work, Callbacks callbacks);
    /// The job ends as cancelled, even if its work had just finished.
    void cancel(JobId id);
    void finishEarly(JobId id);
    bool isIdle() const { return jobs_.empty(); }

Q_SIGNALS:
    void posted();

private:
    struct Job {
        Callbacks callbacks;
        std::stop_source cancel;
        std::stop_source finishEarly;
        std::jthread thread;
    };

    Control controlFor(JobId id);
    void end(JobId id, const std::optional<Message>& failure);
    /// From any thread, has `call` made on the runner's.
    void post(std::function<void()> call);
    void callNextPosted();

    // Qt's queue only wakes the thread. Values pass under this lock, where ThreadSanitizer can follow them.
    std::mutex postedMutex_;
    std::deque<std::function<void()>> posted_;
    std::map<JobId, Job> jobs_;
    JobId lastId_ = 0;
};

} // namespace wb
