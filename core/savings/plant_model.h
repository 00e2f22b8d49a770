#pragma once

#include "core/savings/method_options.h"
#include "core/savings/posterior.h"
#include "core/savings/tradaboost.h"

namespace wb::savings {

/// Both periods' energy by one method. Whatever the method, the posterior judges how far from the truth its
/// figures may lie. Copies share their fitted parts.
class PlantModel {
public:
    /// `posterior` is of the same data.
    PlantModel(Both<Dataset> data, std::shared_ptr<const Posterior> posterior, const MethodOptions& options,
               int seed, const Control& control = {});

    Eigen::VectorXd energy(Period period, const Eigen::MatrixXd& points) const;
    const Posterior& posterior() const { return *posterior_; }
    const Both<Dataset>& data() const { return data_; }
    const MethodOptions& options() const { return options_; }
    int seed() const { return seed_; }
    /// Empty unless the method is TrAdaBoost.R2.
    WeightHistory weightHistory() const;

    /// Fitted again on only these commissioning rows.
    PlantModel withRows(const std::vector<Index>& rows, const Control& control = {}) const;
    PlantModel withMethod(Method method, const Control& control = {}) const;

private:
    void fitScheme(const Control& control);

    Both<Dataset> data_;
    std::shared_ptr<const Posterior> posterior_;
    MethodOptions options_;
    int seed_;
    Both<std::shared_ptr<const Regressor>> scheme_; ///< Null for the ratio model.
};

} // namespace wb::savings
