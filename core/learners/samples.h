#pragma once

#include "core/base/numbers.h"

#include <cstdint>
#include <string>

namespace wb {

struct SampleShape {
    Index steps = 0;    ///< Of the input window.
    Index channels = 0; ///< Inputs at each step.
    Index tasks = 0;    ///< One per load.
    Index leads = 0;    ///< Outputs of each task.

    Index inputSize() const { return steps * channels; }
    Index outputSize() const { return tasks * leads; }
    bool operator==(const SampleShape&) const = default;
};

struct Samples {
    SampleShape shape;
    Index count = 0;
    std::vector<float> inputs;  ///< [count][steps][channels], all finite.
    std::vector<float> targets; ///< [count][tasks][leads], NaN where unknown; empty when only predicting.
};

struct NamedArray {
    std::string name;
    std::vector<std::int64_t> shape;
    std::vector<float> values;

    void fields(auto& field) {
        field("name", name);
        field("shape", shape);
        field("values", values);
    }
};

/// All that a model has learnt, as plain arrays.
using ModelState = std::vector<NamedArray>;

} // namespace wb
