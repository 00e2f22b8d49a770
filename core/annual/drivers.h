#pragma once

#include "core/annual/annual_models.h"

namespace wb::annual {

/// The drivers' importance in the training years, on the basis of the chosen model.
Importance rankDrivers(const Region& region, const AnnualOptions& options, const Control& control = {});

/// The activity driver, if the model reads it. It needs no importance: only to vary, not to be the target
/// rescaled, and not to be dropped by name.
QStringList readWhateverItsRank(const Region& region, const Importance& importance, const ModelOptions& model,
                                const SelectionOptions& selection);

/// Both rankings of the first `years` years, from which every basis follows.
class Rankings {
public:
    Rankings(const Region& region, Index years, const AnnualOptions& options, const Control& control);

    /// `published` settles an automatic basis.
    Importance on(Basis basis, bool published) const;
    /// The drivers that the model reads, the most important first. None is constant or the target rescaled,
    /// unless the user ticked it.
    QStringList inputsOf(const Model& model, const AnnualOptions& options) const;

    /// The drivers that are the target in another unit.
    QStringList rescaled() const;

private:
    QString activity_;
    Importance levels_;
    std::optional<Importance> growth_; ///< None where blanks leave too few years with a known growth.
};

} // namespace wb::annual
