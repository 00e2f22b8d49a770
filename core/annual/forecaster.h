#pragma once

#include "core/annual/annual_models.h"

#include <map>

namespace wb::annual {

/// A value and its interval for each year.
struct Band {
    Series forecast;
    Series lower;
    Series upper;

    void fields(auto& field) {
        field("forecast", forecast);
        field("lower", lower);
        field("upper", upper);
    }
    bool isSound() const { return allOfSize(forecast.size(), lower, upper); }
};

/// A model's part in the combination.
struct Share {
    QString model;
    double weight = 0;

    void fields(auto& field) {
        field("model", model);
        field("weight", weight);
    }
    bool isSound() const { return isAnnualModel(model) && (isMissing(weight) || std::abs(weight) <= 1); }
};

/// Models fitted at some origins, and at earlier ones for a backtest, which gives the combination its
/// weights and every model its intervals. An origin is the count of years known; each fit ranks the
/// drivers and fills the blanks afresh from those years alone.
class Forecaster {
public:
    struct Plan {
        std::vector<const Model*> models;
        std::vector<Index> origins; ///< Rising. The first one's DBN publishes its epochs.
        Index mostYearsRanked = std::numeric_limits<Index>::max();
    };

    Forecaster(const Region& region, const AnnualOptions& options, const Plan& plan, const Control& control);

    /// These take a model and an origin of the plan. Throws an Error for a forecast that is not finite.
    Band forecast(const Model& model, Index origin, const Future& future) const;
    std::vector<Share> shares(const Model& model, Index origin) const;
    /// The drivers that the model reads: the activity, then the most important first.
    QStringList inputs(const Model& model, Index origin) const;
    /// About the drivers that the model reads.
    Warnings warnings(const Model& model, Index origin) const;
    /// About those that it does not read for being the target rescaled.
    Warnings warningsOfUnread(const Model& model, Index origin) const;

private:
    struct Fit {
        QStringList inputs;
        Predictor predict;
        Series later; ///< Its forecast of the region's remaining years.
    };
    struct Fits {
        std::map<QString, Fit> byModel;
        QStringList rescaled; ///< The drivers that are the target in another unit.
    };

    Fits fitAt(Index origin, const Plan& plan, const Control& control) const;
    /// Errors on the growth scale, over the growth of an error with the years ahead, of every backtest
    /// forecast of a year before `origin`.
    Series backtestErrors(const std::vector<Share>& shares, Index origin) const;
    double priorWeightOf(const Model& member, Index origin) const;
    double yearAheadSpread(const std::vector<Share>& shares, Index origin) const;

    Region region_;
    AnnualOptions options_;
    std::map<Index, Fits> fits_;
};

} // namespace wb::annual
