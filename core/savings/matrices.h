#pragma once

#include "core/learners/regressor.h"
#include "core/savings/samples.h"

#include <span>

// Between the plain values of results, and Eigen's.

namespace wb::savings {

template <class Values>
Series seriesOf(const Eigen::DenseBase<Values>& values) {
    const Eigen::VectorXd plain = values.reshaped();
    return {plain.begin(), plain.end()};
}

inline Eigen::VectorXd vectorOf(const Series& values) {
    return Eigen::VectorXd::Map(values.data(), std::ssize(values));
}

inline Dataset datasetOf(const Samples& samples, const Variable& target, Period period) {
    Dataset data{Eigen::MatrixXd(samples.rows(period), samples.factors.size()),
                 vectorOf(target.values[period])};
    for (Index factor = 0; factor < data.inputs.cols(); ++factor) {
        data.inputs.col(factor) = vectorOf(samples.factors[factor].values[period]);
    }
    return data;
}

inline Dataset rowsOf(const Dataset& data, const std::vector<Index>& rows) {
    return {data.inputs(rows, Eigen::all), data.targets(rows)};
}

} // namespace wb::savings
