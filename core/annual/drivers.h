#pragma once

#include "core/annual/annual_options.h"
#include "core/annual/region.h"

namespace wb::annual {

/// The drivers' importance in the training years, on the basis of the chosen model.
Importance rankDrivers(const Region& region, const AnnualOptions& options, const Control& control = {});

/// Both rankings of the first `years` years, from which every basis follows.
class Rankings {
public:
    Rankings(const Region& region, Index years, const AnnualOptions& options, const Control& control);

    /// `published` settles an automatic basis.
    Importance on(Basis basis, bool published) const;
    /// Every driver that varies and is not the target rescaled.
    QStringList usable() const;

private:
    Importance levels_;
    std::optional<Importance> growth_; ///< None where blanks leave too few years with a known growth.
};

} // namespace wb::annual
