#pragma once

#include "core/base/control.h"
#include "core/base/message.h"

#include <QObject>
#include <QThreadPool>

#include <map>
#include <optional>

namespace wb {

/// Runs work on worker threads. Callbacks come on the runner's own thread, in order, and none is dropped.
class JobRunner : public QObject {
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

private:
    struct Job {
        Callbacks callbacks;
        std::stop_source cancel;
        std::stop_source finishEarly;
    };

    Control controlFor(JobId id);
    void end(JobId id, const std::optional<Message>& failure);

    std::map<JobId, Job> jobs_;
    JobId lastId_ = 0;
    QThreadPool pool_;
};

} // namespace wb
