#pragma once

#include "core/savings/figure.h"
#include "core/savings/fit.h"
#include "core/savings/reference.h"

namespace wb::savings {

/// Both plants' energy at one point.
struct Comparison {
    Both<Figure> energy;
    Figure saving;
    Figure percent;     ///< The saving, as a share of the old plant's energy.
    Both<Series> draws; ///< Equally likely pairs of true energies.

    void fields(auto& field) {
        field("energy", energy);
        field("saving", saving);
        field("percent", percent);
        field("draws", draws);
    }
    bool isSound() const { return draws.baseline.size() == draws.commissioning.size(); }
};

/// Throws an Error for a point of another size than the model's, which only a damaged project has.
Comparison compareAt(const PlantModel& model, const Series& point, double level);

struct Estimate {
    Message lacks; ///< If not empty, there is no estimate, and this says what to add.
    Comparison reference;
    /// What the old plant saves by moving from its own mean settings to the reference's, under the same given
    /// conditions. With the saving at the reference, which is the fuel switch's, it makes up the total.
    Figure fromSettings;
    Figure total;
    bool hasSettings = false;
    QStringList factors;
    Series point;
    QString unit;
    bool perOutput = false;
    double level = 90;
    Method method = Method::Ratio;
    Both<Index> rows;
    bool assumed = false;
    bool simulated = false;
    Warnings warnings;

    void fields(auto& field) {
        field("lacks", lacks);
        field("reference", reference);
        field("from-settings", fromSettings);
        field("total", total);
        field("has-settings", hasSettings);
        field("factors", factors);
        field("point", point);
        field("unit", unit);
        field("per-output", perOutput);
        field("level", level);
        field("method", method);
        field("rows", rows);
        field("assumed", assumed);
        field("simulated", simulated);
        field("warnings", warnings);
    }
    bool isSound() const;
};

Estimate estimateSaving(const Samples& samples, const Fit& fit, const ReferenceOptions& options);

} // namespace wb::savings
