#include "core/vmd/decompose_table.h"

#include "core/base/parallel.h"
#include "core/stats/summary.h"

#include <algorithm>
#include <atomic>
#include <functional>
#include <numeric>

namespace wb {
namespace {

Series energySharesOf(const Decomposition& decomposition) {
    Series spreads;
    for (const Series& mode : decomposition.modes) {
        spreads.push_back(standardDeviation(mode));
    }
    spreads.push_back(standardDeviation(decomposition.residual));
    const bool varies = largestMagnitude(spreads) > 1e-12 * largestMagnitude(decomposition.modes.front());
    Series shares = inBinaryUnit(std::move(spreads));
    std::ranges::transform(shares, shares, shares.begin(), std::multiplies());
    const double total = std::reduce(shares.begin(), shares.end());
    for (double& share : shares) {
        share = varies ? share / total : kMissing;
    }
    return shares;
}

DecomposedLoad decomposeLoad(const Column& load, const VmdSettings& settings, const Control& control) {
    DecomposedLoad result{load.name, load.unit, settings, decompose(load.values, settings, control)};
    result.energyShares = energySharesOf(result.decomposition);
    for (const Series& mode : result.decomposition.modes) {
        control.throwIfCancelled();
        result.entropies.push_back(envelopeEntropy(mode));
        result.spectra.push_back(amplitudeSpectrum(mode));
    }
    return result;
}

void addDecompositionWarnings(const DecomposedLoad& load, Warnings& warnings) {
    const Series& residual = load.decomposition.residual;
    const Index missing = std::ssize(residual) - countPresent(residual);
    if (missing == std::ssize(residual)) {
        warnings.push_back({"no-readings", Message::tr("%1 has no readings to decompose.").arg(load.name)});
    } else if (missing > 0) {
        warnings.push_back(
            {"gaps-bridged", Message::tr("%1 lacks %2 readings. The decomposition bridges them "
                                         "with straight lines, and its modes are empty there.")
                                 .arg(load.name)
                                 .arg(missing)});
    }
    if (missing < std::ssize(residual) && isMissing(load.energyShares.front())) {
        warnings.push_back(
            {"no-variation",
             Message::tr("%1 is constant, so its modes have no energy shares.").arg(load.name)});
    }
    if (!load.decomposition.converged) {
        warnings.push_back(
            {"not-converged", Message::tr("The modes of %1 were still moving after %2 iterations. "
                                          "Allow more iterations, or take fewer modes.")
                                  .arg(load.name)
                                  .arg(load.decomposition.iterations)});
    }
}

void requireAffordableLoads(const Table& table, const DecomposeOptions& options) {
    const auto rows = static_cast<double>(table.rows());
    double values = 0;
    double updates = 0;
    for (const QString& load : table.names(Role::Load)) {
        const VmdSettings settings = options.settingsFor(load);
        values += rows * (settings.modes + 1.0);
        updates += rows * settings.modes * settings.maxIterations;
    }
    requireAffordableModes(values, updates);
}

} // namespace

VmdSettings DecomposeOptions::settingsFor(const QString& load) const {
    VmdSettings settings = common;
    if (const auto own = std::ranges::find(perLoad, load, &LoadModes::load); own != perLoad.end()) {
        settings.modes = own->modes;
        settings.alpha = own->alpha;
    }
    return settings;
}

void DecomposeOptions::set(const LoadModes& chosen) {
    const auto own = std::ranges::find(perLoad, chosen.load, &LoadModes::load);
    (own != perLoad.end() ? *own : perLoad.emplace_back()) = chosen;
}

DecomposeOptions DecomposeOptions::knownBy(const Table& training) const {
    DecomposeOptions known = *this;
    std::erase_if(known.perLoad, [&](const LoadModes& own) {
        return own.tunedUntil && !training.time.empty() && *own.tunedUntil > training.time.back();
    });
    return known;
}

bool DecomposedLoad::isSound() const {
    const std::size_t modes = decomposition.modes.size();
    return modes > 0 && allOfSize(modes, entropies, spectra) && energyShares.size() == modes + 1;
}

bool DecomposeResult::isSound() const {
    return axis.columns.empty() && std::ranges::all_of(loads, [this](const DecomposedLoad& load) {
               return axis.time.empty() || load.decomposition.residual.size() == axis.time.size();
           });
}

Table DecomposeResult::modesOf(const DecomposedLoad& load) const {
    Table table = axis;
    for (const Series& mode : load.decomposition.modes) {
        table.columns.push_back(
            {QStringLiteral("mode%1").arg(table.columns.size() + 1), load.unit, Role::Load, mode});
    }
    table.columns.push_back({"residual", load.unit, Role::Load, load.decomposition.residual});
    return table;
}

Options DecomposeOptions::declare() {
    return {
        Option::integer("modes", common.modes, 1, kMostModes)
            .titled(Message::tr("Modes (K)"), Message::tr("How many modes a load is split into."))
            .editedByPage(),
        Option::number("alpha", common.alpha, kLeastAlpha, kGreatestAlpha)
            .titled(Message::tr("Alpha"), Message::tr("A larger alpha makes each mode's band narrower."))
            .editedByPage(),
        Option::structured("modes-per-load", perLoad)
            .titled(Message::tr("K and alpha per load"),
                    Message::tr("For example [{\"load\": \"Cooling\", \"modes\": 8, \"alpha\": 797}].")),
        Option::number("tolerance", common.tolerance, 0, 1)
            .titled(Message::tr("Tolerance"),
                    Message::tr("The iteration stops when the modes' relative squared change is below this."))
            .advanced(),
        Option::integer("max-iterations", common.maxIterations, 1, kMostVmdIterations)
            .titled(Message::tr("Most iterations"), Message::tr("The iteration stops here at the latest."))
            .advanced(),
    };
}

DecomposeResult decomposeTable(const Table& table, const DecomposeOptions& options, const Control& control) {
    const QStringList names = table.names(Role::Load);
    const DecomposeOptions known = options.knownBy(table);
    requireAffordableLoads(table, known);
    DecomposeResult result{.axis = {table.time, table.step, table.zone}};
    result.loads.resize(names.size());
    std::vector<std::atomic<double>> finished(names.size());
    parallelFor(names.size(), [&](Index load) {
        Control own = control;
        own.onProgress = [&](double fraction) {
            finished[load] = fraction;
            control.advance(std::accumulate(finished.begin(), finished.end(), 0.0) /
                            static_cast<double>(names.size()));
        };
        result.loads[load] = decomposeLoad(table.column(names[load]), known.settingsFor(names[load]), own);
        own.advance(1);
    });
    if (known.perLoad.size() < options.perLoad.size()) {
        result.warnings.push_back(
            {"tuned-on-later-rows", Message::tr("K and alpha were tuned on readings that are now outside the "
                                                "training part, so they are set aside. Tune again.")});
    }
    for (const DecomposedLoad& load : result.loads) {
        addDecompositionWarnings(load, result.warnings);
    }
    return result;
}

} // namespace wb
