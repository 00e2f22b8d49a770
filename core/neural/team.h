#pragma once

#include "core/base/numbers.h"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace wb::neural {

/// While it lives, this thread's libraries start no threads of their own, and it treats denormal numbers,
/// which fading gradients produce and some processors are very slow at, as zero.
class WorkerMode {
public:
    WorkerMode();
    ~WorkerMode();
    WorkerMode(const WorkerMode&) = delete;
    WorkerMode& operator=(const WorkerMode&) = delete;

private:
    int openMpThreads_;
    unsigned floatControl_ = 0;
};

/// Threads that stay alive between jobs of a few milliseconds. The thread that makes the team is member 0.
class Team {
public:
    explicit Team(Index size);

    Index size() const { return std::ssize(helpers_) + 1; }
    /// Member `member`'s even share of `count` items.
    Rows share(Index count, Index member) const;
    /// Calls `job` with each member's number on that member's thread, waits, and rethrows a failure.
    void run(const std::function<void(Index)>& job);

private:
    void serve(const std::stop_token& stop, Index member);
    void perform(Index member);

    WorkerMode mode_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    const std::function<void(Index)>* job_ = nullptr;
    Index round_ = 0;
    Index busy_ = 0;
    std::exception_ptr failure_;
    std::vector<std::jthread> helpers_; ///< Last, so that they are joined first.
};

} // namespace wb::neural
