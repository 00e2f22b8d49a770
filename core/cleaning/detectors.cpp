#include "core/cleaning/detectors.h"

#include "core/cleaning/blips.h"
#include "core/cleaning/shifts.h"
#include "core/cleaning/stuck.h"
#include "core/cleaning/wild_runs.h"
#include "core/table/units.h"

namespace wb {
namespace {

/// The robust method. Its detectors see nothing but `meter_.raw`, which ends with the row just added.
class LoadJudge {
public:
    LoadJudge(Seconds step, double threshold, Verdicts& verdicts)
        : meter_(step, verdicts), blips_(meter_, usual_, threshold) {}

    void add(std::span<const double> soFar) {
        meter_.raw = soFar;
        const Index row = meter_.now();
        meter_.verdicts.setNow(row);
        stuck_.judge(row);
        if (isStarting_ && isTimeToStartOver()) {
            startOver();
        } else {
            wild_.judge(row);
            blips_.judge(row);
        }
        if (std::ssize(soFar) % meter_.day == 0) {
            if (!isStarting_) {
                usual_.learn();
            }
            shifts_.judgeDay();
        }
    }

private:
    /// The first readings have no past to be judged by. So for two weeks all are judged again, by the
    /// majority, whenever their number has doubled.
    bool isTimeToStartOver() {
        if (!(std::abs(meter_.raw.back()) < kBeyondAnyMeter)) {
            return false;
        }
        if (++readings_ == 1) {
            firstRow_ = meter_.now();
        }
        isStarting_ = readings_ < 14 || meter_.now() - firstRow_ < 2 * meter_.week;
        return !isStarting_ || (readings_ >= 3 && readings_ >= 2 * readingsAtStart_);
    }

    void startOver() {
        readingsAtStart_ = readings_;
        usual_.guess();
        wild_.restart();
        blips_.restart();
        for (Index row = 0; row <= meter_.now(); ++row) {
            wild_.judge(row);
        }
        for (Index row = 0; row <= meter_.now(); ++row) {
            blips_.judge(row);
        }
    }

    Meter meter_;
    UsualRange usual_{meter_};
    StuckRuns stuck_{meter_, usual_};
    WildRuns wild_{meter_, usual_};
    Blips blips_;
    Shifts shifts_{meter_, usual_};
    bool isStarting_ = true;
    Index firstRow_ = 0;
    Index readings_ = 0;
    Index readingsAtStart_ = 0;
};

/// What weather on Earth can be, with room for sensor error.
Extremes possibleWeather(const Column& column) {
    const auto within = [&](const char* unit, Extremes limits, Extremes inAnyUnit) {
        const auto convert = conversion(QString::fromUtf8(unit), column.unit);
        return convert ? Extremes{(*convert)(limits.low), (*convert)(limits.high)} : inAnyUnit;
    };
    switch (quantityOf(column)) {
    case Quantity::Temperature:
        return within("°C", {-90, 65}, {-130, 340});
    case Quantity::Humidity:
        return {0, 105};
    case Quantity::Pressure:
        return within("hPa", {300, 1100}, {0, 110000});
    case Quantity::Speed:
        return within("m/s", {0, 115}, {0, 410});
    case Quantity::Irradiance:
        return within("W/m²", {-50, 2000}, {-50, 1e8});
    case Quantity::Precipitation:
        return within("mm", {0, 2000}, {0, 2000});
    case Quantity::Direction:
        return {-360, 360};
    default:
        return {-1e9, 1e9};
    }
}

} // namespace

Verdicts findFaults(const Column& column, Seconds step, const CleanOptions& options, const Control& control) {
    const std::span<const double> values = column.values;
    const Index rows = std::ssize(values);
    Verdicts verdicts(rows);
    if (column.role == Role::Load && options.method == CleanMethod::ZScore) {
        const Index lag = std::max<Index>(stepsIn(options.lagHours * kHour, step), 2);
        findByZScore(values, lag, options.effectiveThreshold(), options.influence, verdicts);
    } else if (column.role == Role::Load && options.method == CleanMethod::Robust) {
        LoadJudge judge(step, options.effectiveThreshold(), verdicts);
        for (Index row = 0; row < rows; ++row) {
            if (row % 16384 == 0) {
                control.advance(static_cast<double>(row) / static_cast<double>(rows));
            }
            judge.add(values.first(row + 1));
        }
    } else if (column.role == Role::Weather && options.method != CleanMethod::None) {
        const Extremes possible = possibleWeather(column);
        for (Index row = 0; row < rows; ++row) {
            if (!isMissing(values[row]) && !possible.contains(values[row])) {
                verdicts.setNow(row);
                verdicts.mark({row, row + 1}, Mark::Impossible);
            }
        }
    }
    return verdicts;
}

} // namespace wb
