#pragma once

#include "core/base/option.h"

#include <limits>

namespace wb {

struct SeedOptions {
    static constexpr auto group = "random";

    int seed = 1;

    Options declare() {
        return {Option::integer("seed", seed, 0, std::numeric_limits<int>::max())
                    .titled(Message::tr("Random seed"), Message::tr("The same seed gives the same result."))};
    }
};

} // namespace wb
