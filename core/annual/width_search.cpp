#include "core/annual/width_search.h"

#include "core/annual/annual_models.h"
#include "core/annual/drivers.h"
#include "core/annual/workload.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/stats/metrics.h"
#include "core/stats/summary.h"

#include <algorithm>
#include <ranges>

namespace wb::annual {
namespace {

const Model& networkFor(const Model& chosen) {
    return annualModel(!chosen.published                   ? "growth-dbn"
                       : chosen.reads == Model::Reads::All ? "dbn"
                                                           : "paper");
}

Rows heldOutOf(const Region& region) {
    const Index end = region.originWithin(region.test.begin);
    Index begin = end;
    for (Index held = countPresent(region.target.slice({0, end}).values) / 4; held > 0; --held) {
        begin = region.originWithin(begin - 1);
    }
    return {begin, end};
}

Past pastBefore(const Region& region, Index origin, const Model& model, const AnnualOptions& options,
                const Control& control) {
    const Rankings rankings(region, origin, options, {.cancel = control.cancel});
    Past past(region, origin, rankings.inputsOf(model, options));
    if (past.drivers.empty()) {
        throw Error(
            Message::tr("No driver is selected in the years up to %1, so there is no network to search. "
                        "Select at least one.")
                .arg(region.yearAt(origin - 1)));
    }
    return past;
}

} // namespace

Options SearchOptions::declare() {
    return {
        Option::integer("search-layers", layers, 1, kMostLayers)
            .titled(Message::tr("Layers"), Message::tr("The RBMs whose widths are searched, in turn.")),
        Option::integer("search-widest", widest, 1, kWidestLayer)
            .titled(Message::tr("Widest"), Message::tr("Every width from 1 to this is tried.")),
        Option::integer("search-runs", runs, 1, 500)
            .titled(Message::tr("Runs"), Message::tr("A width's score is the mean of this many trainings."))};
}

bool WidthSearch::isSound() const {
    return isAnnualModel(model) && !widths.empty() && std::ssize(widths) <= kMostLayers &&
           widths.size() == errors.size() &&
           std::ranges::all_of(std::views::zip(widths, errors), [](const auto& layer) {
               const auto& [best, tried] = layer;
               return best >= 1 && best <= std::min<Index>(std::ssize(tried), kWidestLayer);
           });
}

WidthSearch searchWidths(const Region& region, const AnnualOptions& options, const SearchOptions& search,
                         const Control& control) {
    const std::vector<int> middling((search.layers + 1) / 2, (search.widest + 1) / 2);
    requireAffordableTraining(region, options.dbn.settings, middling,
                              Index{search.layers} * search.widest * search.runs);
    const Model& model = networkFor(annualModel(options.model.model));
    const Rows heldOut = heldOutOf(region);
    const Past past = pastBefore(region, heldOut.begin, model, options, control);
    const Future future = region.future(heldOut);
    const Series actual = region.target.slice(heldOut).values;
    WidthSearch result{model.id, region.unit, region.yearAt(heldOut.begin), region.yearAt(heldOut.end - 1)};

    Random seeds(options.random.seed);
    const auto meanErrorOf = [&](int width) {
        Series errors(search.runs);
        const Index firstSeed = seeds.below(std::numeric_limits<int>::max() - search.runs);
        parallelFor(search.runs, [&](Index run) {
            AnnualOptions tried = options;
            tried.layers.widths = result.widths;
            tried.layers.widths.push_back(width);
            tried.dbn.networks = 1;
            tried.random.seed = static_cast<int>(firstSeed + run);
            errors[run] = errorsOf(actual, model.fit(past, tried, {.cancel = control.cancel})(future)).mae;
        });
        return mean(errors);
    };
    for (int layer = 0; layer < search.layers; ++layer) {
        Series& errors = result.errors.emplace_back();
        for (int width = 1; width <= search.widest; ++width) {
            errors.push_back(meanErrorOf(width));
            control.publish(result);
            control.advance((layer + static_cast<double>(width) / search.widest) / search.layers);
        }
        result.widths.push_back(static_cast<int>(std::ranges::min_element(errors) - errors.begin()) + 1);
    }
    return result;
}

} // namespace wb::annual
