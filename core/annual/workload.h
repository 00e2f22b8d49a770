#pragma once

#include "core/annual/annual_models.h"

// Each throws an Error for settings that together would fill gigabytes, or take hours.

namespace wb::annual {

/// For fitting each of `models` at so many origins, and keeping every fit.
void requireAffordableFits(const Region& region, const AnnualOptions& options,
                           const std::vector<const Model*>& models, Index origins);

/// For training so many networks of these widths, one after another.
void requireAffordableTraining(const Region& region, const DbnSettings& settings,
                               const std::vector<int>& widths, Index networks);

} // namespace wb::annual
