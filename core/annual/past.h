#pragma once

#include "core/annual/course.h"

#include <functional>

namespace wb::annual {

/// All that a model is fitted on: the target and its inputs before an origin.
struct Past {
    /// Drivers with too few values before the origin are left out.
    Past(const Region& region, Index origin, const QStringList& inputs);

    /// Each driver's values in the future years, in the order of `drivers`, blanks and all.
    std::vector<Series> valuesIn(const Future& future) const;

    Course target;
    std::vector<Course> drivers;
    bool activityIsOutput; ///< The region's activity is real output, and not its population or the like.
};

/// A fitted model: the target in each future year, from the drivers up to that year.
using Predictor = std::function<Series(const Future&)>;

} // namespace wb::annual
