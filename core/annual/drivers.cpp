#include "core/annual/drivers.h"

#include "core/annual/derived.h"
#include "core/importance/likeness.h"
#include "core/stats/summary.h"

namespace wb::annual {
namespace {

/// Without the rounding noise that a forest would take for variation in steady growth.
Series roundedGrowthOf(const Yearly& series) {
    Series growth = growthOf(series, GrowthScale(series.values));
    for (double& value : growth) {
        value = std::round(value * 1e10) / 1e10;
    }
    return growth;
}

/// Growth counts for more, as levels flatter any trend. Growth that never varies explains nothing.
double ofBoth(double inLevels, double inGrowth) {
    return std::lerp(inLevels, isMissing(inGrowth) ? 0 : inGrowth, 0.75);
}

Spread meanSpread(const Spread& inLevels, const Spread& inGrowth) {
    const auto of = [&](double Spread::* member) { return ofBoth(inLevels.*member, inGrowth.*member); };
    return {of(&Spread::mean), of(&Spread::low), of(&Spread::high)};
}

QStringList usableIn(const Importance& importance) {
    QStringList names;
    for (const VariableImportance& driver : importance.variables) {
        if (!driver.constant && !driver.rescaledTarget) {
            names << driver.name;
        }
    }
    return names;
}

QStringList usableActivity(const QString& activity, const Importance& importance,
                           const SelectionOptions& selection) {
    const bool usable = usableIn(importance).contains(activity) && !selection.drop.contains(activity);
    return usable ? QStringList{activity} : QStringList();
}

void markDerived(Importance& importance, const std::map<QString, Message>& derived) {
    for (VariableImportance& driver : importance.variables) {
        if (const auto found = derived.find(driver.name); found != derived.end()) {
            driver.constant = false;
            driver.rescaledTarget = true;
            importance.warnings.push_back(
                {"rescaled-target",
                 Message::tr("%1, so it is not ranked. A model that reads it is given the answer.")
                     .arg(found->second)});
        }
    }
}

} // namespace

Rankings::Rankings(const Region& region, Index years, const AnnualOptions& options, const Control& control)
    : activity_(region.activity) {
    const Yearly target = region.target.slice({0, years});
    const Series targetGrowth = roundedGrowthOf(target);
    const std::map<QString, Message> derived = derivedDrivers(region);
    std::vector<Variable> levels;
    std::vector<Variable> growth;
    for (const Yearly& whole : region.drivers) {
        Yearly driver = whole.slice({0, years});
        if (countPresent(driver.values) < kFewestDriverYears || derived.contains(driver.name)) {
            std::ranges::fill(driver.values, kMissing);
        } else if (isRescaled(driver.values, target.values) ||
                   isRescaled(roundedGrowthOf(driver), targetGrowth)) {
            // What gives the answer away on one basis must be set aside on both.
            driver = target;
        }
        levels.push_back({whole.name, {driver.values}});
        growth.push_back({whole.name, {roundedGrowthOf(driver)}});
    }
    const int seed = options.random.seed;
    levels_ =
        measureImportance(levels, target.name, target.values, options.importance, seed, control.part(0, 0.5));
    markDerived(levels_, derived);
    if (countPresent(targetGrowth) >= kFewestDriverYears && standardDeviation(targetGrowth) > 1e-8) {
        growth_ = measureImportance(growth, target.name, targetGrowth, options.importance, seed,
                                    control.part(0.5, 1));
    }
}

Importance Rankings::on(Basis basis, bool published) const {
    if (!growth_ || basis == Basis::Levels || (basis == Basis::Automatic && published)) {
        return levels_;
    }
    const bool both = basis != Basis::Growth;
    Importance result = levels_;
    result.explained = both ? ofBoth(levels_.explained, growth_->explained) : growth_->explained;
    for (std::size_t position = 0; position < result.variables.size(); ++position) {
        VariableImportance& driver = result.variables[position];
        const VariableImportance& inGrowth = growth_->variables[position];
        if (!driver.constant && !driver.rescaledTarget) {
            driver.impurity = both ? meanSpread(driver.impurity, inGrowth.impurity) : inGrowth.impurity;
            driver.permutation =
                both ? meanSpread(driver.permutation, inGrowth.permutation) : inGrowth.permutation;
        }
    }
    return result;
}

QStringList Rankings::inputsOf(const Model& model, const AnnualOptions& options) const {
    switch (model.reads) {
    case Model::Reads::Selected:
        return selectedVariables(on(options.ranking.basis, model.published), options.selection);
    case Model::Reads::Activity:
        return usableActivity(activity_, levels_, options.selection);
    case Model::Reads::All:
        return usableIn(levels_);
    default:
        return {};
    }
}

QStringList Rankings::rescaled() const {
    QStringList names;
    for (const VariableImportance& driver : levels_.variables) {
        if (driver.rescaledTarget) {
            names << driver.name;
        }
    }
    return names;
}

QStringList readWhateverItsRank(const Region& region, const Importance& importance, const ModelOptions& model,
                                const SelectionOptions& selection) {
    const bool reads =
        std::ranges::count(annualModel(model.model).members(), Model::Reads::Activity, &Model::reads) > 0;
    return reads ? usableActivity(region.activity, importance, selection) : QStringList();
}

Importance rankDrivers(const Region& region, const AnnualOptions& options, const Control& control) {
    return Rankings(region, region.originWithin(region.test.begin), options, control)
        .on(options.ranking.basis, annualModel(options.model.model).published);
}

} // namespace wb::annual
