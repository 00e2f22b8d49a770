#include "core/compare/processor_pace.h"

#include "core/base/parallel.h"
#include "core/stats/summary.h"

#include <Eigen/Core>

#include <algorithm>
#include <ctime>

namespace wb {
namespace {

constexpr int kTimings = 20;
constexpr int kTimedProducts = 100;
constexpr double kReferenceSeconds = 0.00074;

double secondsOfProducts() {
    constexpr int size = 64;
    const Eigen::MatrixXf factor = Eigen::MatrixXf::Constant(size, size, 1.0F / size);
    Eigen::MatrixXf product = factor;
    // Not the wall clock, or a job that happened to run meanwhile would spoil every later estimate.
    const double start = threadSeconds();
    for (int count = 0; count < kTimedProducts; ++count) {
        product = factor * product;
    }
    // The sum is one, and keeps the products from being optimised away.
    return (threadSeconds() - start) * product.row(0).sum();
}

/// The least, since a processor takes a moment to come up to speed.
double leastSecondsOfProducts() {
    Series seconds(kTimings);
    std::ranges::generate(seconds, secondsOfProducts);
    return std::ranges::min(seconds);
}

} // namespace

double threadSeconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

double processorPace() {
    static const double pace = [] {
        // On every thread at once, since two may share a core.
        Series seconds(threadCount());
        parallelFor(std::ssize(seconds), [&](Index thread) { seconds[thread] = leastSecondsOfProducts(); });
        // Training is not all products, so it follows them only so far.
        return std::clamp(mean(seconds) / kReferenceSeconds, 0.4, 8.0);
    }();
    return pace;
}

} // namespace wb
