#pragma once

#include "core/metered/least_squares.h"
#include "core/metered/metered.h"

namespace wb {

/// A model's terms, with its knots or balance points settled.
struct ModelForm {
    std::function<Design(const Readings&)> design;
    Message description;
    Index searched = 0; ///< Temperatures chosen by fit, each of which counts as a parameter.
};

/// Heating and cooling slopes from balance points: on each day's temperature for degree-days, and on the
/// reading's mean for change-points. The shape is chosen by the Bayesian information criterion.
ModelForm balancePointForm(BaselineKind kind, const Readings& readings, const Meter& meter,
                           const MeteredOptions& options);

/// A level for each hour or day of the week, and a piecewise linear response to temperature for the busy
/// times and another for the rest.
ModelForm timeOfWeekForm(const Readings& readings, const Meter& meter, MeterInterval interval);

/// A model of one period's energy.
struct PeriodModel {
    /// Throws an Error that says why these readings cannot bear the model.
    PeriodModel(BaselineKind kind, const Readings& readings, const Meter& meter, MeterInterval interval,
                const MeteredOptions& options);

    Eigen::VectorXd predict(const Readings& readings) const { return fit.predict(form.design(readings)); }

    ModelForm form;
    Design design;
    LeastSquares fit;
    Eigen::VectorXd fitted;
    Eigen::VectorXd residuals;
    FitStatistics statistics;
};

/// Of neighbouring values, about their mean; zero for a constant series.
double lagOneCorrelation(const Eigen::VectorXd& values);

} // namespace wb
