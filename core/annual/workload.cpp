#include "core/annual/workload.h"

#include "core/annual/learned.h"

#include <algorithm>
#include <iterator>
#include <set>

namespace wb::annual {
namespace {

constexpr double kMostWeightsHeld = 2.5e8;
/// In products of a weight and a year: about an hour of one core, and a layer's overhead in each epoch.
constexpr double kMostTrainingWork = 1.5e13;
constexpr double kWorkPerLayer = 3000;

double weightCountOf(const Region& region, const std::vector<int>& widths) {
    double count = 0;
    for (auto below = static_cast<double>(region.drivers.size()); const int width : widths) {
        count += (below + 1) * width;
        below = width;
    }
    return count;
}

Error tooMuchTraining() {
    return Error(Message::tr("The networks would take hours to train, or gigabytes to hold. Take narrower "
                             "layers, or fewer networks, epochs, origins or search runs."));
}

} // namespace

void requireAffordableFits(const Region& region, const AnnualOptions& options,
                           const std::vector<const Model*>& models, Index origins) {
    std::set<const Model*> fitted;
    for (const Model* model : models) {
        std::ranges::copy(model->members(), std::inserter(fitted, fitted.end()));
    }
    if (std::ranges::any_of(fitted,
                            [](const Model* model) { return model->reads != Model::Reads::Nothing; })) {
        requireAffordableForests(2 * origins, region.years(), std::ssize(region.drivers), options.importance);
    }
    const Index networks =
        origins * options.dbn.networks * std::ranges::count_if(fitted, [](const Model* model) {
            return model->fit == fitDbnOnLevels || model->fit == fitDbnOnGrowth;
        });
    if (static_cast<double>(networks) * weightCountOf(region, options.layers.widths) > kMostWeightsHeld) {
        throw tooMuchTraining();
    }
    requireAffordableTraining(region, options.dbn.settings, options.layers.widths, networks);
}

void requireAffordableTraining(const Region& region, const DbnSettings& settings,
                               const std::vector<int>& widths, Index networks) {
    const double perEpoch = static_cast<double>(region.years()) * weightCountOf(region, widths) +
                            kWorkPerLayer * static_cast<double>(widths.size());
    if (perEpoch * (settings.pretrainingEpochs + settings.tuningEpochs) * static_cast<double>(networks) >
        kMostTrainingWork) {
        throw tooMuchTraining();
    }
}

} // namespace wb::annual
