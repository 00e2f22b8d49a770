#pragma once

#include "core/forecast/fitted.h"

namespace wb {

/// What one trained network attended to in its forecasts from consecutive origins.
struct AttentionWeights {
    QString model; ///< The member that the network belongs to.
    QString load;  ///< Empty if it serves every load.
    Seconds firstOrigin = 0;
    Index origins = 0;
    std::vector<float> values; ///< [origin][key], as `NetworkEngine::attention` gives them.

    void fields(auto& field) {
        field("model", model);
        field("load", load);
        field("firstOrigin", firstOrigin);
        field("origins", origins);
        field("values", values);
    }
    bool isSound() const;
};

/// For the first days of the test part, from each network that has attention.
std::vector<AttentionWeights> attentionWeightsOf(const Fitted& fitted, const Table& table,
                                                 const Control& control = {});

} // namespace wb
