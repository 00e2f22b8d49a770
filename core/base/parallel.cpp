#include "core/base/parallel.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <thread>

namespace wb {
namespace {

std::atomic<int> chosenThreadCount = 0;
thread_local bool insideParallelFor = false;

} // namespace

int threadCount() {
    const int chosen = chosenThreadCount;
    return chosen > 0 ? chosen : QThread::idealThreadCount();
}

void setThreadCount(int count) {
    chosenThreadCount = count;
}

void parallelFor(Index count, const std::function<void(Index)>& body) {
    const Index workers = insideParallelFor ? 1 : std::min<Index>(threadCount(), count);
    if (workers <= 1) {
        for (Index index = 0; index < count; ++index) {
            body(index);
        }
        return;
    }
    std::atomic<Index> next = 0;
    std::atomic_flag failed;
    std::exception_ptr failure;
    const auto work = [&] {
        insideParallelFor = true;
        try {
            for (Index index = next++; index < count && !failed.test(); index = next++) {
                body(index);
            }
        } catch (...) {
            if (!failed.test_and_set()) {
                failure = std::current_exception();
            }
        }
        insideParallelFor = false;
    };
    {
        std::vector<std::jthread> threads;
        for (Index worker = 1; worker < workers; ++worker) {
            threads.emplace_back(work);
        }
        work();
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace wb
