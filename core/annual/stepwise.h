#pragma once

#include "core/annual/past.h"

namespace wb::annual {

/// The pooled elasticities, unless a stepwise regression of the target's growth on that of a few drivers
/// fits far better than a search among so many could by chance. The regression then takes over, by degrees.
Predictor fitElasticities(const Past& past);

} // namespace wb::annual
