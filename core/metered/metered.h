#pragma once

#include "core/metered/meter.h"

namespace wb {

struct FitStatistics {
    double r2 = kMissing;
    double cvRmse = kMissing;          ///< In percent.
    double nmbe = kMissing;            ///< In percent.
    double autocorrelation = kMissing; ///< Of neighbouring residuals.
    Index readings = 0;
    Index parameters = 0;

    void fields(auto& field) {
        field("r2", r2);
        field("cvRmse", cvRmse);
        field("nmbe", nmbe);
        field("autocorrelation", autocorrelation);
        field("readings", readings);
        field("parameters", parameters);
    }
};

/// One kind of model, fitted to the baseline.
struct BaselineTrial {
    BaselineKind kind = BaselineKind::Linear;
    Message description; ///< Its shape, or why it could not be used.
    FitStatistics fit;
    double saving = kMissing; ///< Missing if it could not be used.

    void fields(auto& field) {
        field("kind", kind);
        field("description", description);
        field("fit", fit);
        field("saving", saving);
    }
};

/// The energy without the works and with them, under the same conditions; missing if it cannot be had.
struct NormalisedSaving {
    double before = kMissing;
    double after = kMissing;
    double lower = kMissing; ///< Of the saving, by block bootstrap.
    double upper = kMissing;

    double saving() const { return before - after; }
    double percent() const { return before > 0 ? 100 * saving() / before : kMissing; }

    void fields(auto& field) {
        field("before", before);
        field("after", after);
        field("lower", lower);
        field("upper", upper);
    }
};

struct MeteredPeriod {
    std::vector<Seconds> start;
    std::vector<Seconds> end;
    Series temperature;
    Series measured;
    Series modelled; ///< By the baseline model.

    double days() const;
    /// The saving up to the end of each reading.
    Series cumulativeSaving() const;

    void fields(auto& field) {
        field("start", start);
        field("end", end);
        field("temperature", temperature);
        field("measured", measured);
        field("modelled", modelled);
    }
    bool isSound() const;
};

/// The interval of the cumulative saving, at a few times.
struct SavingBand {
    std::vector<Seconds> time;
    Series lower;
    Series upper;

    void fields(auto& field) {
        field("time", time);
        field("lower", lower);
        field("upper", upper);
    }
    bool isSound() const { return allOfSize(time.size(), lower, upper) && std::ranges::is_sorted(time); }
};

struct MeteredResult {
    QString energyName;
    QString energyUnit;
    QString temperatureName;
    QString temperatureUnit;
    QStringList modes;
    QString zone;
    MeterInterval interval = MeterInterval::Daily;

    BaselineKind model = BaselineKind::Linear;
    std::vector<BaselineTrial> trials;
    FitStatistics reportingFit; ///< Of the same kind of model, fitted to the reporting period.
    MeteredPeriod baseline;
    MeteredPeriod reporting;

    /// The baseline model at the reporting period's conditions, less what was measured: the avoided energy.
    NormalisedSaving atReporting;
    /// What the baseline measured, less the reporting model at its conditions.
    NormalisedSaving atBaseline;
    /// Both models over a year: the typical one if given, else the mean of both periods' conditions.
    NormalisedSaving atReference;
    QString typicalYear; ///< The file's name.

    double level = 90;
    double blockDays = kMissing;
    double guideline14 = kMissing; ///< Half the width of its interval for `atReporting`.
    SavingBand band;
    Warnings warnings;

    /// There was no file.
    bool isEmpty() const { return trials.empty(); }
    const BaselineTrial& chosen() const;

    void fields(auto& field) {
        field("energyName", energyName);
        field("energyUnit", energyUnit);
        field("temperatureName", temperatureName);
        field("temperatureUnit", temperatureUnit);
        field("modes", modes);
        field("zone", zone);
        field("interval", interval);
        field("model", model);
        field("trials", trials);
        field("reportingFit", reportingFit);
        field("baseline", baseline);
        field("reporting", reporting);
        field("atReporting", atReporting);
        field("atBaseline", atBaseline);
        field("atReference", atReference);
        field("typicalYear", typicalYear);
        field("level", level);
        field("blockDays", blockDays);
        field("guideline14", guideline14);
        field("band", band);
        field("warnings", warnings);
    }
    /// Throws the Error of `Clock` for a zone that this computer does not know.
    bool isSound() const;
};

/// Fits every kind of baseline, and finds the savings by the chosen one. The reporting period's energy has no
/// part in that choice. Without files, the result is empty.
MeteredResult meteredSavings(const MeterFiles& files, const MeteredOptions& options, int seed,
                             const Control& control = {});

/// Every reading of both periods, with its baseline and saving.
QByteArray meteredCsv(const MeteredResult& result);

} // namespace wb
