#pragma once

#include "core/importance/importance.h"
#include "core/savings/samples.h"

namespace wb::savings {

struct FactorImportance {
    std::vector<Importance> periods; ///< Those with enough rows, the baseline first.
    Warnings warnings;

    void fields(auto& field) {
        field("periods", periods);
        field("warnings", warnings);
    }
};

/// What each period's energy depends on, among the factors in use and those left out.
FactorImportance rankFactors(const Samples& samples, const ImportanceOptions& options, int seed,
                             const Control& control = {});

} // namespace wb::savings
