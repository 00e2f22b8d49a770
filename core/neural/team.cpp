#include "core/neural/team.h"

#include <omp.h>

#include <utility>

#ifdef __SSE__
#include <pmmintrin.h>
#endif

namespace wb::neural {

WorkerMode::WorkerMode() : openMpThreads_(omp_get_max_threads()) {
    omp_set_num_threads(1);
#ifdef __SSE__
    floatControl_ = _mm_getcsr();
    _mm_setcsr(floatControl_ | _MM_FLUSH_ZERO_ON | _MM_DENORMALS_ZERO_ON);
#endif
}

WorkerMode::~WorkerMode() {
    omp_set_num_threads(openMpThreads_);
#ifdef __SSE__
    _mm_setcsr(floatControl_);
#endif
}

Team::Team(Index size) {
    for (Index member = 1; member < size; ++member) {
        helpers_.emplace_back([this, member](const std::stop_token& stop) { serve(stop, member); });
    }
}

Rows Team::share(Index count, Index member) const {
    return {count * member / size(), count * (member + 1) / size()};
}

void Team::run(const std::function<void(Index)>& job) {
    std::unique_lock lock(mutex_);
    job_ = &job;
    busy_ = size();
    ++round_;
    lock.unlock();
    changed_.notify_all();
    perform(0);
    lock.lock();
    changed_.wait(lock, [this] { return busy_ == 0; });
    if (failure_) {
        std::rethrow_exception(std::exchange(failure_, nullptr));
    }
}

void Team::serve(const std::stop_token& stop, Index member) {
    const WorkerMode mode;
    for (Index done = 0;; ++done) {
        if (std::unique_lock lock(mutex_); !changed_.wait(lock, stop, [&] { return round_ > done; })) {
            return;
        }
        perform(member);
    }
}

void Team::perform(Index member) {
    try {
        (*job_)(member);
    } catch (...) {
        const std::scoped_lock lock(mutex_);
        failure_ = std::current_exception();
    }
    const std::scoped_lock lock(mutex_);
    if (--busy_ == 0) {
        changed_.notify_all();
    }
}

} // namespace wb::neural
