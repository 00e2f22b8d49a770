#pragma once

#include "core/annual/annual_options.h"
#include "core/annual/region.h"

namespace wb::annual {

struct SearchOptions {
    static constexpr auto group = "width-search";

    int layers = 3;
    int widest = 100;
    int runs = 50;

    Options declare();
};

struct WidthSearch {
    QString model; ///< The network that was searched.
    QString unit;
    int firstHeldOut = 0;
    int lastHeldOut = 0;
    std::vector<Series> errors; ///< For each layer, the mean MAE of each width from 1.
    std::vector<int> widths;    ///< The best of each layer.
    Warnings warnings;

    void fields(auto& field) {
        field("model", model);
        field("unit", unit);
        field("firstHeldOut", firstHeldOut);
        field("lastHeldOut", lastHeldOut);
        field("errors", errors);
        field("widths", widths);
        field("warnings", warnings);
    }
    bool isSound() const;
};

/// The paper's search: each width is tried on top of the best layers so far. The score is the MAE in the last
/// quarter of the training years, which neither the networks nor the selection see. It searches the network
/// on levels if the chosen model is a published one, and otherwise the one on growth.
/// Publishes the search so far after each width. The widths and the count of networks in `options` are
/// unused.
WidthSearch searchWidths(const Region& region, const AnnualOptions& options, const SearchOptions& search,
                         const Control& control = {});

} // namespace wb::annual
