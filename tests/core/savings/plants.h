#pragma once

#include "core/savings/figure.h"
#include "core/savings/oven.h"
#include "core/savings/plant_model.h"

// Simulated plants whose true saving is known, for the tests and the benchmark.

namespace wb::test {

struct Plant {
    const char* name;
    Eigen::RowVectorXd reference;
    std::function<Eigen::RowVectorXd(savings::Period, Random&)> draw;
    std::function<double(savings::Period, const Eigen::RowVectorXd&)> energy;

    /// `noise` is a share of each reading.
    savings::Both<Dataset> readings(savings::Both<int> rows, double noise, int seed) const;
    double saving() const;
};

/// The paper's combination 3: coal at 350 K, then electric at 340 K.
Plant ovenPlant();
/// Plants whose efficiency varies. The default method's priors were set on the first four, after the oven;
/// the others were written afterwards, to check them.
std::vector<Plant> varyingPlants();

struct PlantScore {
    double error = 0;    ///< The saving's mean absolute error, in percent of it.
    double coverage = 0; ///< Of the 90% interval, in percent.
};

PlantScore scoreOn(const Plant& plant, savings::Both<int> rows, double noise, Rows seeds,
                   const savings::MethodOptions& options = {});

/// The mean MAPE of the new plant's model, fitted on 500 and `rows` random rows of the turbine's two years
/// and scored on the rest of the later one.
double turbineError(const QString& folder, int rows, Rows seeds, const savings::MethodOptions& options = {});

} // namespace wb::test
