#pragma once

#include "core/base/control.h"
#include "core/savings/method_options.h"
#include "core/savings/oven.h"

// The paper's table and figures, computed on the reconstructed oven.

namespace wb::savings {

enum class Exhibit { Table1, Figure4, Figure5, Figure6, Figure7, Figure8, Figure9, Figure10 };
const Choices& choicesOf(Exhibit);

struct ExperimentOptions {
    static constexpr auto group = "savings-experiment";

    Exhibit exhibit = Exhibit::Table1;
    int repeats = 5;
    double noise = 0;

    Options declare();
};

struct NamedSeries {
    Message name;
    Series values;

    void fields(auto& field) {
        field("name", name);
        field("values", values);
    }
};

/// A panel of curves over `x`; or, without `x`, a group of boxes or the rows of a table.
struct ExperimentPart {
    Message title;
    Series x;
    std::vector<NamedSeries> series;

    void fields(auto& field) {
        field("title", title);
        field("x", x);
        field("series", series);
    }
};

/// A row of table 1 holds the coal and electric energy and the saving, then their errors in percent. Curves
/// hold the mean absolute percentage error on fresh, noise-free runs.
struct Experiment {
    Exhibit exhibit = Exhibit::Table1;
    int repeats = 0;
    std::vector<ExperimentPart> parts;
    Warnings warnings;

    void fields(auto& field) {
        field("exhibit", exhibit);
        field("repeats", repeats);
        field("parts", parts);
        field("warnings", warnings);
    }
    bool isSound() const;
};

/// The keys of the method's and the oven's options that have no bearing on an exhibit.
inline QStringList optionsSetByExhibits() {
    return {"method",      "baseline-rows", "commissioning-rows",
            "meter-noise", "baseline-oven", "commissioning-oven"};
}

/// The oven's own row counts, mean temperatures and noise give way to the experiment's.
Experiment runExperiment(const ExperimentOptions& options, const OvenOptions& oven,
                         const MethodOptions& method, int seed, const Control& control = {});

} // namespace wb::savings
