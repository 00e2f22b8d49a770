#include "core/savings/what_if.h"

#include "core/savings/matrices.h"
#include "core/savings/plant_model.h"
#include "core/savings/support.h"

namespace wb::savings {
namespace {

/// The named factors, or else the first settings.
std::vector<Index> mappedFactors(const Samples& samples, const WhatIfOptions& options) {
    std::vector<Index> order(samples.factors.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {},
                      [&](Index factor) { return std::pair(samples.factors[factor].use, factor); });
    const QStringList names = namesOf(samples.factors);
    const Index up = positionOfName(names, options.up);
    Index across = positionOfName(names, options.across);
    const auto otherThan = [&](Index taken) { return order.front() == taken ? order[1] : order.front(); };
    if (order.size() == 1) {
        return order;
    }
    across = across < 0 ? otherThan(up) : across;
    return {across, up < 0 || up == across ? otherThan(across) : up};
}

Surface surfaceOf(const PlantModel& model, const WhatIf& result, const std::vector<Index>& axes,
                  Mapped mapped) {
    const Index cells = axes.size() == 1 ? Surface::kCells : Surface::kCells * Surface::kCells;
    Eigen::MatrixXd points = vectorOf(result.point).transpose().replicate(cells, 1);
    for (Index cell = 0; cell < cells; ++cell) {
        const std::array steps{cell % Surface::kCells, cell / Surface::kCells};
        for (std::size_t axis = 0; axis < axes.size(); ++axis) {
            const auto [least, most] = result.spans[axes[axis]];
            points(cell, axes[axis]) =
                std::lerp(least, most, static_cast<double>(steps.at(axis)) / (Surface::kCells - 1));
        }
    }
    Eigen::VectorXd values = model.energy(Period::Commissioning, points);
    if (mapped == Mapped::Saving) {
        values = model.energy(Period::Baseline, points) - values;
    }
    Surface surface{axes.front(), axes.size() == 1 ? -1 : axes.back(), mapped, seriesOf(values),
                    std::vector<bool>(cells)};
    for (const Period period : kPeriods) {
        const Eigen::MatrixXd& readings = model.data()[period].inputs;
        if (period == Period::Baseline &&
            (mapped != Mapped::Saving || readings.rows() < Fit::kLeastRows.baseline)) {
            continue;
        }
        const Support support(readings(Eigen::all, axes));
        const Support whole(readings);
        bool restIsSpanned = true;
        for (Index factor = 0; factor < points.cols(); ++factor) {
            restIsSpanned = restIsSpanned && (std::ranges::count(axes, factor) > 0 ||
                                              whole.spans(factor, result.point[factor]));
        }
        for (Index cell = 0; cell < cells; ++cell) {
            surface.unsupported[cell] =
                surface.unsupported[cell] || !restIsSpanned || !support.holds(points(cell, axes));
        }
    }
    return surface;
}

} // namespace

const Choices& choicesOf(Mapped) {
    static const Choices choices{{"saving", Message::tr("Saving")},
                                 {"energy", Message::tr("New plant's energy")}};
    return choices;
}

Options WhatIfOptions::declare() {
    const Message axis = Message::tr("A factor of the heat map.");
    return {Option::names("try", tried)
                .titled(Message::tr("Tried values"),
                        Message::tr("Factors moved from the reference, as x=1,y=2.")),
            Option::text("across", across).titled(Message::tr("Across"), axis),
            Option::text("up", up).titled(Message::tr("Up"), axis),
            Option::choice("mapped", mapped)
                .titled(Message::tr("Colour"), Message::tr("What the heat map shows."))};
}

WhatIf whatIf(const Samples& samples, const Fit& fit, const OutcomeModels& outcomes, const Estimate& estimate,
              const WhatIfOptions& options) {
    if (!fit.model || samples.factors.empty()) {
        return {.lacks = fit.model
                             ? Message::tr("No factor varies in the readings, so there is nothing to tune.")
                             : fit.lacks};
    }
    // The estimate may be a saved one, while the samples are always read afresh.
    requireStored(estimate.point.size() == samples.factors.size());
    WhatIf result{.factors = samples.factors,
                  .point = estimate.point,
                  .outcomeNames = outcomes.names,
                  .unit = estimate.unit,
                  .level = estimate.level};
    const QStringList texts = assignedTexts(estimate.factors, options.tried);
    for (Index factor = 0; factor < texts.size(); ++factor) {
        const auto [least, most] = spanOf(samples.factors[factor]);
        const double margin = (most - least) / 20;
        double& value = result.point[factor];
        const Span& span = result.spans.emplace_back(
            std::min(value, least >= 0 ? std::max(0.0, least - margin) : least - margin),
            std::max(value, most + margin));
        if (!texts[factor].isEmpty()) {
            value = std::clamp(assignedValue(samples.factors[factor], texts[factor]), span.least, span.most);
        }
    }
    result.comparison = compareAt(*fit.model, result.point, estimate.level);
    for (const auto& model : outcomes.models) {
        result.outcomes.push_back(model->predict(vectorOf(result.point).transpose())(0));
    }
    result.surface = surfaceOf(*fit.model, result, mappedFactors(samples, options), options.mapped);
    result.cautions = outsideWarnings(samples, result.point, Message::tr("This point lies"));
    return result;
}

} // namespace wb::savings
