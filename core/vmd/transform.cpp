#include "core/vmd/transform.h"

#include <fftw3.h>

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <mutex>

namespace wb {
namespace {

using SharedPlan = std::shared_ptr<std::remove_pointer_t<fftw_plan>>;

/// FFTW runs plans on any thread, but makes and destroys them on one at a time.
std::recursive_mutex plannerMutex;

SharedPlan planFor(Transform kind, std::span<double> values) {
    constexpr std::size_t kMostPlans = 32;
    constexpr std::array kKinds{FFTW_REDFT10, FFTW_REDFT01, FFTW_R2HC, FFTW_HC2R};
    static std::map<std::pair<Transform, std::size_t>, SharedPlan> plans;

    const std::scoped_lock lock(plannerMutex);
    if (const auto found = plans.find({kind, values.size()}); found != plans.end()) {
        return found->second;
    }
    if (plans.size() >= kMostPlans) {
        plans.clear();
    }
    // An estimated plan leaves the values alone and rounds the same way on every run; a measured one does
    // not.
    fftw_plan plan = fftw_plan_r2r_1d(static_cast<int>(values.size()), values.data(), values.data(),
                                      kKinds[static_cast<std::size_t>(kind)], FFTW_ESTIMATE | FFTW_UNALIGNED);
    return plans[{kind, values.size()}] = SharedPlan(plan, [](fftw_plan unused) {
               const std::scoped_lock destroying(plannerMutex);
               fftw_destroy_plan(unused);
           });
}

} // namespace

void applyTransform(Transform kind, std::span<double> values) {
    if (!values.empty()) { // The one length for which FFTW makes no plan.
        fftw_execute_r2r(planFor(kind, values).get(), values.data(), values.data());
    }
}

Series bridged(std::span<const double> values) {
    Series result(values.begin(), values.end());
    for (auto gap = std::ranges::find_if(result, isMissing); gap != result.end();
         gap = std::find_if(gap, result.end(), isMissing)) {
        const auto end = std::find_if_not(gap, result.end(), isMissing);
        const double next = end != result.end() ? *end : 0;
        const double from = gap != result.begin() ? *(gap - 1) : next;
        const double to = end != result.end() ? next : from;
        for (auto row = gap; row != end; ++row) {
            *row =
                std::lerp(from, to, static_cast<double>(row - gap + 1) / static_cast<double>(end - gap + 1));
        }
    }
    return result;
}

} // namespace wb
