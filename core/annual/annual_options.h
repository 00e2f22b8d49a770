#pragma once

#include "core/base/random_options.h"
#include "core/importance/importance.h"
#include "core/learners/dbn_settings.h"

namespace wb::annual {

/// What the forest explains. Levels favour whatever trends; growth finds what moves the target from year
/// to year, but overlooks steady drivers such as population.
enum class Basis { Automatic, Both, Growth, Levels };
const Choices& choicesOf(Basis);

struct BasisOptions {
    static constexpr auto group = "annual-basis";

    Basis basis = Basis::Automatic; ///< Levels for the published models, as in the paper; otherwise both.

    Options declare();
};

struct ModelOptions {
    static constexpr auto group = "annual-model";

    QString model = "combined";
    double interval = 90; ///< In percent.

    Options declare();
};

inline constexpr int kMostLayers = 6;
inline constexpr int kWidestLayer = 500;

/// Apart from `DbnOptions`, so that taking the widths of a search leaves that search current.
struct WidthOptions {
    static constexpr auto group = "dbn-widths";

    std::vector<int> widths = DbnSettings().widths;

    Options declare();
};

struct DbnOptions {
    static constexpr auto group = "dbn";

    DbnSettings settings{.pretrainingRate = 0.5}; ///< But for the widths and the input noise.
    int networks = 5;

    Options declare();
};

/// All that a model depends on, beside the region.
struct AnnualOptions {
    ModelOptions model;
    DbnOptions dbn;
    BasisOptions ranking;
    ImportanceOptions importance;
    SelectionOptions selection;
    SeedOptions random;
    WidthOptions layers;
};

} // namespace wb::annual
