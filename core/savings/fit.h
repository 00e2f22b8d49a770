#pragma once

#include "core/savings/method_options.h"
#include "core/savings/samples.h"

#include <memory>

namespace wb::savings {

class PlantModel;

struct Fit {
    static constexpr Both<Index> kLeastRows{5, 3};

    /// Null while the readings are too few; `lacks` then says what to add.
    std::shared_ptr<const PlantModel> model;
    Message lacks;
    /// The old plant's energy rests on its stated efficiency.
    bool assumed = false;
    Both<std::vector<Index>> tableRows; ///< Of the model's rows, which leave out wild readings.
    Warnings warnings;

    /// Nothing is saved: the same readings and seed give the same model.
    void fields(auto& /*field*/) {}
};

Fit fitPlant(const Samples& samples, const MethodOptions& options, const EfficiencyOptions& efficiency,
             int seed, const Control& control = {});

} // namespace wb::savings
