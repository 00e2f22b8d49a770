#include "core/annual/forecaster.h"

#include "core/annual/derived.h"
#include "core/annual/drivers.h"
#include "core/annual/workload.h"
#include "core/base/parallel.h"
#include "core/stats/summary.h"

#include <atomic>
#include <numbers>
#include <numeric>

namespace wb::annual {
namespace {

constexpr Index kFewestBacktestYears = 6;
constexpr Index kMostBacktests = 10;
/// Calibrated on the splits of `bench_annual origins` and `bench_annual simulated`.
constexpr double kSpreadCalibration = 0.72;

/// Between the square root, for shocks that add up, and the line, for a wrong trend.
double errorGrowth(Index yearsAhead) {
    return std::pow(static_cast<double>(yearsAhead), 0.8);
}

/// The latest origins before `origin` that know at least half as much.
std::vector<Index> backtestOrigins(const Region& region, Index origin) {
    const std::span<const double> values(region.target.values);
    const Index fewest = std::max(kFewestBacktestYears, countPresent(values.first(origin)) / 2);
    std::vector<Index> origins;
    for (Index earlier = region.originWithin(origin - 1);
         countPresent(values.first(earlier)) >= fewest && std::ssize(origins) < kMostBacktests;
         earlier = region.originWithin(earlier - 1)) {
        origins.push_back(earlier);
    }
    return origins;
}

GrowthScale scaleAt(const Region& region, Index origin) {
    return GrowthScale(region.target.slice({0, origin}).values);
}

/// The weighted mean, on the growth scale, of each member's path.
Series blend(const std::vector<Share>& shares, const GrowthScale& scale, const auto& pathOf) {
    if (shares.size() == 1) {
        return pathOf(shares.front().model);
    }
    Series sum;
    for (const Share& share : shares) {
        const Series path = pathOf(share.model);
        sum.resize(path.size());
        for (std::size_t year = 0; year < path.size(); ++year) {
            sum[year] += share.weight * scale.to(path[year]);
        }
    }
    std::ranges::transform(sum, sum.begin(), [&](double scaled) { return scale.from(scaled); });
    return sum;
}

/// In standard deviations of a logistic distribution, whose tails are heavier than the normal's.
double halfWidthFor(double percent) {
    return std::log((100 + percent) / (100 - percent)) * std::numbers::sqrt3 / std::numbers::pi;
}

/// How a driver gives the target away.
Message giveawayOf(const QString& driver, const Region& region, const std::map<QString, Message>& derived) {
    return derived.contains(driver)
               ? derived.at(driver)
               : Message::tr("%1 is merely %2 rescaled").arg(driver).arg(region.target.name);
}

} // namespace

Forecaster::Forecaster(const Region& region, const AnnualOptions& options, const Plan& plan,
                       const Control& control)
    : region_(region), options_(options) {
    std::vector<Index> origins = plan.origins;
    for (const Index origin : plan.origins) {
        for (const Index earlier : backtestOrigins(region, origin)) {
            if (std::ranges::find(origins, earlier) == origins.end()) {
                origins.push_back(earlier);
            }
        }
    }
    requireAffordableFits(region, options, plan.models, std::ssize(origins));
    std::vector<Fits> fits(origins.size());
    std::atomic<Index> done = 0;
    parallelFor(std::ssize(origins), [&](Index position) {
        const Control own{.cancel = control.cancel, .onUpdate = position == 0 ? control.onUpdate : nullptr};
        fits[position] = fitAt(origins[position], plan, own);
        control.advance(static_cast<double>(++done) / static_cast<double>(origins.size()));
    });
    for (std::size_t position = 0; position < origins.size(); ++position) {
        fits_[origins[position]] = std::move(fits[position]);
    }
}

Forecaster::Fits Forecaster::fitAt(Index origin, const Plan& plan, const Control& control) const {
    Fits fits;
    std::optional<Rankings> rankings;
    const auto inputsOf = [&](const Model& model) {
        if (model.reads == Model::Reads::Nothing) {
            return QStringList();
        }
        if (!rankings) {
            rankings.emplace(region_, std::min(origin, plan.mostYearsRanked), options_, control);
            fits.rescaled = rankings->rescaled();
        }
        return rankings->inputsOf(model, options_);
    };
    const Future remaining = region_.future({origin, region_.years()});
    for (const Model* model : plan.models) {
        for (const Model* member : model->members()) {
            if (Fit& fit = fits.byModel[member->id]; !fit.predict) {
                fit.inputs = inputsOf(*member);
                fit.predict = member->fit(Past(region_, origin, fit.inputs), options_, control);
                fit.later = fit.predict(remaining);
            }
        }
    }
    return fits;
}

Series Forecaster::backtestErrors(const std::vector<Share>& shares, Index origin) const {
    const GrowthScale scale = scaleAt(region_, origin);
    Series errors;
    for (const Index earlier : backtestOrigins(region_, origin)) {
        const Series path = blend(
            shares, scale, [&](const QString& model) { return fits_.at(earlier).byModel.at(model).later; });
        for (Index row = earlier; row < origin; ++row) {
            const double error = scale.to(path[row - earlier]) - scale.to(region_.target.values[row]);
            errors.push_back(std::abs(error) / errorGrowth(row - earlier + 1));
        }
    }
    return errors;
}

double Forecaster::priorWeightOf(const Model& member, Index origin) const {
    if (member.reads != Model::Reads::Activity) {
        return member.priorWeight;
    }
    const Past past(region_, origin, inputs(member, origin));
    if (past.drivers.empty() || !past.target.scale().isLogarithmic()) {
        return 0;
    }
    // Any other activity says less of the economy than real output does.
    return member.priorWeight / (past.activityIsOutput ? 1 : 2);
}

std::vector<Share> Forecaster::shares(const Model& model, Index origin) const {
    if (model.fit) {
        return {{model.id, 1}};
    }
    // A backtest this short is noisy, so it tilts the prior weights and picks no winner.
    std::vector<Share> shares;
    double total = 0;
    for (const Model* member : model.members()) {
        const double error = mean(backtestErrors({{member->id, 1}}, origin));
        total += shares.emplace_back(member->id, priorWeightOf(*member, origin) / (error + 1e-12)).weight;
    }
    for (Share& share : shares) {
        share.weight /= total;
    }
    return shares;
}

double Forecaster::yearAheadSpread(const std::vector<Share>& shares, Index origin) const {
    Series squares = backtestErrors(shares, origin);
    std::ranges::transform(squares, squares.begin(), [](double error) { return error * error; });
    // A lucky backtest must not promise too much: growth has varied, and may change by a good part of itself.
    const Series growth = Course(region_.target.slice({0, origin})).growth();
    const double prior = std::pow(standardDeviation(growth), 2) + std::pow(mean(growth) / 4, 2);
    return kSpreadCalibration * std::sqrt(std::max(mean(squares), std::midpoint(mean(squares), prior)));
}

Band Forecaster::forecast(const Model& model, Index origin, const Future& future) const {
    const std::vector<Share> members = shares(model, origin);
    const GrowthScale scale = scaleAt(region_, origin);
    Band band{blend(members, scale,
                    [&](const QString& id) { return fits_.at(origin).byModel.at(id).predict(future); })};
    const double halfWidth = halfWidthFor(options_.model.interval) * yearAheadSpread(members, origin);
    for (Index year = 0; year < future.years; ++year) {
        const double value = band.forecast[year];
        // The slack covers rounding on the way to the scale and back.
        const double reach = halfWidth * errorGrowth(year + 1) + 1e-9;
        band.lower.push_back(std::min(value, scale.from(scale.to(value) - reach)));
        band.upper.push_back(scale.from(scale.to(value) + reach));
        if (!std::isfinite(value) || !std::isfinite(band.upper.back() - band.lower.back())) {
            throw Error(
                Message::tr("%1 gives no finite forecast of %2. Check the table and the scenarios for "
                            "extreme values, or lower the network's learning rates.")
                    .arg(model.label)
                    .arg(region_.target.name));
        }
    }
    return band;
}

QStringList Forecaster::inputs(const Model& model, Index origin) const {
    QStringList names;
    for (const Model* member : model.members()) {
        names += fits_.at(origin).byModel.at(member->id).inputs;
    }
    names.removeDuplicates();
    return names;
}

Warnings Forecaster::warningsOfUnread(const Model& model, Index origin) const {
    Warnings warnings;
    const std::map<QString, Message> derived = derivedDrivers(region_);
    for (const QString& name : fits_.at(origin).rescaled) {
        if (!inputs(model, origin).contains(name)) {
            warnings.push_back(
                {"rescaled-target",
                 Message::tr("%1, so the model does not read it.").arg(giveawayOf(name, region_, derived))});
        }
    }
    return warnings;
}

Warnings Forecaster::warnings(const Model& model, Index origin) const {
    Warnings warnings;
    for (const QString& name : inputs(model, origin)) {
        if (fits_.at(origin).rescaled.contains(name)) {
            warnings.push_back(
                {"answer-given", Message::tr("%1, and you selected it: the model is given the answer.")
                                     .arg(giveawayOf(name, region_, derivedDrivers(region_)))});
        }
    }
    if (model.reads != Model::Reads::Nothing && inputs(model, origin).isEmpty()) {
        warnings.push_back(
            {"no-drivers", Message::tr("The model reads no driver, so the forecast rests on the "
                                       "past of %1 alone.")
                               .arg(region_.target.name)});
    }
    return warnings;
}

} // namespace wb::annual
