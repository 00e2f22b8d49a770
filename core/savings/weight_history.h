#pragma once

#include "core/base/archive.h"
#include "core/base/numbers.h"

namespace wb::savings {

/// How the rows' weights moved; every series has a value per round, before that round's update.
struct WeightHistory {
    Series targetShare;
    std::vector<Series> sourceRows; ///< An even selection, where there are many.
    std::vector<Series> targetRows;

    void fields(auto& field) {
        field("target-share", targetShare);
        field("source-rows", sourceRows);
        field("target-rows", targetRows);
    }
    bool isSound() const {
        return eachOfSize(targetShare.size(), sourceRows) && eachOfSize(targetShare.size(), targetRows);
    }
};

} // namespace wb::savings
