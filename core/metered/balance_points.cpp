#include "core/metered/baseline.h"
#include "core/stats/summary.h"
#include "core/table/units.h"

#include <algorithm>
#include <numeric>

namespace wb {
namespace {

constexpr Index kMostSearchedReadings = 4001;

/// Degrees below a heating balance point, or above a cooling one.
struct Hinge {
    double at = 0;
    bool heating = true;
    bool given = false;
};

std::span<const double> temperaturesOf(const Reading& reading, bool byDay) {
    return byDay && !reading.dailyTemperatures.empty() ? std::span(reading.dailyTemperatures)
                                                       : std::span(&reading.temperature, 1);
}

Design hingeDesign(const Readings& readings, const std::vector<Hinge>& hinges, bool byDay) {
    return Design::of(readings, std::ssize(hinges), [&](const Reading& reading, std::span<double> terms) {
        const std::span temperatures = temperaturesOf(reading, byDay);
        for (std::size_t term = 0; term < hinges.size(); ++term) {
            const Hinge& hinge = hinges[term];
            for (const double temperature : temperatures) {
                terms[term] += std::max(0.0, hinge.heating ? hinge.at - temperature : temperature - hinge.at);
            }
            terms[term] /= static_cast<double>(temperatures.size());
        }
    });
}

/// Temperatures that leave a tenth of the data, and at least two values, on either side. They are round in °C
/// whatever the meter's unit, so that the unit changes no result.
Series balanceGrid(const Readings& readings, bool byDay, const QString& unit) {
    constexpr double kRoundingOfUnits = 1e-9;
    const Conversion toCelsius = conversion(unit, "°C").value_or(Conversion());
    const Conversion fromCelsius = conversion("°C", unit).value_or(Conversion());
    Series temperatures;
    for (const Reading& reading : readings) {
        std::ranges::copy(temperaturesOf(reading, byDay), std::back_inserter(temperatures));
    }
    const double margin = std::clamp(2 / (static_cast<double>(temperatures.size()) - 1), 0.1, 0.5);
    const double low = toCelsius(quantile(temperatures, margin)) - kRoundingOfUnits;
    const double high = toCelsius(quantile(temperatures, 1 - margin)) + kRoundingOfUnits;
    const double step = 0.5 * std::max(1.0, std::ceil((high - low) / 40 - kRoundingOfUnits));
    Series grid;
    for (Index point = 0; (std::ceil(low / step) + point) * step <= high; ++point) {
        grid.push_back(fromCelsius((std::ceil(low / step) + point) * step));
    }
    return grid;
}

Readings thinned(const Readings& readings) {
    const Index count = std::min(std::ssize(readings), kMostSearchedReadings);
    Readings some;
    for (Index position = 0; position < count; ++position) {
        some.push_back(readings[position * std::ssize(readings) / count]);
    }
    return some;
}

/// Tries each heating point, each cooling point, each pair and none.
class HingeSearch {
public:
    HingeSearch(const Readings& readings, std::vector<Hinge> hinges, bool byDay)
        : hinges_(std::move(hinges)), byDay_(byDay), rows_(std::ssize(readings)),
          modes_(std::ssize(readings.front().modes)),
          all_(hingeDesign(readings, hinges_, byDay), energiesOf(readings)) {
        for (const Index heating : choices(true)) {
            for (const Index cooling : choices(false)) {
                std::vector<Index> terms{heating, cooling};
                std::erase(terms, kNone);
                consider(std::move(terms));
            }
        }
    }

    std::vector<Hinge> best;
    Index searched = 0;

private:
    static constexpr Index kNone = -1;

    std::vector<Index> choices(bool heating) const {
        std::vector<Index> found{kNone};
        for (Index term = 0; term < std::ssize(hinges_); ++term) {
            if (hinges_[term].heating == heating && hinges_[term].given) {
                return {term};
            }
            if (hinges_[term].heating == heating) {
                found.push_back(term);
            }
        }
        return found;
    }

    void consider(std::vector<Index> terms) {
        std::vector<Hinge> chosen;
        std::ranges::transform(terms, std::back_inserter(chosen), [&](Index term) { return hinges_[term]; });
        const bool pair = chosen.size() == 2;
        // Two slopes that meet at one change-point may have either sign; all others must cost energy.
        const bool meet = pair && !byDay_ && chosen[0].at == chosen[1].at;
        const Index points = meet ? 1 : std::ranges::count(chosen, false, &Hinge::given);
        if (pair && points > 0 && chosen[0].at > chosen[1].at) {
            return;
        }
        for (Index mode = 0; mode < modes_; ++mode) {
            terms.push_back(std::ssize(hinges_) + mode);
        }
        const LeastSquares::Part part = all_.fitOnly(terms);
        for (Index term = 0; term < std::ssize(chosen); ++term) {
            if (!meet && !chosen[term].given && part.slopes[term] <= 0) {
                return;
            }
        }
        const auto n = static_cast<double>(rows_);
        const auto p = static_cast<double>(1 + std::ssize(terms) + points);
        const double score = n * std::log(part.squaredError) + p * std::log(n);
        if (score < bestScore_ && (points == 0 || p + 3 <= n)) {
            bestScore_ = score;
            best = chosen;
            searched = points;
        }
    }

    std::vector<Hinge> hinges_;
    bool byDay_;
    Index rows_;
    Index modes_;
    LeastSquares all_;
    double bestScore_ = std::numeric_limits<double>::infinity();
};

Message describeHinges(const std::vector<Hinge>& hinges, bool byDay, const QString& unit) {
    if (hinges.empty()) {
        return Message::tr("No slope");
    }
    if (hinges.size() == 1) {
        return (hinges[0].heating ? Message::tr("Heating below %1 %2") : Message::tr("Cooling above %1 %2"))
            .arg(hinges[0].at)
            .arg(unit);
    }
    if (!byDay && hinges[0].at == hinges[1].at) {
        return Message::tr("Two slopes meet at %1 %2").arg(hinges[0].at).arg(unit);
    }
    return Message::tr("Heating below %1, cooling above %2 %3").arg(hinges[0].at).arg(hinges[1].at).arg(unit);
}

} // namespace

ModelForm balancePointForm(BaselineKind kind, const Readings& readings, const Meter& meter,
                           const MeteredOptions& options) {
    const bool byDay = kind == BaselineKind::DegreeDay;
    const Series grid = balanceGrid(readings, byDay, meter.temperatureUnit);
    std::vector<Hinge> hinges;
    for (const bool heating : {true, false}) {
        const double base = heating ? options.heatingBase : options.coolingBase;
        if (byDay && options.model == kind && base != MeteredOptions::kSearchedBase) {
            hinges.push_back({base, heating, true});
        }
        for (const double at : grid) {
            hinges.push_back({at, heating});
        }
    }
    const HingeSearch search(thinned(readings), std::move(hinges), byDay);
    return {[best = search.best, byDay](const Readings& rows) { return hingeDesign(rows, best, byDay); },
            describeHinges(search.best, byDay, meter.temperatureUnit), search.searched};
}

} // namespace wb
